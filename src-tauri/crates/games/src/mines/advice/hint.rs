//! Chooses the one thing to tell the player, or to do for them.

use super::{Answer, Deduction, Reason, explain::simplest};
use crate::{
    Cell, RuleError,
    mines::{
        Action, Guess, Sight, State, best_guess,
        field::Mark,
        logic::{Board, Known, Solver},
        odds,
    },
};

pub fn hint(state: &State) -> Result<Answer, RuleError> {
    let sight = state.sight();
    if state.field.layout.is_none() {
        // The first dig is safe anywhere. Where no guess can follow, the middle opens the most.
        let cell =
            if state.options.no_guess { sight.size().middle() } else { best_guess(&sight)?.cell };
        return Ok(Answer::Guess { cell, mine_chance: 0.0, exact: true });
    }
    let wrong_flag =
        |deduction: &Deduction| deduction.safe.iter().copied().find(|&cell| state.is_flagged(cell));
    let deductions = simplest(&with_proved_flags(state, &sight)?, &sight)?;
    let best = deductions.into_iter().min_by_key(|deduction| {
        let urgency = (wrong_flag(deduction).is_none(), deduction.safe.is_empty());
        (length(deduction), urgency, distance(deduction, state.last))
    });
    let Some(deduction) = best else {
        let Guess { cell, mine_chance, exact } = best_guess(&sight)?;
        return Ok(Answer::Guess { cell, mine_chance, exact });
    };
    Ok(match wrong_flag(&deduction) {
        Some(cell) => Answer::WrongFlag { cell, deduction },
        None => Answer::Hint { deduction },
    })
}

/// The first thing that the hint asks for.
pub fn best_action(state: &State) -> Result<Action, RuleError> {
    let open = |cell| if state.is_flagged(cell) { Action::Flag(cell) } else { Action::Dig(cell) };
    let action = match hint(state)? {
        Answer::WrongFlag { cell, .. } | Answer::Guess { cell, .. } => Some(open(cell)),
        Answer::Hint { deduction: Deduction { safe, mines, .. } } => {
            safe.first().copied().map(open).or(mines.first().copied().map(Action::Flag))
        }
        _ => None,
    };
    action.ok_or(RuleError::GameOver)
}

/// Every covered cell that is proved safe.
pub fn safe_cells(sight: &Sight) -> Result<Vec<Cell>, RuleError> {
    let odds = odds(sight)?;
    let board = Solver::conclusions(Board::seeing(sight));
    let safe = |&(index, spot): &(usize, _)| {
        odds.chance(index) == Some(0.0) || board.known(spot) == Known::Safe
    };
    Ok(board.spots().enumerate().filter(safe).map(|(_, spot)| board.cell(spot)).collect())
}

/// The board with only those flags taken as mines that the numbers prove.
pub fn with_proved_flags(state: &State, sight: &Sight) -> Result<Board, RuleError> {
    let mut board = Board::seeing(sight);
    let concluded = Solver::conclusions(board.clone());
    let flags =
        board.spots().enumerate().filter(|&(index, _)| state.field.marks[index] == Mark::Flag);
    let in_doubt = |&(_, spot): &(usize, _)| concluded.known(spot) == Known::Nothing;
    let flags: Vec<_> = flags.collect();
    let odds = flags.iter().any(in_doubt).then(|| odds(sight)).transpose()?;
    for (index, spot) in flags {
        let counted = odds.as_ref().is_some_and(|odds| odds.chance(index) == Some(1.0));
        if counted || concluded.known(spot) == Known::Mine {
            board.learn(spot, Known::Mine);
        }
    }
    Ok(board)
}

/// How much there is to follow, among deductions of one kind.
pub fn length(deduction: &Deduction) -> (usize, usize) {
    let forced = match &deduction.reason {
        Reason::Chain { forced_mines, forced_safe, .. } => forced_mines.len() + forced_safe.len(),
        _ => 0,
    };
    (deduction.numbers.len(), forced)
}

/// The square of the distance from a cell to the nearest that the deduction decides.
pub fn distance(deduction: &Deduction, from: Option<Cell>) -> Option<usize> {
    let from = from?;
    let to = |cell: &Cell| cell.row.abs_diff(from.row).pow(2) + cell.col.abs_diff(from.col).pow(2);
    deduction.safe.iter().chain(&deduction.mines).map(to).min()
}
