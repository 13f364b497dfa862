//! What a node's tasks share: the host's parts, and the state behind its lock.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicUsize, Ordering},
};

use crate::{
    config::Config,
    devices::{DeviceStore, PrivateKey},
    host::{Host, Network, Observer, Playmate, Replica},
    meeting::Meeting,
    protocol::{PairedDevice, Reach, SyncStatus},
    state::State,
};

pub struct Context {
    pub config: Config,
    pub replica: Box<dyn Replica>,
    pub network: Box<dyn Network>,
    pub playmate: Playmate,
    observer: Observer,
    /// Never locked while saving, merging or calling a peer, which can all take long.
    state: Mutex<State>,
    connections: AtomicUsize,
}

impl Context {
    pub fn new(config: Config, Host { replica, keys, network, observer, playmate }: Host) -> Self {
        let state = Mutex::new(State::new(DeviceStore::open(keys)));
        Self {
            config,
            replica,
            network,
            playmate,
            observer,
            state,
            connections: AtomicUsize::new(0),
        }
    }

    /// Ignores poisoning: a panic in one session must not end sync until the next launch.
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, and tells the observer under the same lock so that it hears in order.
    pub fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.lock();
        let result = change(&mut state);
        self.publish(&mut state);
        result
    }

    /// Tells the observer and the scheduler that the state has changed.
    pub fn publish(&self, state: &mut State) {
        state.serial += 1;
        (self.observer)(&self.status(state));
        self.network.wake();
    }

    pub fn spawn(self: &Arc<Self>, work: impl AsyncFnOnce(Arc<Self>) + Send + 'static) {
        let context = Arc::clone(self);
        self.network.spawn(Box::new(move || Box::pin(work(context))));
    }

    /// A new id for a connection.
    pub fn new_id(&self) -> usize {
        self.connections.fetch_add(1, Ordering::Relaxed)
    }

    pub fn own_key(&self) -> PrivateKey {
        self.lock().store.get().private_key.clone()
    }

    /// Plans a sync if that is automatic, with a browser that is connected, and where one is under way
    /// that may have missed the change.
    pub fn progress_changed(&self) {
        let mut state = self.lock();
        let automatic = state.store.get().automatic;
        let mut syncing = Vec::from_iter(state.sessions.iter().map(|session| session.peer));
        syncing.extend(state.lines.keys().filter(|peer| state.is_met(**peer)));
        if automatic || !syncing.is_empty() {
            state.plan_all(|peer, plan| {
                if automatic || syncing.contains(&peer) {
                    plan.call_in(self.config.timing.debounce);
                }
            });
            self.network.wake();
        }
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
            unsent: peer.shared_games.map(|it| self.replica.finished_games().saturating_sub(it)),
            reach: match peer.endpoint {
                _ if state.is_met(peer.key) => Reach::Connected,
                None if !self.can_be_called() => Reach::NewCodes,
                _ => Reach::Call,
            },
        });
        SyncStatus {
            serial: state.serial,
            name: self.own_name(state),
            automatic: devices.automatic,
            listening: state.listening.is_some(),
            is_browser: !self.can_be_called(),
            devices: paired.collect(),
            invitation: state.meeting.as_ref().map_or(state.invitation.shown(), Meeting::shown),
            activity: state.activity.clone(),
            pairings: state.pairings,
            offered_settings: state.offered_settings.clone(),
        }
    }

    pub fn can_be_called(&self) -> bool {
        self.config.port.is_some()
    }
}
