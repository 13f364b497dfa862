//! Chooses the one thing to tell the player, or to do for them.

use super::{
    Answer, Deduction,
    explain::{proved_odds, simplest, simplest_for, with_doubts},
};
use crate::{
    Cell, Chance, Game, RuleError,
    mines::{
        Action, Guess, Mines, Sight, State, best_guess,
        field::{Mark, Minefield},
        logic::{Board, Known, Solver, Squares, Sums},
        odds,
    },
};

/// The simplest hint that decides the cell `about`, or else any other.
pub fn hint(state: &State, about: Option<Cell>) -> Result<Answer, RuleError> {
    let sight = state.sight();
    if is_first_dig_safe(state) {
        // A no-guess board starts in the middle, which tends to open the most cells.
        let cell =
            if state.options.no_guess { sight.size().middle() } else { best_guess(&sight)?.cell };
        return Ok(Answer::Guess { cell, mine_chance: Chance(0.0), exact: true });
    }
    next_step(&sight, &state.field, state.last, about)
}

/// The same from the numbers and the flags alone. Of equal hints, it is the nearest to `last`.
pub fn next_step(
    sight: &Sight,
    field: &Minefield,
    last: Option<Cell>,
    about: Option<Cell>,
) -> Result<Answer, RuleError> {
    if let Some(answer) = next_deduction(sight, field, last, about)? {
        return Ok(answer);
    }
    let Guess { cell, mine_chance, exact } = best_guess(sight)?;
    Ok(Answer::Guess { cell, mine_chance: Chance(mine_chance), exact })
}

/// As [`next_step`], but `None` in place of a guess.
pub fn next_deduction(
    sight: &Sight,
    field: &Minefield,
    last: Option<Cell>,
    about: Option<Cell>,
) -> Result<Option<Answer>, RuleError> {
    let wrong_flag =
        |deduction: &Deduction| deduction.safe.iter().copied().find(|&cell| field.is_flagged(cell));
    let deductions = match sight.is_classic() {
        true => preferring::<Squares>(about, field, sight)?,
        false => preferring::<Sums>(about, field, sight)?,
    };
    let best = deductions.into_iter().min_by_key(|deduction| {
        let urgency = (wrong_flag(deduction).is_none(), deduction.safe.is_empty());
        (deduction.length(), urgency, last.map(|last| deduction.distance(last)))
    });
    Ok(best.map(|best| with_doubts(best, field)).map(|deduction| match wrong_flag(&deduction) {
        Some(cell) => Answer::WrongFlag { cell, deduction },
        None => Answer::Hint { deduction },
    }))
}

/// The simplest deductions about a cell, or else about any.
fn preferring<B: Board>(
    about: Option<Cell>,
    field: &Minefield,
    sight: &Sight,
) -> Result<Vec<Deduction>, RuleError> {
    let board: B = with_proved_flags(field, sight)?;
    match about.map(|about| simplest_for(&board, sight, |cell| cell == about)).transpose()? {
        Some(deductions) if !deductions.is_empty() => Ok(deductions),
        _ => simplest(&board, sight),
    }
}

/// Whether a dig on these cells is a guess. Where the layouts are too many to count, it is not held
/// to be one.
pub fn is_unproved(sight: &Sight, dug: &[usize]) -> Result<bool, RuleError> {
    let concluded = Solver::conclusions(Sums::seeing(sight));
    if dug.iter().all(|&index| concluded.known(index) == Known::Safe) {
        return Ok(false);
    }
    let odds = odds(sight)?;
    Ok(odds.exact && dug.iter().any(|&index| odds.chance(index) != Some(0.0)))
}

/// What the player risks by digging each cell.
pub fn risks(state: &State) -> Result<Answer, RuleError> {
    let (sight, cells) = (state.sight(), Mines::view(state).cells);
    let size = sight.size();
    if is_first_dig_safe(state) {
        let chances = vec![vec![Some(Chance(0.0)); size.cols]; size.rows];
        return Ok(Answer::Odds { cells, chances, exact: true });
    }
    let odds = proved_odds(&sight)?;
    Ok(Answer::Odds { cells, chances: odds.rows(size), exact: odds.exact })
}

/// Whether the mines are still to be laid, which keeps them away from the first dig.
fn is_first_dig_safe(state: &State) -> bool {
    state.field.layout.is_none()
}

/// The first thing that the hint asks for.
pub fn best_action(state: &State) -> Result<Action, RuleError> {
    let open =
        |cell| if state.field.is_flagged(cell) { Action::Flag(cell) } else { Action::Dig(cell) };
    let action = match hint(state, None)? {
        Answer::WrongFlag { cell, .. } | Answer::Guess { cell, .. } => Some(open(cell)),
        Answer::Hint { deduction: Deduction { safe, mines, .. } } => {
            safe.first().copied().map(open).or(mines.first().copied().map(Action::Flag))
        }
        _ => None,
    };
    action.ok_or(RuleError::GameOver)
}

/// Every covered cell that is proved safe.
///
/// ```
/// use ninelives_games::{Cell, mines::{Sight, safe_cells}};
///
/// // The only mine is beside the 1.
/// assert_eq!(safe_cells(&Sight::read(&[".1..".into()], 1)?)?, [Cell::new(0, 3)]);
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
///
/// # Errors
/// If no layout fits the numbers and the total of mines.
pub fn safe_cells(sight: &Sight) -> Result<Vec<Cell>, RuleError> {
    Ok(proved_odds(sight)?.safe_cells().map(|index| sight.size().cell(index)).collect())
}

/// The board with only those flags taken as mines that the numbers prove.
pub fn with_proved_flags<B: Board>(field: &Minefield, sight: &Sight) -> Result<B, RuleError> {
    let mut board = B::seeing(sight);
    let concluded = Solver::conclusions(board.clone());
    let cells = (0..field.size.area()).zip(board.spots());
    let flags = cells.filter(|&(index, _)| field.marks[index] == Mark::Flag);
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
