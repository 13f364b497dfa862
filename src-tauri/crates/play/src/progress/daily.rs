//! Bringing a day's board to its table.

use serde::Deserialize;
use serde_json::json;

use super::{Conclusion, Day, Opened, think};
use crate::{
    Error, Now, Step, catalog,
    desk::{Desk, find},
    record::Record,
};

/// Goes back to the day's game if it is under way, here or on another device, and else deals it.
pub(super) fn open(game: &str, day: Day, desk: Desk, now: Now) -> Result<Step, Error> {
    let (lens, table) = (catalog::lens(game)?, find(desk.tables, game)?);
    let label = Some(day.to_string());
    let is_daily = |record: &Record| record.daily == label;
    let opened = Step::Reply(Ok(json!(Opened::Table { game: lens.game() })));
    let shown = table.under_way(&desk.shared.ledger, now);
    if shown.as_ref().is_some_and(is_daily) {
        return Ok(opened);
    }
    let stored = table.store(now);
    let holds_daily = |place| Record::deserialize(&stored[place]).is_ok_and(|held| is_daily(&held));
    if holds_daily("previous") && table.handle(json!({"type": "goBack"}), desk.shared, now).is_ok()
    {
        table.pause(desk.shared, now);
        return Ok(opened);
    }
    let copies = desk.shared.ledger.kept.games.iter().filter(|kept| kept.game == game);
    let copies: Vec<_> = copies.filter(|kept| is_daily(&kept.record)).cloned().collect();
    if let Some(from_elsewhere) = copies.iter().rfind(|kept| kept.name.is_none()) {
        table.adopt(&from_elsewhere.record, desk.shared, now)?;
        table.pause(desk.shared, now);
        return Ok(opened);
    }
    let mut finished = desk.shared.history.games().filter(|finished| finished.game == game);
    let was_seen = holds_daily("round")
        || holds_daily("previous")
        || !copies.is_empty()
        || finished.any(|finished| is_daily(&finished.record));
    Ok(think(move || {
        let record = lens.daily(day.seed(), was_seen)?;
        Ok(Conclusion::Dealt(lens, Record { daily: label, ..record }))
    }))
}
