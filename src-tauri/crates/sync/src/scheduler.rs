//! When to listen and when to call. One thread sleeps until the next deadline, and ends when the
//! device stops listening.

use std::{net::Ipv4Addr, sync::Arc, thread, time::Instant};

#[cfg(not(target_os = "ios"))]
use crate::discovery::Discovery;
use crate::{
    call,
    call_plan::CallPlan,
    context::Context,
    invitation::Invitation,
    listener::Listener,
    protocol::{Result, SyncActivity, SyncFailure},
    state::{Sockets, State},
};

/// Listens, if this device does not already, and returns the port.
pub fn listen(context: &Arc<Context>, state: &mut State) -> Result<u16> {
    if let Some(sockets) = &state.sockets {
        return Ok(sockets.listener.port());
    }
    let devices = state.store.get();
    let expected = devices.port.filter(|_| !devices.paired.is_empty());
    let answerer = Arc::clone(context);
    let listener = Listener::open(
        context.config.only_address.unwrap_or(Ipv4Addr::UNSPECIFIED),
        expected.into_iter().chain([context.config.port]),
        move |stream, caller| call::answer(&answerer, stream, caller),
    )?;
    let port = listener.port();
    state.store.change(|devices| devices.port = Some(port))?;
    state.sockets = Some(Sockets {
        listener,
        #[cfg(not(target_os = "ios"))]
        _discovery: discover(context, port),
    });
    if !std::mem::replace(&mut state.is_scheduler_running, true) {
        let context = Arc::clone(context);
        thread::spawn(move || run(&context));
    }
    Ok(port)
}

#[cfg(not(target_os = "ios"))]
fn discover(context: &Arc<Context>, port: u16) -> Option<Discovery> {
    const MAX_ANNOUNCED: usize = 8;
    if context.config.only_address.is_some() {
        return None;
    }
    let context = Arc::clone(context);
    Discovery::start(port, move |address| {
        let mut state = context.lock();
        state.announced.retain(|known| *known != address);
        state.announced.insert(0, address);
        state.announced.truncate(MAX_ANNOUNCED);
        // It may be a device that was missed. The wait keeps many announcements from causing many calls.
        state.plans.values_mut().for_each(|plan| plan.retry_within(context.config.timing.debounce));
        context.wake_scheduler();
    })
}

fn run(context: &Arc<Context>) {
    let mut state = context.lock();
    loop {
        if expire(&mut state) {
            context.publish(&mut state);
        }
        if state.sockets.is_none() {
            state.is_scheduler_running = false;
            return;
        }
        place_calls(context, &mut state);
        let calls = state.plans.values().filter_map(CallPlan::next_call);
        let deadline = calls.chain(state.listen_until).chain(state.invitation.expires()).min();
        state = context.sleep(state, deadline);
    }
}

/// Ends the code and the listening if their time is up, and returns whether either was.
fn expire(state: &mut State) -> bool {
    let code_expired = is_due(state.invitation.expires());
    if code_expired {
        state.invitation = Invitation::NONE;
        if matches!(state.activity, SyncActivity::Idle) {
            state.fail(SyncFailure::Expired);
        }
    }
    let listening_ended = is_due(state.listen_until);
    if listening_ended {
        state.listen_until = None;
        state.stop_listening_if_unwanted();
        if state.is_waiting_for_peer() {
            state.fail(state.no_answer_cause);
        }
    }
    code_expired || listening_ended
}

fn place_calls(context: &Arc<Context>, state: &mut State) {
    let stop_count = state.stop_count;
    for (&peer, plan) in state.plans.iter_mut().filter(|(_, plan)| is_due(plan.next_call())) {
        plan.begin_call();
        let context = Arc::clone(context);
        thread::spawn(move || call::call_paired(&context, peer, stop_count));
    }
}

fn is_due(moment: Option<Instant>) -> bool {
    moment.is_some_and(|moment| moment <= Instant::now())
}
