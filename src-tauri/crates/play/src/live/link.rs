//! One connection to a friend: what is to be sent, and whether they are still there.

use super::message::{MAX_FRAME_BYTES, MAX_SHORT_BYTES, Message, Presence};
use crate::record::Id;

/// Presence is sent this often, even if it has not changed.
const PING_MS: u64 = 400;
/// Longer than a hidden page's timers take.
const SILENCE_MS: u64 = 2000;
/// A friend may send one message in this time, on average.
const MESSAGE_MS: u64 = 20;
/// How many may come at once, as they do when a stalled link recovers.
const BURST: u64 = 1000;

/// What has happened to a connection.
pub enum LinkEvent {
    /// It replaces any earlier one.
    Opened,
    Frame(Vec<u8>),
    /// The app had something to send.
    Woken,
    Closed,
}

#[derive(Default)]
pub struct ForFriend {
    pub frames: Vec<Vec<u8>>,
    /// The connection is to be closed after those.
    pub hangs_up: bool,
    /// A round has ended, so there is something new to sync.
    pub has_progress: bool,
}

#[derive(PartialEq)]
pub(super) enum Stage {
    /// This side has sent its hello, with these tokens.
    Greeting {
        token: Id,
        resumes: Option<Id>,
    },
    CatchingUp,
    Ready,
    /// Its last frames have yet to leave.
    Closing,
}

pub(super) struct Link {
    pub id: usize,
    pub stage: Stage,
    pub theirs: Option<Presence>,
    /// The round that this side has given up, until the friend answers.
    pub gives_up: Option<u32>,
    pub outbox: Vec<Vec<u8>>,
    /// The last presence that was sent, and when.
    told: Option<(Presence, u64)>,
    heard_ms: u64,
    /// When the messages so far would all have come at the permitted rate.
    paid_until_ms: u64,
}

impl Link {
    pub fn new(id: usize, stage: Stage, now_ms: u64) -> Self {
        Self {
            id,
            stage,
            theirs: None,
            gives_up: None,
            outbox: Vec::new(),
            told: None,
            heard_ms: now_ms,
            paid_until_ms: 0,
        }
    }

    pub fn send(&mut self, message: &Message) {
        self.outbox.extend(serde_json::to_vec(message));
    }

    /// `None` if the frame is malformed, or past the limits of size or rate.
    pub fn read(&mut self, frame: &[u8], now_ms: u64) -> Option<Message> {
        self.heard_ms = now_ms;
        self.paid_until_ms = self.paid_until_ms.max(now_ms) + MESSAGE_MS;
        let max = if self.stage == Stage::CatchingUp { MAX_FRAME_BYTES } else { MAX_SHORT_BYTES };
        let is_allowed = frame.len() <= max && self.paid_until_ms - now_ms <= BURST * MESSAGE_MS;
        is_allowed.then(|| serde_json::from_slice(frame).ok())?
    }

    pub fn hears(&self, now_ms: u64) -> bool {
        now_ms.saturating_sub(self.heard_ms) < SILENCE_MS
    }

    /// Only the page's own requests ping, so a frozen page falls silent.
    pub fn tell(&mut self, presence: Presence, may_ping: bool, now_ms: u64) {
        let is_due =
            |(told, at_ms): &(_, u64)| *told != presence || (may_ping && now_ms >= at_ms + PING_MS);
        if self.told.as_ref().is_none_or(is_due) {
            self.send(&Message::Presence(presence.clone()));
            self.told = Some((presence, now_ms));
        }
    }
}
