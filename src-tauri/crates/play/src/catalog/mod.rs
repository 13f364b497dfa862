//! Every game in the app. Above this module only the cat's levels, which players make and share,
//! and the bots of `progress simulate` name a game.

mod any_game;
mod any_state;
mod rules;

use std::marker::PhantomData;

pub(crate) use any_game::{AnyGame, CountedGame, Variant};
pub(crate) use any_state::{AnyState, Decision};
use ninelives_games::{Game, cat::Cat, mines::Mines, snake::Snake};
use rules::Rules;
use ts_rs::TypeVisitor;

use crate::error::Error;

#[cfg(test)]
#[path = "../../tests/template/game.rs"]
mod template;

macro_rules! catalog {
    ($($(#[$only:meta])? $game:ty),*) => {
        pub(crate) const GAMES: &[&dyn AnyGame] = &[$($(#[$only])? &Rules::<$game>(PhantomData)),*];

        /// Not a method of `AnyGame`, which would keep the text of every type in the app.
        pub(crate) fn visit_types(visitor: &mut impl TypeVisitor) {
            $($(#[$only])? visit::<$game>(visitor);)*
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

pub(crate) fn find(id: &str) -> Result<&'static dyn AnyGame, Error> {
    let found = GAMES.iter().copied().find(|game| game.id() == id);
    found.ok_or_else(|| Error::UnknownGame { game: id.to_owned() })
}

fn visit<G: Game>(visitor: &mut impl TypeVisitor) {
    visitor.visit::<G::Options>();
    visitor.visit::<G::Action>();
    visitor.visit::<G::View>();
    visitor.visit::<G::Question>();
    visitor.visit::<G::Answer>();
    visitor.visit::<G::Refusal>();
}
