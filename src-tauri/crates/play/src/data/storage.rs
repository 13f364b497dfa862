//! Documents in and out of [`PlayerData`]. The tables load and store their own.

use std::collections::BTreeSet;

use serde_json::{Value, from_str, from_value, json};

use super::{
    player_data::PlayerData,
    saves::{Delay, Notice, Slot},
    unfinished::{Unfinished, UnfinishedGames},
};
use crate::{
    cat::own_levels::{Draft, LevelVersion, OwnLevels},
    catalog,
    error::Error,
};

pub(crate) fn load(data: &mut PlayerData, slot: &Slot, text: &str) -> Result<(), Error> {
    match *slot {
        Slot::History(page) => {
            // Its deal is not checked, which would slow every start.
            for line in data.known_list("games", text, |data, game| data.history.line(game))? {
                data.put_result(page, &line);
            }
        }
        Slot::Notes(page) => {
            for note in data.known_list("notes", text, |_, note| Ok(note))? {
                data.put_note(page, note);
            }
        }
        Slot::Attempts(page) => {
            for attempt in data.known_list("attempts", text, |_, attempt| Ok(attempt))? {
                data.attempts.put(page, attempt);
            }
        }
        Slot::Unknown(page) => {
            for item in from_str::<Vec<_>>(text)? {
                data.unknown.put(page, item);
            }
        }
        Slot::Extras(page) => {
            for extra in from_str::<Vec<_>>(text)? {
                data.extras.put(page, extra);
            }
        }
        Slot::Removed(page) => {
            for version in from_str::<Vec<_>>(text)? {
                data.removed.put(page, version);
            }
        }
        Slot::Kept => {
            let UnfinishedGames { games, own, arrived } = from_str(text)?;
            let games = data.known_items("kept", games, |data, it: Unfinished| {
                let rules = catalog::find(&it.game)?;
                rules.check_known(&it.record.options)?;
                rules.check_known_deal(&it.record.deal)?;
                data.restore(&it.game, &it.record).map(|_| it)
            })?;
            data.unfinished = UnfinishedGames { games, own, arrived };
        }
        Slot::Levels => {
            let OwnLevels { levels, removed } = from_str(text)?;
            let check = |_: &mut _, it: LevelVersion| Ok(it.level.position().map(|_| it)?);
            data.levels = OwnLevels { levels: data.known_items("levels", levels, check)?, removed };
        }
        Slot::LevelDraft => {
            data.draft = from_str::<Option<Draft>>(text)?.map(Draft::checked).transpose()?;
        }
        Slot::Deleted => {
            // An entry that this release cannot read is skipped, since it could not be put back.
            data.deleted = from_str::<Vec<Value>>(text)?.into_iter().flat_map(from_value).collect();
        }
        Slot::Settings => data.settings = from_str(text)?,
        Slot::Index => {
            let names = from_str::<Vec<String>>(text)?;
            data.saves.index = names.iter().filter_map(|name| Slot::named(name)).collect();
        }
        Slot::Rejected(ref name) => match as_value(text) {
            Value::Null => data.save(slot.clone(), Delay::None),
            value => drop(data.rejected.insert(name.clone(), value)),
        },
        Slot::Table(_) | Slot::Live => {}
    }
    Ok(())
}

pub(crate) fn store(data: &PlayerData, slot: &Slot) -> Option<Value> {
    Some(match *slot {
        Slot::History(page) => {
            data.history.pages.page(page).iter().map(|line| json!(line.finished)).collect()
        }
        Slot::Notes(page) => json!(data.notes.page(page)),
        Slot::Attempts(page) => json!(data.attempts.page(page)),
        Slot::Extras(page) => json!(data.extras.pages.page(page)),
        Slot::Removed(page) => json!(data.removed.page(page)),
        Slot::Unknown(page) => json!(data.unknown.page(page)),
        Slot::Kept => json!(data.unfinished),
        Slot::Levels => json!(data.levels),
        Slot::LevelDraft => json!(data.draft),
        Slot::Deleted => json!(data.deleted),
        Slot::Settings => json!(data.settings),
        Slot::Index => data.saves.written_index().map(Slot::to_string).collect(),
        Slot::Rejected(ref name) => json!(data.rejected.get(name)),
        Slot::Table(_) | Slot::Live => return None,
    })
}

/// Keeps a document that failed to load under a new name, and saves an empty one in its place.
pub(crate) fn set_aside(data: &mut PlayerData, slot: Slot, text: &str) {
    let new_name = format!("{slot}-{:x}", data.random.word());
    data.rejected.insert(new_name.clone(), as_value(text));
    data.save(Slot::Rejected(new_name), Delay::None);
    data.saves.notify(Notice::Damaged { name: slot.to_string() });
    data.save(slot, Delay::None);
}

/// Adds a notice for each document that the index lists and that is not in `found`.
pub(crate) fn notice_missing(data: &mut PlayerData, mut found: BTreeSet<Slot>) {
    // Loading may have begun a document that has yet to be written.
    found.append(&mut data.saves.own_changes());
    let expected = std::mem::take(&mut data.saves.index);
    found.retain(|slot| !matches!(slot, Slot::Rejected(_) | Slot::Index));
    if data.saves.is_complete() {
        for name in expected.difference(&found).map(Slot::to_string) {
            if !data.saves.notices.contains(&Notice::Damaged { name: name.clone() }) {
                data.saves.notify(Notice::Missing { name });
            }
            data.save(Slot::Index, Delay::None);
        }
    }
    data.saves.index.append(&mut found);
}

/// Text that is no JSON is kept as a string.
fn as_value(text: &str) -> Value {
    from_str(text).unwrap_or_else(|_| text.into())
}
