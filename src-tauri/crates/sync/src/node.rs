//! Carries out the player's commands. Each returns at once, and the observer hears what follows.

use std::sync::Arc;

use web_time::{Duration, Instant};

use crate::{
    card::Card,
    code::{Code, purpose_of},
    config::Config,
    context::Context,
    devices::tidy_name,
    host::Host,
    invitation::Invitation,
    meet, pairing,
    protocol::{Purpose, Result, SyncActivity, SyncCommand, SyncFailure, SyncStatus},
    scheduler::listen,
    state::State,
};

/// This device's end of sync. Dropping it ends every sync and stops listening.
pub struct Node(Arc<Context>);

impl Node {
    pub fn open(config: Config, host: Host) -> Self {
        Self(Arc::new(Context::new(config, host)))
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

    /// The app has something to send to the friend that it plays with.
    pub fn wake_guest(&self) {
        self.0.lock().guest.iter().for_each(|guest| guest.wire.wake());
    }

    /// The player has made progress, which may start a sync.
    pub fn progress_changed(&self) {
        self.0.progress_changed();
        let mut state = self.0.lock();
        let shares_games = state.store.get().paired.iter().any(|it| it.shared_games > Some(0));
        if shares_games && self.0.replica.finished_games() == 0 {
            // The progress was erased. If this fails, too few games count as unsent until the next sync.
            let _ = state.store.change(|devices| {
                devices.paired.iter_mut().for_each(|peer| peer.shared_games = Some(0));
            });
        }
    }

    /// Call it when the app starts or returns to the foreground. It reopens the sockets and
    /// connections, which a phone may have closed, and starts automatic sync if that is on.
    pub fn resume(&self) {
        let mut state = self.0.lock();
        let automatic = state.store.get().automatic;
        state.redial_idle_lines(Duration::ZERO);
        // A browser's visit goes through the listening socket.
        let has_guest = state.guest.is_some();
        if state.listening.take_if(|_| !has_guest).is_some() || automatic {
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
            SyncCommand::Invite { web_address, purpose } => {
                self.invite(state, web_address, purpose)
            }
            SyncCommand::Withdraw => {
                self.withdraw(state);
                Ok(())
            }
            SyncCommand::Join { code, purpose } => self.join(state, &code, purpose),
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

    fn invite(
        &self,
        state: &mut State,
        web_address: Option<String>,
        purpose: Purpose,
    ) -> Result<()> {
        // An earlier code must not outlive a failure here, since it may be for the other purpose.
        state.withdraw_code();
        state.guest.iter_mut().for_each(|guest| guest.hash = None);
        state.awaits_pairing = true;
        let lasts = self.0.config.timing.invitation;
        // Listening continues after the code expires, so that a late caller learns that it has
        // expired.
        let port = self.listen_for_a_while(state, lasts)?;
        if self.0.can_be_called() {
            let addresses = self.0.network.own_addresses()?;
            let code = Code::new(&addresses, port, rand::random()).ok_or(SyncFailure::NoNetwork)?;
            let expires = Instant::now() + lasts;
            state.invitation = Invitation::open(code, web_address.as_deref(), purpose, expires);
        } else {
            meet::begin(&self.0, state, web_address, purpose);
        }
        (state.activity, state.offered_settings) = (SyncActivity::Idle, None);
        Ok(())
    }

    fn withdraw(&self, state: &mut State) {
        if std::mem::take(&mut state.awaits_pairing) {
            state.stop_count += 1;
        }
        state.withdraw_code();
        let soon = Instant::now() + self.0.config.timing.listening;
        state.listen_until = state.listen_until.map(|until| until.min(soon));
        if matches!(state.activity, SyncActivity::Failed { .. } | SyncActivity::Connecting)
            && state.sessions.is_empty()
        {
            state.activity = SyncActivity::Idle;
        }
    }

    fn read_card(&self, state: &mut State, card: &Card) -> Result<()> {
        // The camera may see it again while the two are pairing, which uses up this device's code.
        if state.code_expires().is_none() && !matches!(state.activity, SyncActivity::Failed { .. })
        {
            return Ok(());
        }
        if self.0.can_be_called() {
            state.invitation.note_browser()?;
        } else {
            meet::read(&self.0, state, card)?;
        }
        state.activity = SyncActivity::Idle;
        Ok(())
    }

    /// This device's own code stays, since the other may be reading it at the same moment.
    fn join(&self, state: &mut State, text: &str, purpose: Purpose) -> Result<()> {
        if purpose_of(text).is_some_and(|theirs| theirs != purpose) {
            return Err(SyncFailure::OtherPurpose);
        }
        if let Some(card) = Card::find(text) {
            return self.read_card(state, &card?);
        }
        let code = Code::find(text).filter(|code| !state.invitation.is_for(code));
        let code = code.ok_or(SyncFailure::BadCode)?;
        self.listen_for_a_while(state, Duration::ZERO)?;
        // The code may come from a device that already has an open connection. Its next call is
        // delayed, because that would replace the pairing call and end it.
        state.redial_idle_lines(self.0.config.timing.handshake);
        (state.activity, state.awaits_pairing) = (SyncActivity::Connecting, true);
        let stop_count = state.stop_count;
        self.0
            .spawn(async move |context| pairing::join(&context, &code, purpose, stop_count).await);
        Ok(())
    }

    fn start(&self, state: &mut State) -> Result<()> {
        if state.store.get().paired.is_empty() {
            return Err(SyncFailure::NoDevices);
        }
        self.listen_for_a_while(state, Duration::ZERO)?;
        state.activity = SyncActivity::Connecting;
        if let Some(under_way) = state.sessions.first() {
            state.show_syncing(under_way.id);
        }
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
        self.0.network.own_addresses()?;
        let port = listen(&self.0, state)?;
        let ends = Instant::now() + self.0.config.timing.listening + longer;
        state.listen_until = state.code_expires().max(Some(ends));
        Ok(port)
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.0.update(|state| {
            stop(state);
            state.lines.clear();
            state.guest = None;
            state.listening = None;
        });
    }
}

fn stop(state: &mut State) {
    state.stop_count += 1;
    state.withdraw_code();
    state.lines.retain(|_, line| !line.is_meeting);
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
    state.lines.retain(|key, _| key.id() != id);
    state.end_sessions(|key| key.id() == id);
    if state.store.get().paired.is_empty() && state.is_waiting_for_peer() {
        state.activity = SyncActivity::Idle;
    }
    Ok(())
}
