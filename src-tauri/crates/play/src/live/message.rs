//! What passes between two friends, as JSON.

use ninelives_games::{Outcome, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{catalog, error::Error, record::Id};

pub(super) const VERSION: u32 = 1;
/// Room for a `CatchUp` with both sides' longest logs.
pub const MAX_FRAME_BYTES: usize = 512 << 10;
/// For every other message.
pub(super) const MAX_SHORT_BYTES: usize = 2048;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Message {
    /// The first from each. The greater token takes seat 0. If each `resumes` the token that the other
    /// knows it by, their meeting goes on.
    Hello {
        version: u32,
        token: Id,
        resumes: Option<Id>,
    },
    /// The second from each.
    CatchUp {
        round: Option<Snapshot>,
        /// The sender's clock, for a side that was restarted and may have lost some of its own.
        #[serde(default)]
        clock: u32,
    },
    /// Sent when it changes, and otherwise to show that the link works.
    Presence(Presence),
    /// From seat 0, once both have the same wish.
    Begin(Dealt),
    Input {
        round: u32,
        input: Input,
    },
    /// The sender stops playing until it is answered.
    GiveUp {
        round: u32,
    },
    /// The answer. It has no verdict if the round had ended by the rules.
    GivenUp {
        round: u32,
        verdict: Option<Outcome>,
    },
    Bye,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Presence {
    pub name: String,
    pub is_away: bool,
    /// The sender has heard from the other side lately.
    pub hears: bool,
    /// What the sender would play as the round of this number.
    pub wish: Option<(u32, Choice)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "LiveChoice")]
pub(crate) struct Choice {
    pub game: String,
    /// The seat that has the handicap.
    pub favoured: Option<u8>,
    /// The name of a board other than the game's usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub board: Option<String>,
}

impl Choice {
    pub fn options(&self, wins: [u8; 2]) -> Result<Value, Error> {
        catalog::find(&self.game)?.live_options(self.board.as_deref(), self.favoured, wins)
    }
}

/// A round before its first input. Its options follow from the choice and the wins.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Dealt {
    /// From 1.
    pub number: u32,
    pub choice: Choice,
    /// The earlier rounds of this game that each seat has won.
    pub wins: [u8; 2],
    pub seed: Seed,
    pub deal: Value,
    pub opening: Option<String>,
}

/// What the sender's clock read, and its actions. With none, it only says that this time has passed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Input(pub u32, pub Vec<Value>);

#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot {
    pub dealt: Dealt,
    pub logs: [Vec<Input>; 2],
    #[serde(default, rename = "givenUp")]
    pub given_up: Option<Outcome>,
}
