//! Boards that are set rather than dealt.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A set board, as part of a game's options.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct SetBoard {
    pub board: Vec<String>,
    /// `None` if the solver could not settle it.
    pub par: Option<usize>,
}
