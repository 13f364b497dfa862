//! Every game in the app.

use std::marker::PhantomData;

use ninelives_games::{Game, cat::Cat, mines::Mines, snake::Snake};

use crate::{
    Declarations, Error,
    progress::{Lens, Through},
    table::{AnyTable, Table},
};

macro_rules! catalog {
    ($($game:ty),*) => {
        pub(crate) const LENSES: [&dyn Lens; [$(<$game>::ID),*].len()] =
            [$(&Through::<$game>(PhantomData)),*];

        pub(crate) fn tables() -> Vec<Box<dyn AnyTable>> {
            vec![$(Table::<$game>::boxed()),*]
        }

        /// Not a method of the tables, which would keep the text of every type in the app.
        pub(crate) fn declare(declarations: &mut Declarations) {
            $(declarations.add_game::<$game>();)*
        }
    };
}

catalog!(Cat, Snake, Mines);

pub(crate) fn lens(game: &str) -> Result<&'static dyn Lens, Error> {
    let found = LENSES.into_iter().find(|lens| lens.game() == game);
    found.ok_or_else(|| Error::UnknownGame { game: game.to_owned() })
}
