//! Carries out the player's commands. Each returns at once, and the observer hears what follows.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use crate::{
    call,
    code::Code,
    config::Config,
    context::Context,
    devices::tidy_name,
    invitation::Invitation,
    network,
    protocol::{Result, SyncActivity, SyncCommand, SyncFailure, SyncStatus},
    replica::Replica,
    scheduler::listen,
    state::State,
};

/// This device's end of sync. Dropping it ends every sync and stops listening.
pub struct Node(Arc<Context>);

impl Node {
    /// `observer` hears of every change, in order. It must not call the node.
    pub fn open(
        config: Config,
        replica: impl Replica + 'static,
        observer: impl Fn(&SyncStatus) + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(Context::new(config, Box::new(replica), Box::new(observer))))
    }

    pub fn handle(&self, command: SyncCommand) -> SyncStatus {
        let mut state = self.0.lock();
        if !matches!(command, SyncCommand::Status) {
            if let Err(cause) = self.run_command(&mut state, command) {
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
        let mut state = self.0.lock();
        if state.store.get().automatic {
            state.plan_all(|_, plan| plan.call_in(self.0.config.timing.debounce));
            self.0.wake_scheduler();
        }
    }

    /// Call it when the app starts or returns to the foreground. It opens the sockets again, which a
    /// phone may have closed, and starts automatic sync if that is on.
    pub fn resume(&self) {
        let mut state = self.0.lock();
        let automatic = state.store.get().automatic;
        if state.sockets.take().is_some() || automatic {
            match listen(&self.0, &mut state) {
                Ok(_) if automatic => state.plan_all(|_, plan| plan.call_now()),
                Ok(_) => {}
                Err(cause) => state.fail(cause),
            }
            self.0.publish(&mut state);
        }
    }

    fn run_command(&self, state: &mut State, command: SyncCommand) -> Result<()> {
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
        // Listening goes on after the code expires, so that a late caller is told that it has.
        let port = self.listen_for_a_while(state, lasts)?;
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
        self.listen_for_a_while(state, Duration::ZERO)?;
        state.invitation = Invitation::NONE;
        state.activity = SyncActivity::Connecting;
        let (context, stop_count) = (Arc::clone(&self.0), state.stop_count);
        thread::spawn(move || call::join(&context, &code, stop_count));
        Ok(())
    }

    fn start(&self, state: &mut State) -> Result<()> {
        if state.store.get().paired.is_empty() {
            return Err(SyncFailure::NoDevices);
        }
        self.listen_for_a_while(state, Duration::ZERO)?;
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
            state.plan_all(|_, plan| plan.cancel());
            state.stop_listening_if_unwanted();
        }
        Ok(())
    }

    /// Listens for the usual time plus `longer`, and returns the port.
    fn listen_for_a_while(&self, state: &mut State, longer: Duration) -> Result<u16> {
        if self.0.config.only_address.is_none() && network::own_addresses().is_empty() {
            return Err(SyncFailure::NoNetwork);
        }
        let port = listen(&self.0, state)?;
        let ends = Instant::now() + self.0.config.timing.listening + longer;
        state.listen_until = state.invitation.expires().max(Some(ends));
        Ok(port)
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.0.update(|state| {
            stop(state);
            state.sockets = None;
        });
    }
}

fn stop(state: &mut State) {
    state.stop_count += 1;
    state.invitation = Invitation::NONE;
    state.listen_until = None;
    state.activity = SyncActivity::Idle;
    state.end_sessions(|_| true);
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
    state.end_sessions(|key| key.id() == id);
    if state.store.get().paired.is_empty() && state.is_waiting_for_peer() {
        state.activity = SyncActivity::Idle;
    }
    Ok(())
}
