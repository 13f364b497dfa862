//! What the page may ask. Each module has its own commands, and declares their replies.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{
    backup::BackupCommand,
    cat::LevelsCommand,
    data::{Notice, Settings},
    day::Day,
    kept::KeptCommand,
    learn::LearnCommand,
    live::LiveCommand,
    mines::MinesCommand,
    progress::{ProgressCommand, Today},
    share::ShareCommand,
    table::{Card, Command},
};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "AppRequest")]
pub(crate) enum Request {
    /// Answered with a `Home`, as is every request without a `command`.
    Home {
        /// The player's date, if the answer is to have a `today`.
        #[ts(optional)]
        today: Option<Day>,
    },
    Configure {
        settings: Settings,
    },
    /// Clears the notices that the player has read.
    Dismiss,
    /// Pauses every game and saves at once.
    Suspend,
    /// Stops every running solver. Their requests are refused as `stale`.
    StopThinking,
    Backup {
        command: BackupCommand,
    },
    Kept {
        command: KeptCommand,
    },
    Learn {
        command: LearnCommand,
    },
    Levels {
        command: LevelsCommand,
    },
    Live {
        command: LiveCommand,
    },
    Mines {
        command: MinesCommand,
    },
    Progress {
        command: ProgressCommand,
    },
    Share {
        command: ShareCommand,
    },
    Table {
        game: String,
        #[ts(type = "Command<unknown, unknown, unknown>")]
        command: Command<Value, Value, Value>,
    },
}

/// What a file that the player has brought is to be read as.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum FileRequest {
    /// Only says what it is meant as. Answered with a `FileKind`, for which the file's start is enough.
    Identify,
    /// Answered as `import` in `BackupReplies`.
    Backup,
    /// Answered as `import` in `LevelsReplies`.
    Pack,
    /// A board, a replay or a position. Answered with an `Opened`, or a `MinesPreview`.
    #[serde(rename_all = "camelCase")]
    Mines {
        /// Reads a text as a position if it could be either a position or a board.
        #[serde(default)]
        wants_position: bool,
        /// The player has seen the preview.
        #[serde(default)]
        agreed: bool,
        /// Opens it even if that gives away a daily board that is still to be played.
        #[serde(default)]
        anyway: bool,
    },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Home {
    pub settings: Settings,
    pub games: Vec<Card>,
    pub today: Option<Today>,
    /// How many games the history holds.
    pub finished: usize,
    /// Whether History has anything to show: a game that is finished, unfinished or deleted.
    pub has_history: bool,
    pub notices: Vec<Notice>,
    /// Whether changes are reaching storage.
    pub is_saving: bool,
}
