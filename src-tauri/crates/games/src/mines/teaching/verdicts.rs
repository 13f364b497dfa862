//! The verdict on each dig, from the open numbers and the total of mines, and never from flags.

use super::problem::Problem;
use crate::{
    Cell, Chance, Game, GameSoFar, Goal, Judged, RuleError, Seed, Verdict, Verdicts,
    mines::{
        Mines, Move, State,
        advice::{proved_odds, with_proved_flags},
    },
};

/// One part of a review ends after counting the layouts of so many cells in all.
const CELLS_IN_A_PART: usize = 40_000;

/// Judges the digs of one game, in order.
struct Judge {
    /// A cell that is proved safe stays safe, so most digs need no new count of layouts.
    is_proved_safe: Vec<bool>,
    cells_counted: usize,
}

impl Judge {
    fn new(state: &State) -> Self {
        Self { is_proved_safe: vec![false; state.field.size.area()], cells_counted: 0 }
    }

    /// A chord gets the verdict of the worst cell that it opens.
    fn dig(&mut self, state: &State, cell: Cell, step: usize) -> Result<Judged, RuleError> {
        let (size, verdict) = (state.field.size, Verdict::Safe);
        let safe =
            Judged { step, cell, verdict, risk: Some(Chance(0.0)), exact: true, position: None };
        let opened = state.field.targets(size.locate(cell)?);
        // On a board from a file, the first dig can hit a mine.
        let is_opening =
            state.field.safe_opened == 0 && !opened.iter().any(|&it| state.field.is_mine(it));
        if is_opening || opened.iter().all(|&it| self.is_proved_safe[it]) {
            return Ok(safe);
        }
        let sight = state.sight();
        let odds = proved_odds(&sight)?;
        // A count that gives up has used its whole budget.
        self.cells_counted += if odds.exact { size.area() } else { CELLS_IN_A_PART };
        odds.safe_cells().for_each(|index| self.is_proved_safe[index] = true);
        let unproved = opened.into_iter().filter(|&index| !self.is_proved_safe[index]);
        let risks = unproved.map(|index| (odds.chance(index).unwrap_or(0.0), index));
        let Some((risk, index)) = risks.max_by(|a, b| a.0.total_cmp(&b.0)) else { return Ok(safe) };
        let had_safe_cell = odds.safe_cells().next().is_some();
        let verdict = match (risk == 1.0, had_safe_cell) {
            (true, _) => Verdict::Blunder,
            (false, true) => Verdict::Needless,
            (false, false) => Verdict::Guess,
        };
        let position = match had_safe_cell && odds.exact && sight.is_classic() {
            true => {
                Some(Problem::new(Goal::OneSafe, &sight, &with_proved_flags(&state.field, &sight)?))
            }
            false => None,
        };
        let (cell, position) = (size.cell(index), position.map(|it| it.to_string()));
        Ok(Judged { step, cell, verdict, risk: Some(Chance(risk)), exact: odds.exact, position })
    }
}

pub(in crate::mines) fn review(
    game: &GameSoFar<Mines>,
    from: usize,
) -> Result<Verdicts, RuleError> {
    let (mut state, mut judge) = (game.after(from)?, Judge::new(&game.start));
    let mut moves = Vec::new();
    for (before, played) in game.moves.iter().enumerate().skip(from) {
        if judge.cells_counted >= CELLS_IN_A_PART {
            return Ok(Verdicts { moves, next: Some(before) });
        }
        if let Move::FirstDig(cell, _) | Move::Dig(cell) | Move::Guess(cell) = *played {
            moves.push(judge.dig(&state, cell, before + 1)?);
        }
        Mines::apply(&mut state, played)?;
    }
    Ok(Verdicts { moves, next: None })
}

/// The verdicts on digs in a layout of `*` and `.`. A dig on an open cell is safe, and does nothing.
///
/// ```
/// use ninelives_games::{Cell, Chance, Verdict, mines::judge_digs};
///
/// let digs = [1, 2].map(|col| Cell::new(0, col));
/// let judged = judge_digs(&["*...".into()], &digs)?;
/// assert_eq!((judged[1].verdict, judged[1].risk), (Verdict::Needless, Some(Chance(0.5))));
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
///
/// # Errors
/// If the layout is invalid, a dig is off the board, or a dig follows one that hit a mine.
pub fn judge_digs(layout: &[String], digs: &[Cell]) -> Result<Vec<Judged>, RuleError> {
    let (options, deal) = Mines::load(layout)?;
    let mut state = Mines::start(&options, &deal, Seed(0))?;
    let mut judge = Judge::new(&state);
    let dig = |(&cell, step): (&Cell, usize)| {
        if state.field.exploded {
            return Err(RuleError::GameOver);
        }
        let judged = judge.dig(&state, cell, step)?;
        state.field.open(vec![state.field.size.index(cell)]);
        Ok(judged)
    };
    digs.iter().zip(1..).map(dig).collect()
}
