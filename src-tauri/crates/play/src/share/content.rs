//! What a code holds, once the rules have checked it.

use ninelives_games::cat::levels::Level;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    board::{bare_board, round},
    body::{self, CodeKind},
    challenge,
    envelope::MAX_TEXT_BYTES,
};
use crate::{
    cat, catalog,
    day::Period,
    error::{CodeFault, Error},
    job::Reply,
    opening::Arrival,
    record::Record,
    replay::Replay,
    text_input,
};

/// Bounds the text that a refusal quotes from a code.
const MAX_DETAIL_CHARS: usize = 200;

pub(super) fn read(text: &str) -> Result<Arrival, Error> {
    let (kind, values) = body::read(text)?;
    check(kind, &values).map_err(|error| match error {
        Error::BadCode(_) | Error::BadPack(_) => error,
        Error::UnknownGame { .. } | Error::Newer => CodeFault::Newer.into(),
        _ => {
            let detail = error.to_string().chars().take(MAX_DETAIL_CHARS).collect();
            CodeFault::Illegal { detail }.into()
        }
    })
}

fn check(kind: CodeKind, values: &[Value]) -> Result<Arrival, Error> {
    match (kind, values) {
        (CodeKind::Board, board) => {
            let (game, record) = round(board)?;
            let board = bare_board(game, &record)?;
            Ok(Arrival::Board(game, Box::new(Record { options: game.imported(&board)?, ..board })))
        }
        (CodeKind::Replay, values) => replay(values, 0),
        (CodeKind::ReplayWithIdleClicks, [values @ .., idle_clicks]) => {
            replay(values, u32::deserialize(idle_clicks)?)
        }
        (CodeKind::Level, [level]) => match catalog::known::<Level>(level) {
            Err(Error::Newer) => Err(Error::Newer),
            _ => Ok(Arrival::Level(cat::judged(level)?)),
        },
        (CodeKind::Challenge, values) => Ok(Arrival::Challenge(challenge::read(values, None)?)),
        (CodeKind::Answer, [values @ .., answered]) => {
            Ok(Arrival::Challenge(challenge::read(values, Some(answered))?))
        }
        _ => Err(CodeFault::Damaged.into()),
    }
}

fn replay(values: &[Value], idle_clicks: u32) -> Result<Arrival, Error> {
    let [board @ .., elapsed_ms, assisted, daily] = values else {
        return Err(CodeFault::Damaged.into());
    };
    let (game, record) = round(board)?;
    let record = Record {
        elapsed_ms: u64::deserialize(elapsed_ms)?,
        idle_clicks,
        assisted: bool::deserialize(assisted)?,
        daily: daily.as_str().and_then(Period::parse).map(|day| day.to_string()),
        ..record
    };
    Ok(Arrival::Replay(Box::new(Replay::new(game, record, None, false)?)))
}

/// What the first code in a file holds.
pub fn describe_code(bytes: &[u8]) -> Reply {
    if bytes.len() > 2 * MAX_TEXT_BYTES {
        return Err(CodeFault::TooLong { max: MAX_TEXT_BYTES }.into());
    }
    let round = |kind: &str, game: &str, Record { options, seed, deal, moves, .. }: &Record| json!({"kind": kind, "game": game, "options": options, "seed": seed, "deal": deal, "moves": moves});
    Ok(match read(&text_input::readable_part(bytes))? {
        Arrival::Board(game, record) => round("board", game.id(), &record),
        Arrival::Level(level) => json!({"kind": "level", "level": level}),
        Arrival::Challenge(link) => {
            let mut described = round("challenge", link.game.id(), &link.board);
            described["challenge"] = json!(link.friend);
            if let Some(answered) = link.answered {
                described["answers"] = json!(answered.result);
            }
            described
        }
        Arrival::Replay(mut replay) => {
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
