//! The steps by which a player would prove some cells, the easiest first.

use std::collections::BTreeSet;

use crate::{
    Cell, RuleError,
    mines::{
        Deduction, Pattern, Sight,
        advice::simplest,
        logic::{Board, Known, Squares},
    },
};

/// The most cells that a player could be asked to follow a count over, for its difficulty.
const MAX_COUNTED: usize = 8;

/// The deductions in order. Each was the easiest on the board at its moment.
pub(super) struct Solution(pub Vec<Deduction>);

impl Solution {
    /// Reasons until `needs` of the `targets` are decided. No safe cell shows its number on the way.
    pub fn find(
        mut board: Squares,
        sight: &Sight,
        targets: &[Cell],
        needs: usize,
    ) -> Result<Self, RuleError> {
        let mut steps: Vec<Deduction> = Vec::new();
        let is_target = |cell: &Cell| targets.contains(cell);
        while steps.iter().flat_map(Deduction::decided).filter(is_target).count() < needs {
            let step = simplest(&board, sight)?
                .into_iter()
                .min_by_key(|it| (it.pattern, !it.decided().any(|it| is_target(&it)), it.length()))
                .ok_or_else(|| RuleError::illegal("puzzle"))?;
            step.safe.iter().for_each(|&cell| board.learn(board.spot(cell), Known::Safe));
            step.mines.iter().for_each(|&cell| board.learn(board.spot(cell), Known::Mine));
            steps.push(step);
        }
        let mut kept: Vec<Deduction> = Vec::new();
        for step in steps.into_iter().rev() {
            let is_used = |cell| is_target(&cell) || kept.iter().any(|later| reads(later, cell));
            if step.decided().any(is_used) {
                kept.push(step);
            }
        }
        kept.reverse();
        Ok(Self(kept))
    }

    /// The first step of the hardest pattern.
    pub fn crux(&self) -> Option<&Deduction> {
        self.0.iter().rev().max_by_key(|step| step.pattern)
    }

    /// The numbers of every step of the hardest pattern.
    pub fn numbers(&self) -> Option<Vec<Cell>> {
        let pattern = self.crux()?.pattern;
        let mut numbers = BTreeSet::new();
        numbers.extend(
            self.0.iter().filter(|it| it.pattern == pattern).flat_map(|it| pattern.numbers(it)),
        );
        Some(numbers.into_iter().collect())
    }

    /// The difficulty of the hardest step's theme, plus some for each further step and for a long
    /// argument.
    pub fn difficulty(&self) -> u32 {
        let cost = |step: &Deduction| {
            let (numbers, forced) = step.length();
            match step.pattern {
                Pattern::OneNumber => 25,
                Pattern::Chain => 60 + 40 * numbers.saturating_sub(3) + 15 * forced,
                Pattern::Count => 60 + 40 * numbers.min(MAX_COUNTED),
                _ => 60,
            }
        };
        let plainest = self.crux().map_or(0, |crux| crux.pattern.theme().difficulty);
        (plainest + self.0.iter().map(cost).sum::<usize>() as u32).saturating_sub(60)
    }
}

/// Whether a deduction depends on what is known of a cell.
fn reads(step: &Deduction, cell: Cell) -> bool {
    let touches = |it: &Cell| it.row.abs_diff(cell.row) <= 1 && it.col.abs_diff(cell.col) <= 1;
    step.pattern == Pattern::Count || step.numbers.iter().any(touches)
}
