//! Every game in the app, behind traits that hide its types. Shared code asks these what a game can do.

mod any_game;
mod any_state;
mod known;
mod live;
mod review;
mod rules;

use std::marker::PhantomData;

pub(crate) use any_game::{AnyGame, CountedGame, Variant};
pub(crate) use any_state::{AnyState, Decision};
pub(crate) use known::{is_unknown, known};
pub(crate) use live::{LiveState, Style};
use ninelives_games::{
    Game, Teacher,
    cat::{self, Cat},
    mines::{self, Mines},
    snake::Snake,
};
pub(crate) use review::{MAX_POSITION_BYTES, PRACTISED, Review};
use rules::Rules;
use ts_rs::TypeVisitor;

use crate::error::Error;

#[cfg(test)]
#[path = "../../tests/template/game.rs"]
mod template;

macro_rules! catalog {
    ($($(#[$only:meta])? $game:ty),*) => {
        pub(crate) const GAMES: &[&dyn AnyGame] = &[$($(#[$only])? &Rules::<$game>(PhantomData)),*];

        /// Not a method of `AnyGame`, since that would link the text of every type into the app.
        pub(crate) fn visit_types(visitor: &mut impl TypeVisitor) {
            $($(#[$only])? visit::<$game>(visitor);)*
            visit_puzzles(visitor);
        }
    };
}

catalog!(
    Cat,
    Snake,
    Mines,
    #[cfg(test)]
    template::Countdown
);

/// The daily puzzle alternates between these games. This must never change.
pub(crate) const DAILY_PUZZLES: [&str; 2] = [Mines::ID, Cat::ID];

pub(crate) fn teacher(game: &str) -> Result<&'static dyn Teacher, Error> {
    find(game)?.teacher().ok_or(Error::NoPuzzle)
}

pub(crate) fn find(id: &str) -> Result<&'static dyn AnyGame, Error> {
    let found = GAMES.iter().copied().find(|game| game.id() == id);
    found.ok_or_else(|| Error::UnknownGame { game: id.to_owned() })
}

fn visit_puzzles(visitor: &mut impl TypeVisitor) {
    visitor.visit::<cat::PuzzleBoard>();
    visitor.visit::<cat::Why>();
    visitor.visit::<cat::Escape>();
    visitor.visit::<mines::PuzzleBoard>();
    visitor.visit::<mines::Why>();
}

fn visit<G: Game>(visitor: &mut impl TypeVisitor) {
    visitor.visit::<G::Options>();
    visitor.visit::<G::Action>();
    visitor.visit::<G::View>();
    visitor.visit::<G::Question>();
    visitor.visit::<G::Answer>();
    visitor.visit::<G::Refusal>();
}
