//! Judges games from outside by playing them, within bounds of size and effort.

use ninelives_games::{
    Game,
    mines::{self, Mines},
    snake::Snake,
};
use serde::Deserialize;

use super::unfinished::{MAX_NAME_CHARS, Unfinished};
use crate::{
    catalog,
    desk::find,
    history::Finished,
    record::{Record, is_id},
    table::{AnyTable, Replayed},
};

/// 34 years: far more than any game takes, and little enough that no sum of games overflows.
const MAX_PLAYING_MS: u64 = 1 << 40;
/// The end of the year 9999.
const MAX_UNIX_MS: u64 = 253_402_300_799_999;

pub(super) struct Referee {
    tables: Vec<Box<dyn AnyTable>>,
    /// The effort that is left, in ticks of Snake or their like.
    allowance: u64,
}

impl Referee {
    /// The allowance grows with the file, faster than real games use it.
    pub fn for_file(bytes: usize) -> Self {
        Self { tables: catalog::tables(), allowance: 50_000_000 + 8 * bytes as u64 }
    }

    pub fn finished(&mut self, game: Finished) -> Result<Finished, String> {
        let Replayed { record, outcome, score } = self.replay(&game.game, &game.record)?;
        if (outcome, score) != (Some(game.outcome), game.score) {
            return Err("its moves do not lead to its result".to_owned());
        }
        // A clock may be as wrong as it likes.
        Ok(Finished { record, ended_unix_ms: game.ended_unix_ms.min(MAX_UNIX_MS), ..game })
    }

    pub fn unfinished(&mut self, game: Unfinished) -> Result<Unfinished, String> {
        let Replayed { record, outcome, .. } = self.replay(&game.game, &game.record)?;
        if outcome.is_some() || record.moves.is_empty() {
            return Err("it is not under way".to_owned());
        }
        if game.name.as_ref().is_some_and(|name| name.chars().count() > MAX_NAME_CHARS) {
            return Err(format!("its name is longer than {MAX_NAME_CHARS} characters"));
        }
        Ok(Unfinished { record, ..game })
    }

    fn replay(&mut self, game: &str, record: &Record) -> Result<Replayed, String> {
        if !record.rival.iter().chain([&record.id]).all(|id| is_id(id.as_str())) {
            return Err("its id is not 16 hexadecimal digits".to_owned());
        }
        if !record.daily.as_deref().is_none_or(looks_like_a_day) {
            return Err("its day is not a date".to_owned());
        }
        if record.elapsed_ms.max(thinking_ms(record)) > MAX_PLAYING_MS {
            return Err("its playing time is impossible".to_owned());
        }
        self.allowance = (self.allowance.checked_sub(effort(game, record)))
            .ok_or("it would take too long to play through")?;
        let replayed = find(&mut self.tables, game).and_then(|table| table.replay(record));
        replayed.map_err(|error| error.to_string())
    }
}

fn looks_like_a_day(text: &str) -> bool {
    text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).eq(*b"0000-00-00")
}

fn thinking_ms(record: &Record) -> u64 {
    let times = record.moves.split('@').skip(1);
    let times = times.filter_map(|rest| rest.split_whitespace().next()?.parse().ok());
    times.fold(0, u64::saturating_add)
}

/// Counts the work that a record's length does not bound well: a run stands for up to 255 ticks,
/// and where flags can win, each move may look over the whole field.
fn effort(game: &str, record: &Record) -> u64 {
    let moves = record.moves.split_whitespace();
    match game {
        Snake::ID => {
            let runs = moves.filter_map(|timed| timed.split('@').next()?.parse().ok());
            runs.map(|run: <Snake as Game>::Move| u64::from(run.ticks)).sum()
        }
        Mines::ID => match mines::Options::deserialize(&record.options) {
            Ok(mines::Options { win_by_flags: true, rows, cols, .. }) => {
                (moves.count() as u64).saturating_mul(rows.saturating_mul(cols) as u64 / 128)
            }
            _ => 0,
        },
        _ => 0,
    }
}
