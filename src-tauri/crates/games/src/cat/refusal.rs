use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::options::Options;
use crate::{OwnRefusal, Seed};

/// Why Trap the Cat refuses an option or a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "CatRefusal")]
pub enum Refusal {
    #[error("the size must be odd, so that the cat can start in the middle")]
    EvenSize,
    #[error("the board needs exactly one cat (C), but has {found}")]
    CatCount { found: usize },
    #[error("the cat is already on the edge")]
    CatOnEdge,
    /// `field` is the option that stands in the way, and `value` what it was. `nearest` is sure to
    /// deal with `seed`, and only likely to with another.
    #[error("no deal with these options could be proved winnable")]
    NoFairDeal { field: Obstacle, value: usize, nearest: Option<Box<Options>>, seed: Seed },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CatObstacle")]
pub enum Obstacle {
    Walls,
    Limit,
}

impl OwnRefusal for Refusal {}
