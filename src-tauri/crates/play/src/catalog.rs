//! Every game in the app.

use std::marker::PhantomData;

use ninelives_games::{cat::Cat, mines::Mines, snake::Snake};

use crate::{
    Error,
    progress::{Lens, Through},
    table::{AnyTable, Table},
};

pub(crate) const LENSES: [&dyn Lens; 3] =
    [&Through::<Cat>(PhantomData), &Through::<Snake>(PhantomData), &Through::<Mines>(PhantomData)];

pub(crate) fn tables() -> Vec<Box<dyn AnyTable>> {
    vec![Table::<Cat>::boxed(), Table::<Snake>::boxed(), Table::<Mines>::boxed()]
}

pub(crate) fn lens(game: &str) -> Result<&'static dyn Lens, Error> {
    let found = LENSES.into_iter().find(|lens| lens.game() == game);
    found.ok_or_else(|| Error::UnknownGame { game: game.to_owned() })
}
