//! What a node's threads share. Its lock is never held while using the replica or calling a peer.

use std::{
    collections::BTreeMap,
    net::{Shutdown, SocketAddrV4, TcpStream},
    sync::{Condvar, Mutex},
    time::Instant,
};

use crate::{
    Config, PairedDevice, Replica, SyncActivity, SyncFailure, SyncStatus,
    devices::{PublicKey, Store},
    exchange::Moved,
    invitation::Invitation,
    lock,
    schedule::{Plan, Presence},
};

pub struct Shared {
    pub config: Config,
    pub replica: Box<dyn Replica>,
    pub observer: Box<dyn Fn(&SyncStatus) + Send + Sync>,
    pub state: Mutex<State>,
    /// Wakes the timekeeper when a deadline may have moved.
    pub rescheduled: Condvar,
}

pub struct State {
    pub store: Store,
    pub activity: SyncActivity,
    pub invitation: Invitation,
    /// `Some` while this device listens.
    pub presence: Option<Presence>,
    /// When the listening that a tap began is over.
    pub window_ends: Option<Instant>,
    /// What to report if the window ends with nobody reached.
    pub unanswered: SyncFailure,
    pub has_timekeeper: bool,
    pub plans: BTreeMap<PublicKey, Plan>,
    /// Where apps have announced themselves, the latest first.
    pub announced: Vec<SocketAddrV4>,
    pub sessions: Vec<Session>,
    /// What the sessions that overlap with a peer have moved between them.
    pub moved: BTreeMap<PublicKey, Moved>,
    /// Counts the times that the player stopped. Work begun before the last is dropped.
    pub epoch: u64,
    serial: u64,
}

pub struct Session {
    pub id: u64,
    pub peer: PublicKey,
    pub connection: TcpStream,
    /// Another session with the same peer has succeeded meanwhile.
    pub is_covered: bool,
}

impl Shared {
    /// Changes the state, and tells the observer under the same lock so that it hears in order.
    pub fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = lock(&self.state);
        let result = change(&mut state);
        self.publish(&mut state);
        result
    }

    pub fn publish(&self, state: &mut State) {
        state.serial += 1;
        (self.observer)(&self.status(state));
        self.rescheduled.notify_all();
    }

    pub fn own_name(&self, state: &State) -> String {
        state.store.get().name.as_ref().unwrap_or(&self.config.name).clone()
    }

    pub fn status(&self, state: &State) -> SyncStatus {
        let devices = state.store.get();
        let paired = devices.paired.iter().map(|peer| PairedDevice {
            id: peer.key.id(),
            name: peer.shown_name(),
            synced_unix_ms: peer.synced_unix_ms,
        });
        SyncStatus {
            serial: state.serial,
            name: self.own_name(state),
            automatic: devices.automatic,
            listening: state.presence.is_some(),
            devices: paired.collect(),
            invitation: state.invitation.shown(),
            activity: state.activity.clone(),
        }
    }
}

impl State {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            activity: SyncActivity::Idle,
            invitation: Invitation::NONE,
            presence: None,
            window_ends: None,
            unanswered: SyncFailure::NotListening,
            has_timekeeper: false,
            plans: BTreeMap::new(),
            announced: Vec::new(),
            sessions: Vec::new(),
            moved: BTreeMap::new(),
            epoch: 0,
            serial: 0,
        }
    }

    pub fn fail(&mut self, cause: SyncFailure) {
        self.activity = SyncActivity::Failed { cause };
    }

    /// Whether the player has tapped and has yet to hear of anyone.
    pub fn is_seeking(&self) -> bool {
        matches!(self.activity, SyncActivity::Connecting | SyncActivity::Waiting)
    }

    pub fn is_syncing(&self) -> bool {
        matches!(self.activity, SyncActivity::Syncing { .. })
    }

    /// Ends sessions at once. Taken off the list, they report nothing.
    pub fn hang_up(&mut self, with: impl Fn(PublicKey) -> bool) {
        for session in self.sessions.extract_if(.., |session| with(session.peer)) {
            let _ = session.connection.shutdown(Shutdown::Both);
        }
        if self.sessions.is_empty() && self.is_syncing() {
            self.activity = SyncActivity::Idle;
        }
    }
}
