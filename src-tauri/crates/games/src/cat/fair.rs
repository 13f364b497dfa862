//! Deals that are proved winnable before they are shown.

use std::sync::Arc;

use super::{
    arena::Arena,
    options::Options,
    position::Position,
    solver::{Budget, Planner, Task},
    spots::Spot,
};
use crate::{Random, RuleError, Seed, Size};

/// The nodes that a deal may take before it is refused.
const DEAL_NODES: u64 = 2_000_000;
/// The nodes for trying out another number of walls, and another limit.
const WALLS_TRIAL_NODES: u64 = 50_000;
const LIMIT_TRIAL_NODES: u64 = 200_000;
/// What scattering one board costs, in nodes.
const SCATTER_NODES: u64 = 100;

/// The first scattering of the walls that is proved winnable.
pub(super) fn fair_deal(options: &Options, seed: Seed) -> Result<Position, RuleError> {
    let deal = fair_deals(options, seed, DEAL_NODES).next();
    deal.ok_or_else(|| RuleError::NoFairDeal { nearest: nearest(options, seed).map(Box::new) })
}

fn fair_deals(options: &Options, seed: Seed, mut nodes: u64) -> impl Iterator<Item = Position> {
    let size = Size::new(options.size, options.size);
    let arena = Arc::new(Arena::new(options.grid, size));
    let cat = size.index(size.middle());
    let mut candidates: Vec<Spot> = arena.all.without(cat).iter().collect();
    let mut random = Random::new(seed);
    let task = Task { mind: options.cat, finish: options.finish, left: options.limit };
    std::iter::from_fn(move || {
        while nodes > 0 {
            let walls = random.choose(&mut candidates, options.walls).iter().copied().collect();
            let position = Position { arena: arena.clone(), free: arena.all - walls, cat };
            // No more than a hint has, so that the first hint can find the proof again.
            let mut planner = Planner::new(&position, task, Budget(nodes.min(Budget::QUICK.0)));
            let is_fair = !position.is_enclosed() && planner.is_winnable() == Some(true);
            nodes = nodes.saturating_sub(SCATTER_NODES + planner.nodes());
            if is_fair {
                return Some(position);
            }
        }
        None
    })
}

/// The options with the fewest extra walls, and then the lowest limit, that deal readily: three
/// times on a small part of a deal's budget, so that other seeds will deal too.
fn nearest(options: &Options, seed: Seed) -> Option<Options> {
    let deals_readily =
        |options: &Options, nodes| fair_deals(options, seed, nodes).nth(2).is_some();
    let area = options.size * options.size;
    let unlimited = (options.walls..=area / 2)
        .step_by(2)
        .map(|walls| Options { walls, limit: None, ..options.clone() })
        .find(|options| deals_readily(options, WALLS_TRIAL_NODES))?;
    let limits =
        options.limit.into_iter().flat_map(|limit| [0, 1, 2, 4, 8].map(|more| limit + more));
    let limited = limits
        .map(|limit| Options { limit: Some(limit.min(area)), ..unlimited.clone() })
        .find(|nearer| nearer != options && deals_readily(nearer, LIMIT_TRIAL_NODES));
    Some(limited.unwrap_or(unlimited))
}
