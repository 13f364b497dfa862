mod backup;
mod code;
mod mines_file;
mod pack;

pub use backup::BackupFault;
pub use code::CodeFault;
pub use mines_file::MinesFileFault;
use ninelives_games::RuleError;
pub use pack::{BadPack, PackFault, Shape};
use serde::Serialize;
use ts_rs::TS;

/// Why a request was refused. A refused request changes nothing. The English is for the command
/// line: the page words each kind itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "AppError")]
pub enum Error {
    #[error("{detail}")]
    Malformed { detail: String },
    #[error("there is no game called {game:?}")]
    UnknownGame { game: String },
    #[error("it was made by a newer release")]
    Newer,
    #[error("no game has been opened")]
    NoRound,
    #[error("the game is paused")]
    Paused,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("there is no earlier game to go back to")]
    NoWayBack,
    #[error("the position changed while the answer was being worked out")]
    Stale,
    #[error("the saved games are open in another window")]
    Locked,
    #[error("the file is larger than the limit of {max} bytes")]
    FileTooLarge { max: usize },
    #[error("the file is not text in UTF-8, or UTF-16 with a byte order mark")]
    FileNotText,
    #[error("the file is empty")]
    FileEmpty,
    #[error("some saves could not be read, so a backup would lack them")]
    Incomplete,
    #[error("that game is no longer here")]
    NotFound,
    #[error("no puzzle could be made of that")]
    NoPuzzle,
    #[error("that would give away a daily board")]
    SpoilsDaily,
    #[error("no later try at that board would count")]
    CostsRecord,
    #[error("a name has from 1 to {max} characters")]
    BadName { max: usize },
    #[error(transparent)]
    BadBackup(#[from] BackupFault),
    #[error(transparent)]
    BadCode(#[from] CodeFault),
    #[error(transparent)]
    BadMinesFile(#[from] MinesFileFault),
    #[error(transparent)]
    BadPack(#[from] BadPack),
    #[error(transparent)]
    #[serde(untagged)]
    Rules(#[from] RuleError),
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed { detail: error.to_string() }
    }
}
