use super::{Answer, Idea, area_of};
use crate::{
    Cell, GameSoFar, RuleError,
    cat::{Budget, Cat, Plan, Position, Side, State, spots::Spots},
};

/// When a hint finds the game lost, it looks for the last winnable position. This is the budget for
/// each one that it tries.
const LOOK_BACK_BUDGET: Budget = Budget(Budget::QUICK.0 / 2);

pub(super) fn hint(game: &GameSoFar<Cat>) -> Result<Answer, RuleError> {
    Ok(match game.now.planner(Budget::QUICK).plan() {
        Plan::Wall { wall, to_go } => {
            let position = game.now.position();
            let route = route_through(position, wall).unwrap_or_default();
            let (idea, area) = (Idea::of(position, wall, game.now.mind), area_of(position, wall));
            Answer::Hint { wall, idea, area, route, to_go }
        }
        Plan::Lost => Answer::Lost { back_to: last_winnable(game)? },
        Plan::Unknown => Answer::Unknown,
    })
}

fn last_winnable(game: &GameSoFar<Cat>) -> Result<usize, RuleError> {
    for count in (1..game.moves.len()).rev() {
        let state = game.after(count)?;
        if state.to_move == Side::Walls
            && state.planner(LOOK_BACK_BUDGET).is_winnable() == Some(true)
        {
            return Ok(count);
        }
    }
    Ok(0)
}

/// The shortest way to `wall`, and on from there to the edge.
pub(in crate::cat) fn route_through(position: &Position, wall: Cell) -> Option<Vec<Cell>> {
    let Position { arena, free, cat } = position;
    let wall = arena.size.index(wall);
    let mut route = arena.path((*free - arena.edge).with(wall), *cat, Spots::only(wall))?;
    route.pop();
    let behind: Spots = route.iter().copied().collect();
    route.extend(arena.path(*free - behind, wall, arena.edge)?);
    Some(route.into_iter().map(|spot| arena.size.cell(spot)).collect())
}

/// A wall towards catching an enclosed cat, even if too few are left to finish.
pub(in crate::cat) fn chase(state: &State) -> Option<Cell> {
    if !state.position().is_enclosed() {
        return None;
    }
    let plan = state.planner(Budget::QUICK).plan();
    plan.wall().or_else(|| state.without_limit().planner(Budget::QUICK).plan().wall())
}
