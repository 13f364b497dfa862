//! What a host decides about its node.

use std::{net::Ipv4Addr, path::PathBuf, time::Duration};

/// A code for this port is shorter, because it leaves the port out.
pub const DEFAULT_PORT: u16 = 29_099;

pub struct Config {
    /// Where this device's key and its paired devices are kept. With none, nothing can be paired.
    pub folder: Option<PathBuf>,
    /// What this device is called until the player names it.
    pub name: String,
    /// Listen at this address alone, and announce nothing.
    pub only_address: Option<Ipv4Addr>,
    /// Any free port is used if this one is taken.
    pub port: u16,
    pub timing: Timing,
}

#[derive(Clone, Copy)]
pub struct Timing {
    /// How long a code lasts.
    pub invitation: Duration,
    /// How long to listen after a tap.
    pub listening: Duration,
    /// The time limit for a whole handshake, however slowly the peer sends.
    pub handshake: Duration,
    /// The time limit for one message.
    pub message: Duration,
    /// The time limit for a whole sync.
    pub session: Duration,
    /// Automatic sync waits this long after a change, so that one sync carries several.
    pub debounce: Duration,
    /// The first wait after a failed call. Each further one is twice the last, up to 64 times this.
    pub retry: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            invitation: Duration::from_secs(5 * 60),
            listening: Duration::from_secs(2 * 60),
            handshake: Duration::from_secs(10),
            message: Duration::from_secs(30),
            session: Duration::from_secs(15 * 60),
            debounce: Duration::from_secs(2),
            retry: Duration::from_secs(5),
        }
    }
}
