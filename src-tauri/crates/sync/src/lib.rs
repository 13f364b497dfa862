//! Pairing and sync between two installed apps on a local network. `docs/sync.md` has the protocol.
//!
//! A host opens a [`Node`] over its [`Replica`] and passes it the page's commands. Until a command
//! or automatic sync asks for it, the node has no thread and no socket.

mod call;
mod channel;
mod code;
mod devices;
#[cfg(not(target_os = "ios"))]
mod discovery;
mod exchange;
mod handshake;
mod invitation;
mod listener;
mod network;
mod node;
mod protocol;
mod schedule;
mod session;
mod state;
mod wire;

use std::{
    net::Ipv4Addr,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use ninelives_play::{Added, Key, Parcel};

pub use code::Code;
pub use node::Node;
pub use protocol::{
    PairedDevice, SyncActivity, SyncCommand, SyncFailure, SyncInvitation, SyncStatus, declarations,
};

/// The port that a short code leaves unsaid.
pub const DEFAULT_PORT: u16 = 29_099;

type Result<T> = std::result::Result<T, SyncFailure>;

/// This device's progress. The first three are the methods of [`ninelives_play::App`].
pub trait Replica: Send + Sync {
    fn inventory(&self) -> Vec<Key>;
    fn parcel(&self, keys: &[Key], max_bytes: usize) -> (Vec<u8>, usize);
    fn merge(&self, parcel: Parcel) -> Added;
    /// Returns once every change so far is on the disk, or `false` if it cannot be.
    fn save(&self) -> bool;
}

pub struct Config {
    /// Where this device's key and its paired devices are kept. With none, nothing can be paired.
    pub folder: Option<PathBuf>,
    /// What this device is called until the player names it.
    pub name: String,
    /// Listen at this address alone, and announce nothing.
    pub only_address: Option<Ipv4Addr>,
    /// Any free port stands in if this one is taken.
    pub port: u16,
    pub timing: Timing,
}

#[derive(Clone, Copy)]
pub struct Timing {
    /// How long a code lasts.
    pub invitation: Duration,
    /// How long to listen after a tap.
    pub window: Duration,
    /// For a peer to prove who it is, however it spreads its bytes.
    pub handshake: Duration,
    /// For one message to pass.
    pub message: Duration,
    /// For a whole sync.
    pub session: Duration,
    /// Automatic sync gathers the changes of this long.
    pub settle: Duration,
    /// The first wait after a failed call. Each further one is twice the last, up to 64 times this.
    pub retry: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            invitation: Duration::from_secs(5 * 60),
            window: Duration::from_secs(2 * 60),
            handshake: Duration::from_secs(10),
            message: Duration::from_secs(30),
            session: Duration::from_secs(15 * 60),
            settle: Duration::from_secs(2),
            retry: Duration::from_secs(5),
        }
    }
}

/// A panic in one session must not end sync until the next start.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
