use std::{fmt, str::FromStr};

use ninelives_games::{Random, RuleError, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Names one game for ever, on every device.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct RoundId(String);

impl RoundId {
    pub fn draw(random: &mut Random) -> Self {
        Self(format!("{:016x}", random.word()))
    }

    /// The id of the version that follows this one, where every device must come to the same.
    pub fn successor(&self) -> Self {
        Self::draw(&mut Random::new(Seed(self.digest())))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn digest(&self) -> u64 {
        digest(&self.0)
    }
}

impl From<String> for RoundId {
    fn from(id: String) -> Self {
        Self(id)
    }
}

pub(crate) fn is_id(text: &str) -> bool {
    text.len() == 16 && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}

/// Leaves room in a [`Key`](crate::Key) for the kind of item.
pub(crate) const DIGEST_BITS: u32 = 61;

/// The low bits of an id's FNV-1a hash. Devices compare these, so it must never change.
pub(crate) fn digest(id: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    id.bytes().fold(0xcbf2_9ce4_8422_2325, mix) % (1 << DIGEST_BITS)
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
