//! Everything about a node that changes.

use std::collections::BTreeMap;

use ninelives_play::{Added, Settings};
use web_time::{Duration, Instant};

use crate::{
    call_plan::CallPlan,
    devices::{DeviceStore, PublicKey},
    endpoint::Endpoint,
    exchange::Transferred,
    host::Listening,
    invitation::Invitation,
    meeting::Meeting,
    protocol::{SyncActivity, SyncFailure},
    wire::WireHandle,
};

pub struct State {
    pub store: DeviceStore,
    pub activity: SyncActivity,
    /// An installed app's code.
    pub invitation: Invitation,
    /// A browser's code.
    pub meeting: Option<Meeting>,
    /// The tags of the cards that have led to a connection, and so are used up.
    pub met_cards: Vec<u32>,
    pub pairings: u64,
    /// The player has shown or read a code, and nothing has come of it yet.
    pub awaits_pairing: bool,
    pub guest: Option<Guest>,
    pub offered_settings: Option<Settings>,
    pub listening: Option<Listening>,
    /// When to stop listening after the player has started pairing or a sync.
    pub listen_until: Option<Instant>,
    /// What to report if no device has been reached by then.
    pub no_answer_cause: SyncFailure,
    pub is_scheduler_running: bool,
    pub plans: BTreeMap<PublicKey, CallPlan>,
    /// Where apps have announced themselves by mDNS, the latest first.
    pub announced: Vec<Endpoint>,
    pub sessions: Vec<Session>,
    pub lines: BTreeMap<PublicKey, Line>,
    /// For each peer, the sum over its sessions that overlap in time. The player sees them as one.
    pub transferred: BTreeMap<PublicKey, Transferred>,
    /// For each peer, when a sync last moved something, what it added, and how many items it sent.
    pub last_moved: BTreeMap<PublicKey, (Instant, Added, usize)>,
    /// How often the player has stopped sync. A call that began before the last stop is dropped.
    pub stop_count: u64,
    /// Counts the statuses published.
    pub serial: u64,
}

/// A connection that stays open between syncs, because one end cannot be called. Dropping it hangs up.
pub struct Line {
    pub id: usize,
    /// Neither end can call again, so it stays for as long as it works.
    pub is_meeting: bool,
    pub wire: Box<dyn WireHandle>,
}

impl Drop for Line {
    fn drop(&mut self) {
        self.wire.hang_up();
    }
}

/// The connection to a friend. Dropping it hangs up.
pub struct Guest {
    pub id: usize,
    /// Its channel's, until the player asks for a new code, whose connection then replaces it.
    pub hash: Option<Vec<u8>>,
    pub wire: Box<dyn WireHandle>,
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.wire.hang_up();
    }
}

/// A sync that is under way.
pub struct Session {
    /// The id of its connection.
    pub id: usize,
    pub peer: PublicKey,
    pub wire: Box<dyn WireHandle>,
    /// Another session with the same peer has succeeded, so a failure of this one does not matter.
    pub is_redundant: bool,
}

impl State {
    pub fn new(store: DeviceStore) -> Self {
        Self {
            store,
            activity: SyncActivity::Idle,
            invitation: Invitation::NONE,
            meeting: None,
            met_cards: Vec::new(),
            pairings: 0,
            awaits_pairing: false,
            guest: None,
            offered_settings: None,
            listening: None,
            listen_until: None,
            no_answer_cause: SyncFailure::NotListening,
            is_scheduler_running: false,
            plans: BTreeMap::new(),
            announced: Vec::new(),
            sessions: Vec::new(),
            lines: BTreeMap::new(),
            transferred: BTreeMap::new(),
            last_moved: BTreeMap::new(),
            stop_count: 0,
            serial: 0,
        }
    }

    pub fn fail(&mut self, cause: SyncFailure) {
        self.activity = SyncActivity::Failed { cause };
    }

    pub fn withdraw_code(&mut self) {
        (self.invitation, self.meeting) = (Invitation::NONE, None);
    }

    pub fn count_pairing(&mut self) {
        self.withdraw_code();
        (self.pairings, self.awaits_pairing) = (self.pairings + 1, false);
    }

    pub fn code_expires(&self) -> Option<Instant> {
        self.invitation.expires().or(self.meeting.as_ref().map(|meeting| meeting.expires))
    }

    pub fn is_met(&self, peer: PublicKey) -> bool {
        self.lines.get(&peer).is_some_and(|line| line.is_meeting)
    }

    /// Whether the player has started sync a moment ago, or has made it automatic.
    pub fn is_started(&self) -> bool {
        self.listen_until.is_some() || self.store.get().automatic
    }

    /// Whether the player has started a sync, and no device has answered yet.
    pub fn is_waiting_for_peer(&self) -> bool {
        matches!(self.activity, SyncActivity::Connecting | SyncActivity::Waiting)
    }

    pub fn is_syncing(&self) -> bool {
        matches!(self.activity, SyncActivity::Syncing { .. })
    }

    pub fn show_syncing(&mut self, id: usize) {
        let session = self.sessions.iter().find(|session| session.id == id);
        if let Some(peer) = session.and_then(|session| self.store.get().peer(session.peer)) {
            self.activity = SyncActivity::Syncing { device: peer.shown_name() };
        }
    }

    pub fn has_session(&self, peer: PublicKey) -> bool {
        self.sessions.iter().any(|session| session.peer == peer)
    }

    pub fn is_line(&self, peer: PublicKey, connection: usize) -> bool {
        self.lines.get(&peer).is_some_and(|line| line.id == connection)
    }

    /// Hangs up the lines that no sync is using and a call can replace, and plans those calls.
    pub fn redial_idle_lines(&mut self, wait: Duration) {
        let is_idle = |_: &_, line: &mut Line| {
            !line.is_meeting && !self.sessions.iter().any(|it| it.id == line.id)
        };
        for (peer, _) in self.lines.extract_if(.., is_idle) {
            self.plans.entry(peer).or_default().call_in(wait);
        }
    }

    /// Ends sessions at once. A session that is no longer in the list reports no failure.
    pub fn end_sessions(&mut self, with: impl Fn(PublicKey) -> bool) {
        for session in self.sessions.extract_if(.., |session| with(session.peer)) {
            session.wire.hang_up();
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
        if self.is_started() {
            return;
        }
        self.lines.retain(|_, line| line.is_meeting);
        if self.lines.is_empty() && self.guest.is_none() {
            self.listening = None;
            self.announced.clear();
            self.plans.values_mut().for_each(CallPlan::cancel);
        }
    }
}
