//! What a code holds, once the rules have checked it.

use ninelives_games::{Seed, cat::levels::Level};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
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
    round::Round,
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
            (Kind::Replay, [board @ .., elapsed_ms, assisted, daily]) => {
                let (game, record) = round(board)?;
                let record = Record {
                    elapsed_ms: u64::deserialize(elapsed_ms)?,
                    assisted: bool::deserialize(assisted)?,
                    daily: daily.as_str().and_then(Day::parse).map(|day| day.to_string()),
                    ..record
                };
                Ok(Self::Replay(Box::new(Replay::new(catalog::find(game)?, record, None, false)?)))
            }
            (Kind::Level, [level]) => Ok(Self::Level(cat_levels::judged(level)?)),
            (Kind::Challenge, values) => Ok(Self::Challenge(Box::new(Sent::read(values)?))),
            _ => Err(CodeFault::Damaged.into()),
        }
    }
}

/// The name of a game, and a record of it as this release would write it.
pub(super) fn round(values: &[Value]) -> Result<(&str, Record), Error> {
    let [Value::String(game), options, seed, deal, Value::String(moves)] = values else {
        return Err(CodeFault::Damaged.into());
    };
    let dealt = Record::dealt(options.clone(), Seed::deserialize(seed)?, deal.clone());
    let record = Record { moves: moves.clone(), cursor: moves.split_whitespace().count(), ..dealt };
    Ok((game, catalog::find(game)?.rewrite(record)?))
}

/// A record cut back to its board, and checked.
pub(super) fn bare_board(game: &str, record: &Record) -> Result<Record, Error> {
    let game = catalog::find(game)?;
    let mut moves = record.read_moves()?;
    moves.retain(|timed| game.layout(&timed.notation).is_some());
    let round = Round::restore(game, &record.clone().with_moves(&moves), None)?;
    round.board.map(|_| round.bare_board()).ok_or(CodeFault::NotDealt.into())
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
