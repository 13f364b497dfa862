//! A round as it is stored, and the ids that name things on every device.

use std::{fmt, hash::Hasher};

use fnv::FnvHasher;
use ninelives_games::{Outcome, Random, RuleError, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{error::Error, text_input::printable};

/// Sixteen hexadecimal digits, unless it came from outside and has yet to be checked.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
pub(crate) struct Id(String);

impl Id {
    pub fn draw(random: &mut Random) -> Self {
        Self::of(random.word())
    }

    pub fn of(number: u64) -> Self {
        Self(format!("{number:016x}"))
    }

    /// `None` unless it is written just as [`Id::of`] writes it.
    pub fn number(&self) -> Option<u64> {
        let is_digit = |byte: u8| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        let is_plain = self.0.len() == 16 && self.0.bytes().all(is_digit);
        u64::from_str_radix(&self.0, 16).ok().filter(|_| is_plain)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn digest(&self) -> u64 {
        digest(&[&self.0])
    }
}

/// Leaves room in a [`Key`](crate::Key) for the kind of item.
pub(crate) const DIGEST_BITS: u32 = 61;

/// The low bits of the FNV-1a hash of some lines. Devices compare these, so it must never change.
pub(crate) fn digest(lines: &[&str]) -> u64 {
    let mut hasher = FnvHasher::default();
    for (place, line) in lines.iter().enumerate() {
        hasher.write(if place == 0 { b"" } else { b"\n" });
        hasher.write(line.as_bytes());
    }
    hasher.finish() % (1 << DIGEST_BITS)
}

/// All that is needed to play a round again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Record {
    /// The same from the deal to the ending, even when two devices both play on.
    pub id: Id,
    pub options: Value,
    pub seed: Seed,
    pub deal: Value,
    /// [`Timed`] moves, separated by spaces. A string is much smaller than a JSON list.
    pub moves: String,
    /// How many of the moves are in effect. The rest were undone.
    pub cursor: usize,
    pub elapsed_ms: u64,
    /// Clicks on a hidden board that did nothing.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub idle_clicks: u32,
    pub assisted: bool,
    /// The game in the history that this one races.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Id>,
    /// The day whose board this is, as `YYYY-MM-DD`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Box<FriendRun>>,
    /// What its two players are called. A name may be empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub names: Option<Names>,
    /// Which of them sat at this device, if it was played live. In a race, `challenge` is the other's run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<u8>,
}

pub(crate) type Names = Box<[String; 2]>;

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// 34 years: far more than any game takes, and little enough that no sum of games overflows.
pub(crate) const MAX_PLAYING_MS: u64 = 1 << 40;

/// The game that a friend sent as a challenge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct FriendRun {
    /// Empty if they gave none.
    pub name: String,
    pub outcome: Outcome,
    pub score: Option<u64>,
    pub elapsed_ms: u64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub idle_clicks: u32,
    pub assisted: bool,
    /// `None` if they were too many for a link. The result is then unchecked.
    pub moves: Option<String>,
}

impl FriendRun {
    const MAX_NAME_CHARS: usize = 20;

    pub fn tidy_name(typed: &str) -> Result<String, Error> {
        let name = printable(typed);
        let max = Self::MAX_NAME_CHARS;
        if name.chars().count() > max { Err(Error::BadName { max }) } else { Ok(name) }
    }

    pub fn is_tidy(name: &str) -> bool {
        Self::tidy_name(name).is_ok_and(|it| it == name)
    }

    pub fn check_bounds(&self) -> Result<(), &'static str> {
        let is_sound = Self::is_tidy(&self.name)
            && self.elapsed_ms.max(self.score.unwrap_or(0)) <= MAX_PLAYING_MS;
        if is_sound { Ok(()) } else { Err("its challenge is impossible") }
    }

    /// Identifies it among the runs on its board. It includes the name, since two friends can have the
    /// same result.
    pub fn id(&self) -> Id {
        Id::of(digest(&[&serde_json::json!([self.run_id(), self.name, self.assisted]).to_string()]))
    }

    /// Identifies this run in a link that answers it.
    pub fn run_id(&self) -> Id {
        run_id(self.outcome, self.score, self.elapsed_ms)
    }

    /// Their game, given a record on the same board.
    pub fn run(&self, board: &Record) -> Option<Record> {
        let moves = self.moves.clone()?;
        let dealt = Record::dealt(board.options.clone(), board.seed, board.deal.clone());
        let cursor = moves.split_whitespace().count();
        let Self { elapsed_ms, idle_clicks, assisted, .. } = *self;
        Some(Record { moves, cursor, elapsed_ms, idle_clicks, assisted, ..dealt })
    }
}

/// Identifies a run by values that every challenge link has. Two real games on one board never take
/// exactly the same time.
pub(crate) fn run_id(outcome: Outcome, score: Option<u64>, elapsed_ms: u64) -> Id {
    Id::of(digest(&[&serde_json::json!([outcome, score, elapsed_ms]).to_string()]))
}

impl Record {
    /// A round before its first move. It gets its id when it comes to a table.
    pub fn dealt(options: Value, seed: Seed, deal: Value) -> Self {
        let (id, moves, rival, daily) = (Id::default(), String::new(), None, None);
        Self {
            id,
            options,
            seed,
            deal,
            moves,
            cursor: 0,
            elapsed_ms: 0,
            idle_clicks: 0,
            assisted: false,
            rival,
            daily,
            challenge: None,
            names: None,
            seat: None,
        }
    }

    /// The same record with these moves, none of them undone.
    pub fn with_moves(self, moves: &[Timed]) -> Self {
        Self { moves: Timed::write(moves), cursor: moves.len(), ..self }
    }

    pub fn read_moves(&self) -> Result<Vec<Timed>, RuleError> {
        self.moves.split_whitespace().map(Timed::read).collect()
    }

    /// Each move without its time, the undone ones too.
    pub fn notations(&self) -> impl Iterator<Item = &str> {
        self.moves.split_whitespace().filter_map(|timed| timed.split('@').next())
    }
}

/// A move and the playing time since the one before, written `MOVE@MS`, or `MOVE` if that is zero.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Timed {
    pub notation: String,
    pub after_ms: u64,
}

impl Timed {
    fn read(text: &str) -> Result<Self, RuleError> {
        let (notation, after_ms) = text.split_once('@').unwrap_or((text, "0"));
        let after_ms = after_ms.parse().map_err(|_| RuleError::illegal(text))?;
        Ok(Self { notation: notation.to_owned(), after_ms })
    }

    pub fn write(moves: &[Self]) -> String {
        moves.iter().map(Self::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn total_ms(moves: &[Self]) -> u64 {
        moves.iter().fold(0, |total, timed| total.saturating_add(timed.after_ms))
    }
}

impl fmt::Display for Timed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.after_ms {
            0 => f.write_str(&self.notation),
            after_ms => write!(f, "{}@{after_ms}", self.notation),
        }
    }
}
