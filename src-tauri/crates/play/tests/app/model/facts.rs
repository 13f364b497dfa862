//! What the model reads off a stored record, in its own plain way.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

/// The mines, the cat's walls or the snake's seed. `None` for a minefield before its first dig.
pub fn board(game: &str, record: &Value) -> Option<String> {
    match game {
        "mines" if !record["options"]["level"].is_null() => Some(record["deal"].to_string()),
        "mines" if !record["deal"].is_null() => {
            let cells: String = record["deal"].as_array()?.iter().map(text).collect();
            let digit =
                |four: &[u8]| four.iter().rev().fold(0, |sum, &it| 2 * sum + u32::from(it == b'*'));
            cells.as_bytes().chunks(4).map(|four| char::from_digit(digit(four), 16)).collect()
        }
        "mines" => Some(
            text(&record["moves"]).split_once('=')?.1.split([':', '@', ' ']).next()?.to_owned(),
        ),
        "cat" => Some(record["deal"].to_string()),
        _ => Some(record["seed"].to_string()),
    }
}

/// A game as far as it has been played.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    id: String,
    /// A tick each, in Snake.
    steps: Vec<String>,
}

impl Position {
    pub fn of(record: &Value) -> Self {
        let steps = |played: &str| match played.trim_start_matches(['U', 'R', 'D', 'L']) {
            ticks if ticks == played => vec![played.to_owned()],
            ticks => {
                vec![played[..played.len() - ticks.len()].to_owned(); ticks.parse().unwrap_or(1)]
            }
        };
        let moves = text(&record["moves"]);
        Self { id: text(&record["id"]), steps: moves.split_whitespace().flat_map(steps).collect() }
    }

    pub fn is_opening_of(&self, other: &Self) -> bool {
        self.id != other.id && self.steps.len() == 1 && other.steps.starts_with(&self.steps)
    }

    pub fn leads_to(&self, later: &Self) -> bool {
        self.id == later.id && later.steps.starts_with(&self.steps)
    }
}

/// What a device has heard of.
#[derive(Clone, Default)]
pub struct Knowledge {
    /// The boards on which the player had help or saw the mines.
    pub spoilt: BTreeSet<String>,
    /// The same, with those that a sync which was cut off may have told of.
    pub maybe_spoilt: BTreeSet<String>,
    pub looked_ms: BTreeMap<String, u64>,
}

impl Knowledge {
    pub fn spoil(&mut self, board: &str) {
        self.spoilt.insert(board.to_owned());
        self.maybe_spoilt.insert(board.to_owned());
    }

    pub fn look(&mut self, board: &str, ms: u64) {
        let looked = self.looked_ms.entry(board.to_owned()).or_default();
        *looked = ms.max(*looked);
    }

    pub fn learn(&mut self, other: &Self, is_whole: bool) {
        self.maybe_spoilt.extend(other.maybe_spoilt.iter().cloned());
        if is_whole {
            self.spoilt.extend(other.spoilt.iter().cloned());
            other.looked_ms.iter().for_each(|(board, &ms)| self.look(board, ms));
        }
    }
}
