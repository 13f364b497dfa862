use serde::Serialize;
use ts_rs::TS;

/// Why a code cannot be read, or cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "cause", rename_all = "camelCase")]
pub enum CodeFault {
    #[error("the text holds no code")]
    NoCode,
    #[error("the code is damaged: part of it is missing or mistyped")]
    Damaged,
    #[error("the code was made by a newer release")]
    Newer,
    /// `max` counts the bytes of a text or of what it holds, or the steps of a replay.
    #[error("the code is longer than the limit of {max}")]
    TooLong { max: usize },
    #[error("the code holds a game that breaks the rules: {detail}")]
    Illegal { detail: String },
    #[error("the board is not dealt until the first move, so it cannot be shared yet")]
    NotDealt,
}
