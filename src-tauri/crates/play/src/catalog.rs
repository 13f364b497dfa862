use ninelives_games::{cat::Cat, mines::Mines, snake::Snake};

use crate::table::{AnyTable, Table};

/// Every game in the app.
pub(crate) fn tables() -> Vec<Box<dyn AnyTable>> {
    vec![Table::<Cat>::boxed(), Table::<Snake>::boxed(), Table::<Mines>::boxed()]
}
