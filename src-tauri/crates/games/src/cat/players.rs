//! The ways to play in which a person is the cat.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::waller::Waller;
use crate::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CatPlayers")]
pub enum Players {
    /// The player runs, and the computer builds.
    Against(Waller),
    Pair(Pair),
}

/// Two people, who swap sides each round. The first one builds in the first round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[ts(rename = "CatPair")]
pub struct Pair {
    pub handicap: Handicap,
    /// The rounds that each has won before this one.
    pub wins: [u8; 2],
}

/// Whom the boards favour, on whichever side that person plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "CatHandicap")]
pub enum Handicap {
    Even,
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "CatSide")]
pub enum Side {
    Walls,
    Cat,
}

impl Pair {
    /// The person who plays a side in this round, from 0.
    pub(super) fn person(self, side: Side) -> u8 {
        (self.wins[0] ^ self.wins[1] ^ u8::from(side == Side::Cat)) & 1
    }

    pub(super) fn favoured(self) -> Option<Side> {
        let person = match self.handicap {
            Handicap::Even => return None,
            Handicap::First => 0,
            Handicap::Second => 1,
        };
        Some(if self.person(Side::Walls) == person { Side::Walls } else { Side::Cat })
    }

    /// How many walls are dealt. On hex 9×9, 12 nearly always hold the cat and 3 nearly never do.
    pub(super) fn walls(self) -> usize {
        match self.favoured() {
            None => 8,
            Some(Side::Walls) => 12,
            Some(Side::Cat) => 3,
        }
    }

    pub(super) fn after(self, outcome: Outcome) -> Self {
        Self { wins: outcome.added_to(self.wins), ..self }
    }
}
