//! What a code holds, once the rules have checked it.

use ninelives_games::cat::levels::Level;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    board::{bare_board, round},
    body::{self, Kind},
    challenge::Sent,
    envelope::MAX_TEXT_BYTES,
};
use crate::{
    cat_levels, catalog,
    day::Day,
    error::{CodeFault, Error},
    job::Reply,
    record::Record,
    table::Replay,
    text_input,
};

/// Bounds the text that a refusal quotes from a code.
const MAX_DETAIL_CHARS: usize = 200;

pub(super) enum Content {
    /// With the name of its game.
    Board(&'static str, Box<Record>),
    Replay(Box<Replay>),
    Level(Level),
    Challenge(Box<Sent>),
}

impl Content {
    pub fn read(text: &str) -> Result<Self, Error> {
        let (kind, values) = body::read(text)?;
        Self::check(kind, &values).map_err(|error| match error {
            Error::BadCode(_) | Error::BadPack(_) => error,
            Error::UnknownGame { .. } => CodeFault::Newer.into(),
            _ => {
                let detail = error.to_string().chars().take(MAX_DETAIL_CHARS).collect();
                CodeFault::Illegal { detail }.into()
            }
        })
    }

    fn check(kind: Kind, values: &[Value]) -> Result<Self, Error> {
        match (kind, values) {
            (Kind::Board, board) => {
                let (game, record) = round(board)?;
                let board = bare_board(game, &record)?;
                let game = catalog::find(game)?;
                Ok(Self::Board(
                    game.id(),
                    Box::new(Record { options: game.imported(&board)?, ..board }),
                ))
            }
            (Kind::Replay, values) => Self::replay(values, 0),
            (Kind::ReplayWithIdleClicks, [values @ .., idle_clicks]) => {
                Self::replay(values, u32::deserialize(idle_clicks)?)
            }
            (Kind::Level, [level]) => Ok(Self::Level(cat_levels::judged(level)?)),
            (Kind::Challenge, values) => Ok(Self::Challenge(Box::new(Sent::read(values)?))),
            _ => Err(CodeFault::Damaged.into()),
        }
    }

    fn replay(values: &[Value], idle_clicks: u32) -> Result<Self, Error> {
        let [board @ .., elapsed_ms, assisted, daily] = values else {
            return Err(CodeFault::Damaged.into());
        };
        let (game, record) = round(board)?;
        let record = Record {
            elapsed_ms: u64::deserialize(elapsed_ms)?,
            idle_clicks,
            assisted: bool::deserialize(assisted)?,
            daily: daily.as_str().and_then(Day::parse).map(|day| day.to_string()),
            ..record
        };
        Ok(Self::Replay(Box::new(Replay::new(catalog::find(game)?, record, None, false)?)))
    }
}

/// What the first code in a file holds.
pub fn describe_code(bytes: &[u8]) -> Reply {
    if bytes.len() > 2 * MAX_TEXT_BYTES {
        return Err(CodeFault::TooLong { max: MAX_TEXT_BYTES }.into());
    }
    let round = |kind: &str, game: &str, Record { options, seed, deal, moves, .. }: &Record| json!({"kind": kind, "game": game, "options": options, "seed": seed, "deal": deal, "moves": moves});
    Ok(match Content::read(&text_input::readable_part(bytes))? {
        Content::Board(game, record) => round("board", game, &record),
        Content::Level(level) => json!({"kind": "level", "level": level}),
        Content::Challenge(sent) => {
            let mut described = round("challenge", sent.game.id(), &sent.board);
            described["challenge"] = json!(sent.challenge);
            described
        }
        Content::Replay(mut replay) => {
            let mut described = round("replay", replay.game.id(), &replay.record);
            described["steps"] = replay.seek(usize::MAX)?.into();
            described["outcome"] = json!(replay.ending().map(|ending| ending.outcome));
            described["score"] = json!(replay.ending().and_then(|ending| ending.score));
            described["elapsedMs"] = replay.record.elapsed_ms.into();
            described["assisted"] = replay.record.assisted.into();
            described["daily"] = replay.record.daily.into();
            described
        }
    })
}
