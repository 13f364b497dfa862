//! Bringing a day's board to its table.

use serde_json::json;

use super::{Conclusion, Day, Opened, think};
use crate::{
    Error, Now, Step, catalog,
    desk::{Desk, find},
    record::Record,
};

/// Goes back to the day's game if it is under way, here or on another device, and else deals it.
pub(super) fn open(
    game: &str,
    day: Day,
    Desk { tables, shared, .. }: Desk,
    now: Now,
) -> Result<Step, Error> {
    let (lens, table) = (catalog::lens(game)?, find(tables, game)?);
    let label = Some(day.to_string());
    let is_daily = |record: &Record| record.daily == label;
    let opened = Step::Reply(Ok(json!(Opened::Table { game: lens.game() })));
    if table.under_way(&shared.ledger, now).is_some_and(|shown| is_daily(&shown)) {
        return Ok(opened);
    }
    let copies = shared.ledger.kept.games.iter().filter(|kept| kept.game == game);
    let copies: Vec<_> = copies.filter(|kept| is_daily(&kept.record)).collect();
    let set_aside = || copies.iter().rfind(|kept| kept.name.is_none()).map(|it| it.record.clone());
    if let Some(begun) = table.previous(&shared.ledger, now).filter(is_daily).or_else(set_aside) {
        table.adopt(&begun, shared, now)?;
        table.pause(shared, now);
        return Ok(opened);
    }
    let mut finished = shared.history.games().filter(|finished| finished.game == game);
    let was_seen = table.record(now).is_some_and(|shown| is_daily(&shown))
        || !copies.is_empty()
        || finished.any(|finished| is_daily(&finished.record));
    Ok(think(move || {
        let record = lens.daily(day.seed(), was_seen)?;
        Ok(Conclusion::Dealt(lens, Record { daily: label, ..record }))
    }))
}
