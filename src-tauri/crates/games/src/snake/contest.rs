//! Several snakes on one board, in a match of rounds.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::heading::{Heading, MAX_SNAKES};
use crate::{Cell, Field, Outcome, RuleError, Size};

/// Who steers a snake: a person, or a computer rival of some strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "SnakeDriver")]
pub enum Driver {
    Player,
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SnakeContest")]
pub struct Contest {
    /// Two players, or one player and rivals, or rivals alone. Players come first.
    pub drivers: Vec<Driver>,
    /// The rounds won before this one: by the first snake, and by the rest.
    pub wins: [u8; 2],
    /// How many crashes each of the first two snakes is turned away from, in each round.
    #[serde(default, skip_serializing_if = "is_even")]
    #[ts(as = "Option<[u8; 2]>", optional)]
    pub spare_lives: [u8; 2],
}

fn is_even(spare_lives: &[u8; 2]) -> bool {
    *spare_lives == [0, 0]
}

impl Contest {
    pub const ROUNDS_TO_WIN: u8 = 3;
    /// Longer snakes would start on top of each other on the smallest board.
    const MAX_LENGTH: usize = 4;

    pub fn new(drivers: Vec<Driver>) -> Self {
        Self { drivers, wins: [0, 0], spare_lives: [0, 0] }
    }

    pub(super) fn first_round(&self) -> Self {
        Self { wins: [0, 0], ..self.clone() }
    }

    pub(super) fn players(&self) -> usize {
        self.drivers.iter().take_while(|&&driver| driver == Driver::Player).count()
    }

    pub(super) fn check(&self, length: usize) -> Result<(), RuleError> {
        let players = self.players();
        Field("snakes").check(self.drivers.len(), 2..=if players > 1 { 2 } else { MAX_SNAKES })?;
        Field("length").check(length, 1..=Self::MAX_LENGTH)?;
        if self.drivers[players..].contains(&Driver::Player) || Self::is_decided(self.wins) {
            return Err(RuleError::illegal("contest"));
        }
        Ok(())
    }

    /// The snakes start near the corners and go round the board the same way, so that none has an
    /// advantage or faces another. Each is given as its tail and its heading.
    pub(super) fn starts(&self, size: Size) -> impl Iterator<Item = (Cell, Heading)> {
        let (bottom, right) = (size.rows - 3, size.cols - 3);
        let corners = [
            (Cell::new(bottom, 2), Heading::Right),
            (Cell::new(2, right), Heading::Left),
            (Cell::new(bottom, right), Heading::Up),
            (Cell::new(2, 2), Heading::Down),
        ];
        corners.into_iter().take(self.drivers.len())
    }

    /// A lone player's round is over once their snake is dead, however many rivals live on.
    pub(super) fn outcome(&self, mut living: impl Iterator<Item = usize>) -> Option<Outcome> {
        let Some(first) = living.next() else { return Some(Outcome::Draw) };
        let is_last = living.next().is_none();
        match self.players() {
            1 if first > 0 => Some(Outcome::Lost),
            1 => is_last.then_some(Outcome::Won),
            _ => is_last.then_some(Outcome::Winner(first as u8)),
        }
    }

    pub(super) fn wins_after(&self, outcome: Option<Outcome>) -> [u8; 2] {
        outcome.map_or(self.wins, |outcome| outcome.added_to(self.wins))
    }

    pub(super) fn is_decided(wins: [u8; 2]) -> bool {
        wins.iter().any(|&wins| wins >= Self::ROUNDS_TO_WIN)
    }

    /// The next round of this match, or the first of a new one.
    pub(super) fn after(&self, outcome: Outcome) -> Self {
        let wins = outcome.added_to(self.wins);
        Self { wins: if Self::is_decided(wins) { [0, 0] } else { wins }, ..self.clone() }
    }
}
