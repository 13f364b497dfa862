use serde::Serialize;
use ts_rs::TS;

use super::Level;
use crate::{RuleError, cat::Options};

/// The search that one level is given while its author waits.
pub const JUDGE_NODES: u64 = 1_000_000;

/// What the solver makes of a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Judgement {
    Winnable {
        /// `None` if the budget was enough to prove a win, but not the quickest.
        par: Option<usize>,
        options: Options,
    },
    Unwinnable,
    /// The quickest win needs more walls than the limit allows.
    OverLimit {
        par: usize,
    },
    /// The cat has no way out to begin with.
    Enclosed,
    /// The solver ran out of budget.
    Unknown,
}

pub fn judge(level: &Level, _nodes: u64) -> Result<Judgement, RuleError> {
    Ok(if level.position()?.is_enclosed() { Judgement::Enclosed } else { Judgement::Unknown })
}
