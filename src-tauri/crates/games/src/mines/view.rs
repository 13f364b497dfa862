//! What the player sees of a game.

use serde::Serialize;
use ts_rs::TS;

use super::{Clues, Grade, Grid, State, Totals, field::Mark};
use crate::{Cell, Outcome};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesView")]
pub struct View {
    /// Rows of `.` (covered), `F` (flag), `0`–`9` and `a`–`c` (numbers), `?` (blank) and `_` (no cell).
    /// After a loss also `*` (mine), `X` (the mine that was hit) and `!` (wrong flag).
    pub cells: Vec<String>,
    /// The covered cells that bear a question mark.
    pub doubted: Vec<Cell>,
    /// The cells that a number in an even row counts, as row and column offsets from it.
    pub neighbours: Vec<(isize, isize)>,
    /// Left out for a classic field.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub field: Option<FieldView>,
    /// Mines less flags.
    pub mines_left: i32,
    /// Where the last move was made.
    pub last: Option<Cell>,
    /// Known once a no-guess board has been dealt.
    pub grade: Option<Grade>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesFieldView")]
pub struct FieldView {
    pub grid: Grid,
    pub clues: Clues,
    /// As `neighbours`, for an odd row.
    pub odd_neighbours: Vec<(isize, isize)>,
    /// Before the deal, every line of a field that will have totals has `null`.
    pub totals: Totals,
    /// The digs in a level that nothing proved safe.
    pub mistakes: Vec<Cell>,
}

impl View {
    pub(super) fn of(state: &State, outcome: Option<Outcome>) -> Self {
        let State { options, field, .. } = state;
        let unflagged = options.mines as i32 - field.flags as i32;
        let doubted = field.doubted().filter(|_| outcome.is_none());
        Self {
            cells: field.size.draw(|index| symbol(state, index, outcome)),
            doubted: doubted.map(|it| field.size.cell(it)).collect(),
            neighbours: options.grid.offsets(0).into(),
            field: (!options.is_classic()).then(|| FieldView::of(state)),
            mines_left: if outcome == Some(Outcome::Won) { 0 } else { unflagged },
            last: state.last,
            grade: state.grade,
        }
    }
}

impl FieldView {
    fn of(state: &State) -> Self {
        let options = &state.options;
        let unknown = |side| vec![None; if options.totals { side } else { 0 }];
        Self {
            grid: options.grid,
            clues: options.clues,
            odd_neighbours: options.grid.offsets(1).into(),
            totals: match state.layout() {
                Some(layout) => layout.totals(),
                None => {
                    Totals { row_totals: unknown(options.rows), col_totals: unknown(options.cols) }
                }
            },
            mistakes: state.mistakes.clone(),
        }
    }
}

fn symbol(state: &State, index: usize, outcome: Option<Outcome>) -> char {
    match (state.field.marks[index], state.field.is_mine(index), outcome) {
        (Mark::Open, true, _) => 'X',
        (Mark::Open, false, _) => state.layout().map_or('0', |layout| layout.symbol(index)),
        (Mark::Flag, false, Some(Outcome::Lost)) => '!',
        (Mark::Flag, _, _) | (Mark::Covered, true, Some(Outcome::Won)) => 'F',
        (Mark::Covered, true, Some(Outcome::Lost)) => '*',
        (Mark::Covered, _, _) => '.',
    }
}
