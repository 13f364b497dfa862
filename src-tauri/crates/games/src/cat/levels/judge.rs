use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Level;
use crate::{
    RuleError,
    cat::{Budget, Options, Par, Solver},
};

/// The solver's budget for one level, small enough for the level editor to wait for.
pub const JUDGE_NODES: u64 = Budget::QUICK.0;

/// What the solver makes of a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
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

/// Finds whether a level can be won, and its par: the fewest walls that win.
///
/// It spends at most `nodes` on par and, if that was too few, as many on finding any win.
///
/// ```
/// use ninelives_games::cat::levels::{JUDGE_NODES, Judgement, built_in, judge};
///
/// let level = &built_in()[0];
/// assert!(matches!(judge(level, JUDGE_NODES)?, Judgement::Winnable { par, .. } if par == level.par));
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
///
/// # Errors
/// As [`Level::position`].
pub fn judge(level: &Level, nodes: u64) -> Result<Judgement, RuleError> {
    let position = level.position()?;
    let winnable = |par| Judgement::Winnable {
        par,
        options: Level { board: position.board(), par, ..level.clone() }.options(),
    };
    let mut solver = Solver::new(level.cat, Budget(nodes));
    Ok(match solver.par(&position) {
        Par::Exactly(0) => Judgement::Enclosed,
        Par::Exactly(par) if level.limit.is_some_and(|limit| par > limit) => {
            Judgement::OverLimit { par }
        }
        Par::Exactly(par) => winnable(Some(par)),
        Par::Never => Judgement::Unwinnable,
        Par::Unknown => {
            let wins = match level.limit {
                None => solver.wins(&position),
                limit => solver.winning_walls(&position, limit).map(|walls| !walls.is_empty()),
            };
            match wins {
                Some(true) => winnable(None),
                Some(false) => Judgement::Unwinnable,
                None => Judgement::Unknown,
            }
        }
    })
}
