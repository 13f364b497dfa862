//! The page's requests about kept games, backups and erasing.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::{
    Added, Backup, BackupFault,
    merge::{merge, seal},
    unfinished::{Kept, MAX_NAME_CHARS, Unfinished},
};
use crate::{
    Error, Job, Now, Reply, Step, Thought,
    desk::{Desk, find},
    levels::{Exported, Shelf},
    record::RoundId,
    saves::{Delay, Slot},
    typescript::Declarations,
};

/// Stands where a table's job names its game.
pub(crate) const JOB: &str = "ledger";

/// Answered with a list of `KeptGame`, unless it says otherwise.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum LedgerCommand {
    Kept,
    /// Keeps a copy of the game under way.
    Keep {
        game: String,
        name: String,
    },
    /// Answered with a `Resumed`. An unfinished game that it displaces joins the list.
    Resume {
        id: String,
    },
    Discard {
        id: String,
    },
    /// Answered with an `Exported`.
    Export,
    /// Answered with an `Added`.
    Import {
        base64: String,
    },
    /// Answered with `null`. It leaves no markers, so a backup or another device brings all back.
    Erase,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct KeptGame {
    id: String,
    game: String,
    /// `null` for a game under way on another device, or one that was displaced.
    name: Option<String>,
    preset: Option<&'static str>,
    #[ts(type = "unknown")]
    options: Value,
    moves: usize,
    elapsed_ms: u64,
}

#[derive(Serialize, TS)]
struct Resumed {
    game: String,
}

enum Conclusion {
    Written(String),
    Read(Backup),
}

pub(crate) fn declare(declarations: &mut Declarations) {
    declarations.add::<KeptGame>().add::<Resumed>().add::<Added>();
}

pub(crate) fn handle(command: LedgerCommand, mut desk: Desk, now: Now) -> Result<Step, Error> {
    match command {
        LedgerCommand::Kept => {}
        LedgerCommand::Keep { game, name } => keep(&game, name.trim(), &mut desk, now)?,
        LedgerCommand::Resume { id } => return Ok(Step::Reply(resume(&id.into(), desk, now))),
        LedgerCommand::Discard { id } => {
            let id = RoundId::from(id);
            desk.shared.ledger.find(&id).ok_or(Error::NotFound)?;
            desk.shared.remove(id, Delay::None, now);
        }
        LedgerCommand::Export => {
            seal(&mut desk, now);
            let backup = Backup::of(desk.shelf, desk.shared);
            return Ok(think(move || Ok(Conclusion::Written(backup.text()))));
        }
        LedgerCommand::Import { base64 } => {
            // Not `encode_len`, which panics on a length like this where `usize` has 32 bits.
            if base64.len() > Backup::MAX_BYTES.div_ceil(3) * 4 {
                return Err(Error::FileTooLarge { max: Backup::MAX_BYTES });
            }
            return Ok(think(move || {
                let bytes = BASE64.decode(base64.as_bytes()).map_err(|_| BackupFault::NotBackup)?;
                drop(base64);
                Backup::read(&bytes).map(Conclusion::Read)
            }));
        }
        LedgerCommand::Erase => {
            erase(desk, now);
            return Ok(Step::Reply(Ok(Value::Null)));
        }
    }
    Ok(Step::Reply(Ok(json!(list(&desk)))))
}

pub(crate) fn conclude(thought: Thought, desk: Desk, now: Now) -> Reply {
    match *thought.result?.downcast().map_err(|_| Error::Stale)? {
        // A file that could not be read back would be a false comfort.
        Conclusion::Written(text) if text.len() > Backup::MAX_BYTES => {
            Err(Error::FileTooLarge { max: Backup::MAX_BYTES })
        }
        Conclusion::Written(text) => Ok(json!(Exported { text })),
        Conclusion::Read(Backup(parcel)) => Ok(json!(merge(parcel, desk, now))),
    }
}

fn think(work: impl FnOnce() -> Result<Conclusion, Error> + Send + 'static) -> Step {
    Step::Think(Job::new(JOB, 0, work))
}

/// Newest first, without the games that the tables show.
fn list(Desk { tables, shared, .. }: &Desk) -> Vec<KeptGame> {
    let showing: Vec<_> = tables.iter().filter_map(|table| table.showing(&shared.ledger)).collect();
    let entry = |Unfinished { game, name, record }: &Unfinished| {
        let table = tables.iter().find(|table| table.game() == game)?;
        (!showing.contains(&record.id)).then(|| KeptGame {
            id: record.id.as_str().to_owned(),
            game: game.clone(),
            name: name.clone(),
            preset: table.preset(&record.options),
            options: record.options.clone(),
            moves: record.cursor,
            elapsed_ms: record.elapsed_ms,
        })
    };
    shared.ledger.kept.games.iter().rev().filter_map(entry).collect()
}

fn keep(game: &str, name: &str, desk: &mut Desk, now: Now) -> Result<(), Error> {
    if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        return Err(Error::BadName { max: MAX_NAME_CHARS });
    }
    let table = find(desk.tables, game)?;
    let record = table.under_way(&desk.shared.ledger, now).ok_or(Error::NoRound)?;
    desk.shared.enter(game, Some(name.to_owned()), record, now);
    Ok(())
}

fn resume(id: &RoundId, Desk { tables, shared, .. }: Desk, now: Now) -> Reply {
    let Unfinished { game, name, mut record } =
        shared.ledger.find(id).cloned().ok_or(Error::NotFound)?;
    let table = find(tables, &game)?;
    if name.is_some() {
        record.id = RoundId::draw(&mut shared.random);
    }
    table.adopt(&record, shared, now)?;
    shared.saves.mark(Slot::Kept, Delay::None, now);
    Ok(json!(Resumed { game }))
}

fn erase(Desk { tables, shelf, shared }: Desk, now: Now) {
    *shelf = Shelf::default();
    shared.ledger.kept = Kept::default();
    let pages = shared.history.clear().map(Slot::History);
    let pages = pages.chain(shared.ledger.removed.clear().map(Slot::Removed));
    for slot in pages.chain([Slot::Kept, Slot::Levels, Slot::LevelDraft]) {
        shared.saves.mark(slot, Delay::None, now);
    }
    tables.iter_mut().for_each(|table| table.erase(shared, now));
}
