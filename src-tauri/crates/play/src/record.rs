use std::{fmt, str::FromStr};

use ninelives_games::{Random, RuleError, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Names one game for ever, on every device.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct RoundId(String);

impl RoundId {
    pub fn draw(random: &mut Random) -> Self {
        Self(format!("{:016x}", random.word()))
    }
}

/// A round as it is stored: all that is needed to play it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Record {
    pub id: RoundId,
    pub options: Value,
    pub seed: Seed,
    pub deal: Value,
    /// [`Timed`] moves between spaces: a string is a fraction of the size of a JSON list.
    pub moves: String,
    /// How many of the moves stand. The rest were undone.
    pub cursor: usize,
    pub elapsed_ms: u64,
    pub assisted: bool,
    /// The game in the history that this one races.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<RoundId>,
    /// The day whose board this is, as `YYYY-MM-DD`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
}

impl Record {
    pub fn read_moves<Move>(&self) -> Result<Vec<Timed<Move>>, RuleError>
    where
        Move: FromStr<Err = RuleError>,
    {
        self.moves.split_whitespace().map(str::parse).collect()
    }
}

/// A move and the playing time since the one before, written `MOVE@MS`, or `MOVE` if that is zero.
#[derive(Clone, Debug)]
pub(crate) struct Timed<Move> {
    pub played: Move,
    pub after_ms: u64,
}

impl<Move: fmt::Display> fmt::Display for Timed<Move> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.after_ms {
            0 => write!(f, "{}", self.played),
            after_ms => write!(f, "{}@{after_ms}", self.played),
        }
    }
}

impl<Move: FromStr<Err = RuleError>> FromStr for Timed<Move> {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (played, after_ms) = text.split_once('@').unwrap_or((text, "0"));
        let after_ms =
            after_ms.parse().map_err(|_| RuleError::IllegalMove { notation: text.to_owned() })?;
        Ok(Self { played: played.parse()?, after_ms })
    }
}
