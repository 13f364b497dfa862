//! Everything about a node that changes.

use std::{
    collections::BTreeMap,
    net::{Shutdown, SocketAddrV4, TcpStream},
    time::Instant,
};

#[cfg(not(target_os = "ios"))]
use crate::discovery::Discovery;
use crate::{
    call_plan::CallPlan,
    devices::{DeviceStore, PublicKey},
    exchange::Transferred,
    invitation::Invitation,
    listener::Listener,
    protocol::{SyncActivity, SyncFailure},
};

pub struct State {
    pub store: DeviceStore,
    pub activity: SyncActivity,
    pub invitation: Invitation,
    /// `Some` while this device listens.
    pub sockets: Option<Sockets>,
    /// When the listening that a tap began is over.
    pub listen_until: Option<Instant>,
    /// What to report if no device has been reached by then.
    pub no_answer_cause: SyncFailure,
    pub is_scheduler_running: bool,
    pub plans: BTreeMap<PublicKey, CallPlan>,
    /// Where apps have announced themselves by mDNS, the latest first.
    pub announced: Vec<SocketAddrV4>,
    pub sessions: Vec<Session>,
    /// For each peer, the sum over its sessions that overlap in time. The player sees them as one.
    pub transferred: BTreeMap<PublicKey, Transferred>,
    /// How often the player has stopped sync. A call that began before the last stop is dropped.
    pub stop_count: u64,
    /// Counts the statuses published.
    pub serial: u64,
}

/// Dropping this closes the port and ends the announcement.
pub struct Sockets {
    pub listener: Listener,
    #[cfg(not(target_os = "ios"))]
    pub _discovery: Option<Discovery>,
}

/// A sync that is under way.
pub struct Session {
    pub id: u64,
    pub peer: PublicKey,
    pub connection: TcpStream,
    /// Another session with the same peer has succeeded, so a failure of this one does not matter.
    pub is_redundant: bool,
}

impl State {
    pub fn new(store: DeviceStore) -> Self {
        Self {
            store,
            activity: SyncActivity::Idle,
            invitation: Invitation::NONE,
            sockets: None,
            listen_until: None,
            no_answer_cause: SyncFailure::NotListening,
            is_scheduler_running: false,
            plans: BTreeMap::new(),
            announced: Vec::new(),
            sessions: Vec::new(),
            transferred: BTreeMap::new(),
            stop_count: 0,
            serial: 0,
        }
    }

    pub fn fail(&mut self, cause: SyncFailure) {
        self.activity = SyncActivity::Failed { cause };
    }

    /// Whether the player has started a sync, and no device has answered yet.
    pub fn is_waiting_for_peer(&self) -> bool {
        matches!(self.activity, SyncActivity::Connecting | SyncActivity::Waiting)
    }

    pub fn is_syncing(&self) -> bool {
        matches!(self.activity, SyncActivity::Syncing { .. })
    }

    /// Ends sessions at once. A session that is no longer in the list reports no failure.
    pub fn end_sessions(&mut self, with: impl Fn(PublicKey) -> bool) {
        for session in self.sessions.extract_if(.., |session| with(session.peer)) {
            let _ = session.connection.shutdown(Shutdown::Both);
        }
        if self.sessions.is_empty() && self.is_syncing() {
            self.activity = SyncActivity::Idle;
        }
    }

    pub fn plan(&mut self, peer: PublicKey) -> &mut CallPlan {
        self.plans.entry(peer).or_default()
    }

    pub fn plan_all(&mut self, change: impl Fn(PublicKey, &mut CallPlan)) {
        for peer in &self.store.get().paired {
            change(peer.key, self.plans.entry(peer.key).or_default());
        }
    }

    pub fn stop_listening_if_unwanted(&mut self) {
        if self.listen_until.is_none() && !self.store.get().automatic {
            self.sockets = None;
            self.announced.clear();
            self.plans.values_mut().for_each(CallPlan::cancel);
        }
    }
}
