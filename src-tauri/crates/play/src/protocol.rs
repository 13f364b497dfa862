//! What the page may ask, and what it is told.

use ninelives_games::{Outcome, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{
    Notice, ledger::LedgerCommand, levels::LevelsCommand, progress::ProgressCommand,
    settings::Settings,
};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "AppRequest")]
pub(crate) enum Request {
    /// Answered with a `Home`, as is every request without a `command`.
    Home,
    Configure {
        settings: Settings,
    },
    /// Clears the notices that the player has read.
    Dismiss,
    /// Pauses every game and saves at once.
    Suspend,
    Ledger {
        command: LedgerCommand,
    },
    Levels {
        command: LevelsCommand,
    },
    Progress {
        command: ProgressCommand,
    },
    Table {
        game: String,
        #[ts(type = "Command<unknown, unknown, unknown>")]
        command: Value,
    },
}

/// Answered with a `Scene`, unless it says otherwise.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Command<Options, Action, Question> {
    /// Answered with a list of `Preset`.
    Presets,
    /// The game under way, else a new one with the last options.
    Open,
    New {
        #[ts(optional)]
        options: Option<Options>,
        #[ts(optional)]
        seed: Option<Seed>,
    },
    /// Opens a plain-text file of at most 128 KiB as the board.
    Load {
        bytes: Vec<u8>,
    },
    /// The same deal from the start.
    Restart,
    /// Returns to the unfinished game that `new` or `restart` replaced.
    GoBack,
    Play {
        action: Action,
        /// Repeats the action, from 1 to 200 times, or until the game ends.
        #[ts(optional, as = "Option<u8>")]
        times: Option<Times>,
    },
    /// Answered with the game's own answer.
    Ask {
        question: Question,
    },
    Undo,
    /// Undoes until this many moves stand.
    Rewind {
        moves: usize,
    },
    Redo,
    Pause,
    Resume,
}

/// Bounded, so that one request cannot keep a core busy for long.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Times(pub usize);

impl TryFrom<i64> for Times {
    type Error = String;

    fn try_from(times: i64) -> Result<Self, String> {
        match times {
            1..=200 => Ok(Self(times as usize)),
            _ => Err(format!("times must be from 1 to 200, not {times}")),
        }
    }
}

/// Ready-made options, and how the player stands with them.
#[derive(Serialize, TS)]
pub(crate) struct Preset<Options> {
    pub id: &'static str,
    pub options: Options,
    pub locked: bool,
    pub best: Option<u64>,
}

#[derive(Serialize, TS)]
pub(crate) struct Home {
    pub settings: Settings,
    pub games: Vec<Card>,
    pub notices: Vec<Notice>,
}

/// What the home screen says of one game.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Card {
    pub game: &'static str,
    pub under_way: bool,
    pub preset: Option<&'static str>,
    pub best: Option<u64>,
}

/// A round as the player sees it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Scene<Options, View> {
    pub options: Options,
    /// `null` for custom options.
    pub preset: Option<&'static str>,
    /// `null` where it would give the board away.
    pub seed: Option<Seed>,
    pub view: View,
    /// How many moves lead to this view.
    pub moves: usize,
    pub elapsed_ms: u64,
    pub clock_runs: bool,
    pub paused: bool,
    pub assisted: bool,
    /// The day whose board this is.
    pub daily: Option<String>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_go_back: bool,
    /// The best score with these options.
    pub best: Option<u64>,
    pub ending: Option<Ending>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ending {
    /// Names the game in the history.
    pub id: String,
    pub outcome: Outcome,
    pub score: Option<u64>,
    /// This game set the best score.
    pub is_best: bool,
    pub stars: Option<u8>,
    /// A new game will be the next level.
    pub has_next: bool,
}
