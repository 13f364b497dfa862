//! What a node's threads share: the host's parts, and the state behind its lock.

use std::{
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use crate::{
    config::Config,
    devices::DeviceStore,
    protocol::{PairedDevice, SyncStatus},
    replica::Replica,
    state::State,
};

pub type Observer = Box<dyn Fn(&SyncStatus) + Send + Sync>;

pub struct Context {
    pub config: Config,
    pub replica: Box<dyn Replica>,
    observer: Observer,
    /// Never locked while using the replica or calling a peer, which can both take long.
    state: Mutex<State>,
    rescheduled: Condvar,
}

impl Context {
    pub fn new(config: Config, replica: Box<dyn Replica>, observer: Observer) -> Self {
        let state = Mutex::new(State::new(DeviceStore::open(config.folder.clone())));
        Self { config, replica, observer, state, rescheduled: Condvar::new() }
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
        self.wake_scheduler();
    }

    /// For when a deadline may have moved.
    pub fn wake_scheduler(&self) {
        self.rescheduled.notify_all();
    }

    /// Unlocks the state until the deadline, or until [`Context::wake_scheduler`] is called.
    pub fn sleep<'a>(
        &self,
        state: MutexGuard<'a, State>,
        deadline: Option<Instant>,
    ) -> MutexGuard<'a, State> {
        let Some(deadline) = deadline else {
            return self.rescheduled.wait(state).unwrap_or_else(PoisonError::into_inner);
        };
        let wait = deadline.saturating_duration_since(Instant::now());
        self.rescheduled.wait_timeout(state, wait).unwrap_or_else(PoisonError::into_inner).0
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
            listening: state.sockets.is_some(),
            devices: paired.collect(),
            invitation: state.invitation.shown(),
            activity: state.activity.clone(),
        }
    }
}
