//! Notes record help and time spent on a board, which decide whether a result on it counts.
//!
//! A result counts only if the player had no help on that board, was not shown its secret, and did not
//! look at it for longer than the result's time. Notes name the board and not the round, so the rule
//! holds however the board is opened, and on every device.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{
    history::{HistoryLine, Order},
    pages::Line,
};
use crate::record::{Id, digest};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase",
    deny_unknown_fields
)]
pub(crate) enum Note {
    /// The player had help on a board, or watched someone else play it.
    Helped { board: Id, at_ms: u64 },
    /// The player's clock on a hidden board had reached `elapsed_ms`.
    Looked { board: Id, at_ms: u64, elapsed_ms: u64 },
    /// A round reached its level's target, whether or not it was ever finished.
    Passed { game: String, level: usize, round: Id },
}

impl Note {
    pub fn time_ms(&self) -> u64 {
        match *self {
            Self::Helped { at_ms, .. } | Self::Looked { at_ms, .. } => at_ms,
            Self::Passed { .. } => 0,
        }
    }
}

impl Line for Note {
    const PER_PAGE: usize = 500;

    fn digest(&self) -> u64 {
        digest(&[&serde_json::json!(self).to_string()])
    }
}

/// What the player knows of each board, gathered from the notes and the history.
#[derive(Default)]
pub(super) struct SeenBoards(HashMap<u64, Seen>);

#[derive(Default)]
struct Seen {
    /// When it was first given away.
    given_away: Option<Order>,
    /// When the last game on it ended.
    ended_ms: Option<u64>,
    /// For each `Looked` note, its time and the playing time that it recorded.
    looks: Vec<(u64, u64)>,
}

impl SeenBoards {
    pub fn add_note(&mut self, note: &Note) {
        match *note {
            Note::Helped { ref board, at_ms } => self.give_away(board.number(), (at_ms, 0, 0)),
            Note::Looked { ref board, at_ms, elapsed_ms } => {
                let seen = board.number().map(|board| self.0.entry(board).or_default());
                seen.into_iter().for_each(|seen| seen.looks.push((at_ms, elapsed_ms)));
            }
            Note::Passed { .. } => {}
        }
    }

    /// The end of a game shows a hidden board's secret.
    pub fn add_result(&mut self, line: &HistoryLine) {
        let Some(board) = line.board else { return };
        let seen = self.0.entry(board).or_default();
        seen.ended_ms = seen.ended_ms.max(Some(line.finished.ended_unix_ms));
        if line.finished.record.assisted {
            // Uses the history's order, since its wall clock may read earlier than a result before it.
            self.give_away(line.board, line.order);
        } else if line.game.has_hidden_board() {
            self.give_away(line.board, by_wall_clock(line));
        }
    }

    /// When the last game on this board ended.
    pub fn ended_ms(&self, board: u64) -> Option<u64> {
        self.0.get(&board)?.ended_ms
    }

    /// Whether a note is older than a result on its board, which may then stop counting.
    pub fn precedes_a_result(&self, note: &Note) -> bool {
        match note {
            Note::Helped { board, at_ms } | Note::Looked { board, at_ms, .. } => {
                board.number().and_then(|board| self.ended_ms(board)) >= Some(*at_ms)
            }
            Note::Passed { .. } => false,
        }
    }

    /// The same for a new result, whose wall clock may read earlier than that of an older one.
    pub fn may_spoil_a_result(&self, line: &HistoryLine) -> bool {
        let earliest_ms = line.finished.ended_unix_ms.min(line.finished.time_ms());
        line.board.and_then(|board| self.ended_ms(board)) >= Some(earliest_ms)
    }

    fn give_away(&mut self, board: Option<u64>, when: Order) {
        let Some(seen) = board.map(|board| self.0.entry(board).or_default()) else { return };
        seen.given_away = Some(seen.given_away.map_or(when, |earlier| earlier.min(when)));
    }

    pub fn is_given_away(&self, board: u64) -> bool {
        self.0.get(&board).is_some_and(|seen| seen.given_away.is_some())
    }

    /// The longest playing time recorded on this board.
    pub fn looked_ms(&self, board: u64) -> u64 {
        let looks = self.0.get(&board).into_iter().flat_map(|seen| &seen.looks);
        looks.map(|&(_, elapsed_ms)| elapsed_ms).max().unwrap_or(0)
    }

    /// Whether a result counts. Help that its own device knew of has already marked it as assisted, so
    /// the times matter only for help on a device that had not synced.
    pub fn allow(&self, line: &HistoryLine) -> bool {
        let (record, ended_ms) = (&line.finished.record, line.finished.ended_unix_ms);
        let is_spoilt = |seen: &Seen| {
            seen.given_away.is_some_and(|when| when < by_wall_clock(line))
                || seen.looks.iter().any(|&(at_ms, ms)| at_ms < ended_ms && ms > record.elapsed_ms)
        };

        let seen = line.board.and_then(|board| self.0.get(&board));
        !record.assisted && (line.variant.has_stars || !seen.is_some_and(is_spoilt))
    }
}

/// Not the history's order: once any clock has read far ahead, that order no longer reflects real time.
fn by_wall_clock(HistoryLine { finished, order: (_, id, key), .. }: &HistoryLine) -> Order {
    (finished.ended_unix_ms, *id, *key)
}
