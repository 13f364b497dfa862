//! What a host decides about its node.

use std::time::Duration;

pub struct Config {
    /// What this device is called until the player names it.
    pub name: String,
    /// Any free port is used if this one is taken. `None` in a browser, which only makes calls.
    pub port: Option<u16>,
    pub timing: Timing,
}

#[derive(Clone, Copy)]
pub struct Timing {
    /// How long a code lasts.
    pub invitation: Duration,
    /// How long to listen after the player starts pairing or a sync.
    pub listening: Duration,
    /// How long after reading a code the player is told that nothing answers.
    pub silence: Duration,
    /// The time limit for a whole handshake, however slowly the peer sends.
    pub handshake: Duration,
    /// The time limit for one message.
    pub message: Duration,
    /// The time limit for a whole sync.
    pub session: Duration,
    /// Automatic sync waits this long after a change, so that one sync carries several.
    pub debounce: Duration,
    /// The first wait after a failed call. Each further one is twice the last.
    pub retry: Duration,
    pub longest_retry: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            invitation: Duration::from_secs(5 * 60),
            listening: Duration::from_secs(2 * 60),
            silence: Duration::from_secs(10),
            handshake: Duration::from_secs(10),
            message: Duration::from_secs(30),
            session: Duration::from_secs(15 * 60),
            debounce: Duration::from_secs(2),
            retry: Duration::from_secs(5),
            longest_retry: Duration::from_secs(320),
        }
    }
}

impl Timing {
    /// A browser gets no mDNS announcements, so it retries more often.
    pub fn for_browser() -> Self {
        Self {
            retry: Duration::from_secs(1),
            longest_retry: Duration::from_secs(30),
            ..Self::default()
        }
    }
}
