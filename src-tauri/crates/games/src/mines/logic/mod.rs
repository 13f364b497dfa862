//! The one engine of deduction behind no-guess boards, grades and hints. It knows nothing of flags.

mod board;
mod chain;
mod solver;
mod squares;
mod sum;
mod sums;

pub(super) use board::{Board, Known, Spot};
pub(super) use chain::Supposition;
pub(super) use solver::Solver;
pub(super) use squares::Squares;
pub(super) use sum::Sum;
pub(super) use sums::Sums;
