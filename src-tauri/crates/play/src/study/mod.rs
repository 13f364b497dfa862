//! The puzzle in hand, and what follows from the attempts at puzzles.

mod puzzle;
mod run;
mod standing;

pub(crate) use puzzle::{PuzzleScene, Study};
pub(crate) use run::{Drill, Run};
pub(crate) use standing::Standing;
