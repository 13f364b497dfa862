//! How a round came to be played.

use crate::{
    catalog::Variant,
    record::{FriendRun, Record},
};

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// Dealt from options that the player chose.
    Dealt,
    /// A level that came with the game, or one of the player's own.
    Level,
    /// From a code or a file.
    Imported,
    /// A day's board. A friend's link to it makes it a challenge as well.
    Daily {
        day: String,
        friend: Option<Box<FriendRun>>,
    },
    Challenge(Box<FriendRun>),
    /// Played with a friend on two devices. A race has the friend's run.
    Live {
        seat: u8,
        friend: Option<Box<FriendRun>>,
    },
}

impl Origin {
    pub fn of(record: &Record, variant: &Variant) -> Self {
        match (record.daily.clone(), record.challenge.clone()) {
            (_, friend) if record.seat.is_some() => {
                Self::Live { seat: record.seat.unwrap_or(0), friend }
            }
            (Some(day), friend) => Self::Daily { day, friend },
            (None, Some(friend)) => Self::Challenge(friend),
            (None, None) if variant.is_imported => Self::Imported,
            (None, None) if variant.level.is_some() || variant.has_stars => Self::Level,
            (None, None) => Self::Dealt,
        }
    }

    /// Sets the fields in which a record stores this origin. The rest follows from its options.
    pub fn written_to(&self, record: Record) -> Record {
        let challenge = self.friend().cloned().map(Box::new);
        Record { daily: self.day().map(str::to_owned), challenge, seat: self.seat(), ..record }
    }

    pub fn seat(&self) -> Option<u8> {
        if let Self::Live { seat, .. } = self { Some(*seat) } else { None }
    }

    pub fn day(&self) -> Option<&str> {
        if let Self::Daily { day, .. } = self { Some(day) } else { None }
    }

    /// The run that it is played against.
    pub fn friend(&self) -> Option<&FriendRun> {
        match self {
            Self::Daily { friend, .. } | Self::Live { friend, .. } => friend.as_deref(),
            Self::Challenge(friend) => Some(friend),
            Self::Dealt | Self::Level | Self::Imported => None,
        }
    }

    pub fn is_daily(&self) -> bool {
        self.day().is_some()
    }

    /// Whether the player chose its options, so that the next game may use them too.
    pub fn is_chosen(&self) -> bool {
        matches!(self, Self::Dealt | Self::Level)
    }

    /// Whether the calendar or a friend's link leads back to its board.
    pub fn can_be_reopened(&self) -> bool {
        matches!(self, Self::Daily { .. } | Self::Challenge(_))
    }

    /// Whether it belongs in the player's records. A daily does, even if it is a challenge too.
    pub fn is_own(&self, variant: &Variant) -> bool {
        !variant.has_two_players && !matches!(self, Self::Challenge(_) | Self::Live { .. })
    }
}
