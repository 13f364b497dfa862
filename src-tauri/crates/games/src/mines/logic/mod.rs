//! The one engine of deduction behind no-guess boards, grades and hints. It knows nothing of flags.

mod board;
mod chain;
mod solver;

pub(super) use board::{Board, Known, Spot};
pub(super) use chain::Supposition;
pub(super) use solver::Solver;
