//! What a code holds, once the rules have checked it.

use ninelives_games::{
    Game,
    cat::{Cat, levels::Level},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    CodeFault,
    body::{self, Kind},
    envelope::MAX_TEXT_BYTES,
};
use crate::{
    Error, Pack, Reply, catalog,
    progress::{AnyReplay, Day, Lens, unseated},
    record::Record,
    typed,
};

/// Bounds the text that a refusal quotes from a code.
const MAX_DETAIL_CHARS: usize = 200;

pub(crate) enum Content {
    Board(&'static dyn Lens, Record),
    Replay(Box<dyn AnyReplay>),
    /// With a game of it.
    Level(Level, &'static dyn Lens, Record),
}

impl Content {
    pub fn redeem(text: &str) -> Result<Self, Error> {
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
                let (lens, record) = round(board)?;
                Ok(Self::Board(lens, lens.import(record)?))
            }
            (Kind::Replay, [board @ .., elapsed_ms, assisted, daily]) => {
                let (lens, record) = round(board)?;
                let record = Record {
                    elapsed_ms: u64::deserialize(elapsed_ms)?,
                    assisted: bool::deserialize(assisted)?,
                    daily: daily.as_str().and_then(Day::parse).map(|day| day.to_string()),
                    ..record
                };
                Ok(Self::Replay(lens.replay(record, None, false)?))
            }
            (Kind::Level, [level]) => {
                let (level, lens) = (judged(level.clone())?, catalog::lens(Cat::ID)?);
                let record = lens.deal(&json!(level.options()))?;
                Ok(Self::Level(level, lens, record))
            }
            _ => Err(CodeFault::Damaged.into()),
        }
    }
}

fn round(values: &[Value]) -> Result<(&'static dyn Lens, Record), Error> {
    let [Value::String(game), options, seed, deal, Value::String(moves)] = values else {
        return Err(CodeFault::Damaged.into());
    };
    let record = Record::deserialize(&json!({
        "id": unseated(),
        "options": options,
        "seed": seed,
        "deal": deal,
        "moves": moves,
        "cursor": moves.split_whitespace().count(),
        "elapsedMs": 0,
        "assisted": false,
    }))?;
    Ok((catalog::lens(game)?, record))
}

/// Checks a level and works out its par, as for a pack of one.
pub(super) fn judged(level: Value) -> Result<Level, Error> {
    let mut pack = Pack::read(json!({ "levels": [level] }).to_string().as_bytes())?;
    pack.levels.pop().ok_or(CodeFault::Damaged.into())
}

/// What the first code in a file holds.
pub fn describe_code(bytes: &[u8]) -> Reply {
    if bytes.len() > 2 * MAX_TEXT_BYTES {
        return Err(CodeFault::TooLong { max: MAX_TEXT_BYTES }.into());
    }
    // A code is ASCII, so it can be found whatever the encoding of the words around it.
    let text = typed::text(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes).into_owned());
    let round = |kind: &str,
                 lens: &dyn Lens,
                 Record { options, seed, deal, moves, .. }: &Record| {
        let game = lens.game();
        json!({"kind": kind, "game": game, "options": options, "seed": seed, "deal": deal, "moves": moves})
    };
    Ok(match Content::redeem(&text)? {
        Content::Board(lens, record) => round("board", lens, &record),
        Content::Level(level, ..) => json!({"kind": "level", "level": level}),
        Content::Replay(mut replay) => {
            replay.seek(usize::MAX)?;
            let (mut described, last) =
                (round("replay", replay.lens(), replay.record()), replay.frame());
            described["steps"] = last.steps.into();
            for key in ["outcome", "score"] {
                described[key] = last.scene["ending"][key].clone();
            }
            for key in ["elapsedMs", "assisted", "daily"] {
                described[key] = last.scene[key].clone();
            }
            described
        }
    })
}
