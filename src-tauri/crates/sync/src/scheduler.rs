//! When to listen and when to call. One task sleeps until the next deadline, and ends when the
//! device stops listening.

use std::sync::Arc;

use web_time::Instant;

use crate::{
    address::NO_PORT,
    call,
    call_plan::CallPlan,
    context::Context,
    devices::PublicKey,
    host::Listening,
    protocol::{Result, SyncActivity, SyncFailure},
    state::State,
};

/// Listens, if this device does not already, and returns the port.
pub fn listen(context: &Arc<Context>, state: &mut State) -> Result<u16> {
    if let Some(listening) = &state.listening {
        return Ok(listening.port);
    }
    let devices = state.store.get();
    let expected = devices.port.filter(|_| !devices.paired.is_empty());
    let listening = match context.config.port {
        Some(usual) => {
            let ports = Vec::from_iter(expected.into_iter().chain([usual]));
            context.network.listen(&ports, context.clone())?
        }
        // A browser opens no socket. For it, listening means keeping its connections open.
        None => Listening { port: NO_PORT, sockets: Box::new(()) },
    };
    let port = listening.port;
    state.store.change(|devices| devices.port = Some(port))?;
    state.listening = Some(listening);
    if !std::mem::replace(&mut state.is_scheduler_running, true) {
        context.spawn(run);
    }
    Ok(port)
}

async fn run(context: Arc<Context>) {
    loop {
        let deadline = {
            let mut state = context.lock();
            if expire(&context, &mut state) {
                context.publish(&mut state);
            }
            if state.listening.is_none() {
                state.is_scheduler_running = false;
                return;
            }
            place_calls(&context, &mut state);
            let calls = state.plans.values().filter_map(CallPlan::next_call);
            calls.chain(state.listen_until).chain(state.code_expires()).min()
        };
        context.network.sleep(deadline).await;
    }
}

/// Ends the code and the listening if their time is up, and returns whether either was.
fn expire(context: &Context, state: &mut State) -> bool {
    let code_expired = is_due(state.code_expires());
    if code_expired {
        state.withdraw_code();
        if matches!(state.activity, SyncActivity::Idle | SyncActivity::Done { .. }) {
            state.fail(SyncFailure::Expired);
        }
    }
    // Stopping now would close a browser's connection in the middle of its sync.
    if is_due(state.listen_until) && !state.sessions.is_empty() {
        state.listen_until = Some(Instant::now() + context.config.timing.listening);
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
    let due = state.plans.iter().filter(|(_, plan)| is_due(plan.next_call()));
    for peer in Vec::from_iter(due.map(|(peer, _)| *peer)) {
        place_call(context, state, peer);
    }
}

fn place_call(context: &Arc<Context>, state: &mut State, peer: PublicKey) {
    state.plan(peer).cancel();
    let is_callable = state.store.get().peer(peer).is_some_and(|it| it.endpoint.is_some());
    if let Some(line) = state.lines.get(&peer) {
        line.wire.wake();
    } else if is_callable && state.is_started() {
        state.plan(peer).begin_call();
        let stop_count = state.stop_count;
        context.spawn(async move |context| call::call_paired(&context, peer, stop_count).await);
    }
    if !is_callable && !state.is_met(peer) && matches!(state.activity, SyncActivity::Connecting) {
        (state.activity, state.no_answer_cause) =
            (SyncActivity::Waiting, SyncFailure::NotListening);
        context.publish(state);
    }
}

fn is_due(moment: Option<Instant>) -> bool {
    moment.is_some_and(|moment| moment <= Instant::now())
}
