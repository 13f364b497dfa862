//! Carries out the player's commands. Each returns at once, and the observer hears what follows.

use std::{
    sync::{Arc, Condvar, Mutex},
    thread,
    time::{Duration, Instant},
};

use crate::{
    Code, Config, Replica, Result, SyncActivity, SyncCommand, SyncFailure, SyncStatus, call,
    devices::{Store, tidy_name},
    invitation::Invitation,
    lock, network,
    schedule::listen,
    state::{Shared, State},
};

/// This device's end of sync. Dropping it hangs up and stops listening.
pub struct Node(Arc<Shared>);

impl Node {
    /// `observer` hears of every change, in order. It must not call the node.
    pub fn open(
        config: Config,
        replica: impl Replica + 'static,
        observer: impl Fn(&SyncStatus) + Send + Sync + 'static,
    ) -> Self {
        let state = Mutex::new(State::new(Store::open(config.folder.clone())));
        let (replica, observer) = (Box::new(replica), Box::new(observer));
        let shared = Shared { config, replica, observer, state, rescheduled: Condvar::new() };
        Self(Arc::new(shared))
    }

    pub fn handle(&self, command: SyncCommand) -> SyncStatus {
        let mut state = lock(&self.0.state);
        if !matches!(command, SyncCommand::Status) {
            if let Err(cause) = self.obey(&mut state, command) {
                state.fail(cause);
            }
            self.0.publish(&mut state);
        }
        self.0.status(&state)
    }

    /// Reports a failure that only the host can know of, such as a permission refused.
    pub fn refuse(&self, cause: SyncFailure) -> SyncStatus {
        self.0.update(|state| state.fail(cause));
        self.handle(SyncCommand::Status)
    }

    /// The player has made progress. Wakes no thread unless sync is automatic.
    pub fn progress_changed(&self) {
        let mut state = lock(&self.0.state);
        if state.store.get().automatic {
            state.plan_all(|_, plan| plan.call_in(self.0.config.timing.settle));
            self.0.rescheduled.notify_all();
        }
    }

    /// For when the app starts or is in front again, as a phone may have closed its sockets.
    /// Takes up automatic sync, if that is on.
    pub fn resume(&self) {
        let mut state = lock(&self.0.state);
        let automatic = state.store.get().automatic;
        if state.presence.take().is_some() || automatic {
            match listen(&self.0, &mut state) {
                Ok(_) if automatic => state.plan_all(|_, plan| plan.call_now()),
                Ok(_) => {}
                Err(cause) => state.fail(cause),
            }
            self.0.publish(&mut state);
        }
    }

    fn obey(&self, state: &mut State, command: SyncCommand) -> Result<()> {
        match command {
            SyncCommand::Status => Ok(()),
            SyncCommand::Invite => self.invite(state),
            SyncCommand::Join { code } => self.join(state, &code),
            SyncCommand::Start => self.start(state),
            SyncCommand::Stop => {
                stop(state);
                Ok(())
            }
            SyncCommand::Rename { id, name } => rename(state, id.as_deref(), &name),
            SyncCommand::Remove { id } => remove(state, &id),
            SyncCommand::Automatic { on } => self.set_automatic(state, on),
        }
    }

    fn invite(&self, state: &mut State) -> Result<()> {
        let lasts = self.0.config.timing.invitation;
        // The window outlasts the code, so that a latecomer is told why.
        let port = self.open_window(state, lasts)?;
        let only = self.0.config.only_address;
        let addresses = only.map_or_else(network::own_addresses, |only| vec![only]);
        let code = Code::new(&addresses, port, rand::random()).ok_or(SyncFailure::NoNetwork)?;
        state.invitation = Invitation::open(code, Instant::now() + lasts);
        state.activity = SyncActivity::Idle;
        Ok(())
    }

    fn join(&self, state: &mut State, text: &str) -> Result<()> {
        let code = Code::find(text).filter(|code| !state.invitation.is_for(code));
        let code = code.ok_or(SyncFailure::BadCode)?;
        self.open_window(state, Duration::ZERO)?;
        state.invitation = Invitation::NONE;
        state.activity = SyncActivity::Connecting;
        let (shared, epoch) = (Arc::clone(&self.0), state.epoch);
        thread::spawn(move || call::join(&shared, &code, epoch));
        Ok(())
    }

    fn start(&self, state: &mut State) -> Result<()> {
        if state.store.get().paired.is_empty() {
            return Err(SyncFailure::NoDevices);
        }
        self.open_window(state, Duration::ZERO)?;
        state.activity = SyncActivity::Connecting;
        state.plan_all(|_, plan| plan.call_now());
        Ok(())
    }

    fn set_automatic(&self, state: &mut State, on: bool) -> Result<()> {
        state.store.change(|devices| devices.automatic = on)?;
        if on {
            listen(&self.0, state)?;
            state.plan_all(|_, plan| plan.call_now());
        } else {
            state.plan_all(|_, plan| plan.cover());
            state.stop_listening_if_unwanted();
        }
        Ok(())
    }

    /// Listens for the usual window and `longer`, and returns the port.
    fn open_window(&self, state: &mut State, longer: Duration) -> Result<u16> {
        if self.0.config.only_address.is_none() && network::own_addresses().is_empty() {
            return Err(SyncFailure::NoNetwork);
        }
        let port = listen(&self.0, state)?;
        let ends = Instant::now() + self.0.config.timing.window + longer;
        state.window_ends = state.invitation.expires().max(Some(ends));
        Ok(port)
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.0.update(|state| {
            stop(state);
            state.presence = None;
        });
    }
}

fn stop(state: &mut State) {
    state.epoch += 1;
    state.invitation = Invitation::NONE;
    state.window_ends = None;
    state.activity = SyncActivity::Idle;
    state.hang_up(|_| true);
    state.stop_listening_if_unwanted();
}

fn rename(state: &mut State, id: Option<&str>, name: &str) -> Result<()> {
    state.store.change(|devices| match id {
        None => devices.name = tidy_name(name),
        Some(id) => {
            let named = devices.paired.iter_mut().filter(|peer| peer.key.id() == id);
            named.for_each(|peer| peer.alias = tidy_name(name));
        }
    })
}

fn remove(state: &mut State, id: &str) -> Result<()> {
    state.store.change(|devices| devices.paired.retain(|peer| peer.key.id() != id))?;
    state.plans.retain(|key, _| key.id() != id);
    state.hang_up(|key| key.id() == id);
    if state.store.get().paired.is_empty() && state.is_seeking() {
        state.activity = SyncActivity::Idle;
    }
    Ok(())
}
