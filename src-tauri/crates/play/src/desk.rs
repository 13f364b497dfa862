use crate::{
    Error,
    levels::Shelf,
    table::{AnyTable, Shared},
};

/// All that holds the player's progress, lent to a request that reaches across the games.
pub(crate) struct Desk<'a> {
    pub tables: &'a mut [Box<dyn AnyTable>],
    pub shelf: &'a mut Shelf,
    pub shared: &'a mut Shared,
}

pub(crate) fn find<'a>(
    tables: &'a mut [Box<dyn AnyTable>],
    game: &str,
) -> Result<&'a mut Box<dyn AnyTable>, Error> {
    tables
        .iter_mut()
        .find(|table| table.game() == game)
        .ok_or_else(|| Error::UnknownGame { game: game.to_owned() })
}
