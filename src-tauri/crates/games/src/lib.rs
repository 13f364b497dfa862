//! The rules of every game, behind one [`Game`] trait.
//!
//! Nothing here reads a clock, a file or the system's entropy, so the same seed and the same moves
//! give the same game on every platform.

pub mod cat;
mod error;
mod feats;
mod game;
mod grid;
pub mod mines;
pub mod order;
mod random;
pub mod snake;
mod story;

pub use error::{Field, RuleError};
pub use feats::{Feat, Played, Standing};
pub use game::{Game, NoQuestion, Outcome, Preset, Ranking};
pub use grid::{Cell, Size, half_width};
pub use random::{Random, Seed};
pub use story::Story;
