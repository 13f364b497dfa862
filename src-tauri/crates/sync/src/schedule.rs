//! When to listen and when to call. One thread sleeps until the next deadline, and ends when the
//! device stops listening.

use std::{
    net::Ipv4Addr,
    sync::{Arc, PoisonError},
    thread,
    time::{Duration, Instant},
};

use crate::{
    Result, SyncActivity, SyncFailure, call,
    devices::PublicKey,
    invitation::Invitation,
    listener::Listener,
    lock,
    state::{Shared, State},
};

const MAX_DOUBLINGS: u32 = 6;

pub struct Presence {
    pub listener: Listener,
    #[cfg(not(target_os = "ios"))]
    _discovery: Option<crate::discovery::Discovery>,
}

/// The next call to one paired device.
#[derive(Default)]
pub struct Plan {
    due: Option<Instant>,
    failures: u32,
    pub is_calling: bool,
}

impl Plan {
    pub fn call_now(&mut self) {
        (self.due, self.failures) = (Some(Instant::now()), 0);
    }

    /// Leaves a planned call as it is, so that changes neither put it off nor undo a back-off.
    pub fn call_in(&mut self, wait: Duration) {
        self.due.get_or_insert(Instant::now() + wait);
    }

    pub fn back_off(&mut self, first_wait: Duration) {
        self.call_in(first_wait * (1 << self.failures.min(MAX_DOUBLINGS)));
        self.failures += 1;
    }

    /// A session is about to take stock, which covers every change so far.
    pub fn cover(&mut self) {
        self.due = None;
    }

    pub fn succeed(&mut self) {
        self.failures = 0;
    }

    fn next_call(&self) -> Option<Instant> {
        self.due.filter(|_| !self.is_calling)
    }
}

impl State {
    pub fn plan(&mut self, peer: PublicKey) -> &mut Plan {
        self.plans.entry(peer).or_default()
    }

    pub fn plan_all(&mut self, change: impl Fn(PublicKey, &mut Plan)) {
        for peer in &self.store.get().paired {
            change(peer.key, self.plans.entry(peer.key).or_default());
        }
    }

    pub fn stop_listening_if_unwanted(&mut self) {
        if self.window_ends.is_none() && !self.store.get().automatic {
            self.presence = None;
            self.announced.clear();
            self.plans.values_mut().for_each(Plan::cover);
        }
    }
}

/// Listens, if this device does not already, and returns the port.
pub fn listen(shared: &Arc<Shared>, state: &mut State) -> Result<u16> {
    if let Some(presence) = &state.presence {
        return Ok(presence.listener.port());
    }
    let devices = state.store.get();
    let expected = devices.port.filter(|_| !devices.paired.is_empty());
    let answerer = Arc::clone(shared);
    let listener = Listener::open(
        shared.config.only_address.unwrap_or(Ipv4Addr::UNSPECIFIED),
        expected.into_iter().chain([shared.config.port]),
        move |stream, caller| call::answer(&answerer, stream, caller),
    )?;
    let port = listener.port();
    state.store.change(|devices| devices.port = Some(port))?;
    state.presence = Some(Presence {
        listener,
        #[cfg(not(target_os = "ios"))]
        _discovery: discover(shared, port),
    });
    if !std::mem::replace(&mut state.has_timekeeper, true) {
        let shared = Arc::clone(shared);
        thread::spawn(move || keep_time(&shared));
    }
    Ok(port)
}

#[cfg(not(target_os = "ios"))]
fn discover(shared: &Arc<Shared>, port: u16) -> Option<crate::discovery::Discovery> {
    const MAX_ANNOUNCED: usize = 8;
    if shared.config.only_address.is_some() {
        return None;
    }
    let shared = Arc::clone(shared);
    crate::discovery::Discovery::start(port, move |address| {
        let mut state = lock(&shared.state);
        state.announced.retain(|known| *known != address);
        state.announced.insert(0, address);
        state.announced.truncate(MAX_ANNOUNCED);
        // Only a device that was missed is called, and not at once: announcements may be a flood.
        let soon = Instant::now() + shared.config.timing.settle;
        for plan in state.plans.values_mut().filter(|plan| plan.is_calling || plan.failures > 0) {
            plan.due = Some(plan.due.map_or(soon, |due| due.min(soon)));
        }
        shared.rescheduled.notify_all();
    })
}

fn keep_time(shared: &Arc<Shared>) {
    let mut state = lock(&shared.state);
    loop {
        if expire(&mut state) {
            shared.publish(&mut state);
        }
        if state.presence.is_none() {
            state.has_timekeeper = false;
            return;
        }
        place_calls(shared, &mut state);
        let calls = state.plans.values().filter_map(Plan::next_call);
        state = match calls.chain(state.window_ends).chain(state.invitation.expires()).min() {
            Some(next) => {
                let wait = next.saturating_duration_since(Instant::now());
                let woken = shared.rescheduled.wait_timeout(state, wait);
                woken.unwrap_or_else(PoisonError::into_inner).0
            }
            None => shared.rescheduled.wait(state).unwrap_or_else(PoisonError::into_inner),
        };
    }
}

/// Returns whether anything ran out.
fn expire(state: &mut State) -> bool {
    let code_expired = has_come(state.invitation.expires());
    if code_expired {
        state.invitation = Invitation::NONE;
        if matches!(state.activity, SyncActivity::Idle) {
            state.fail(SyncFailure::Expired);
        }
    }
    let window_ended = has_come(state.window_ends);
    if window_ended {
        state.window_ends = None;
        state.stop_listening_if_unwanted();
        if state.is_seeking() {
            state.fail(state.unanswered);
        }
    }
    code_expired || window_ended
}

fn place_calls(shared: &Arc<Shared>, state: &mut State) {
    let epoch = state.epoch;
    for (&peer, plan) in state.plans.iter_mut().filter(|(_, plan)| has_come(plan.next_call())) {
        (plan.due, plan.is_calling) = (None, true);
        let shared = Arc::clone(shared);
        thread::spawn(move || call::paired(&shared, peer, epoch));
    }
}

fn has_come(moment: Option<Instant>) -> bool {
    moment.is_some_and(|moment| moment <= Instant::now())
}
