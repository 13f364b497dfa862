//! The ways to start a session: joining by a code, meeting a browser, calling a paired device, and
//! answering.

use async_trait::async_trait;
use snow::HandshakeState;
use web_time::Instant;

use crate::{
    card::Card,
    channel::Channel,
    code::Code,
    context::Context,
    devices::{PrivateKey, PublicKey},
    endpoint::Endpoint,
    handshake::{self, Opening},
    host::Answerer,
    line,
    protocol::{
        Result, SyncActivity,
        SyncFailure::{self, *},
    },
    session::{self, CallInfo, Cause},
    wire::{TimedWire, Wire},
};

pub async fn join(context: &Context, code: &Code, stop_count: u64) {
    let (own, pairings) = (own_key(context), context.lock().pairings);
    let pair = async |wire: &mut _| handshake::call_to_pair(wire, &own, code.secret()).await;
    let endpoints = Vec::from_iter(code.addresses().into_iter().map(Endpoint::Lan));
    let call = CallInfo { id: context.new_id(), stop_count, is_caller: true, cause: Cause::Code };
    let report = |cause| {
        // Two apps that read each other's codes at once pair by the first call, and refuse the second.
        if context.lock().pairings == pairings {
            report_pairing_failure(context, cause, stop_count);
        }
    };
    let channel = connect(context, &endpoints, pair, report).await;
    sync_and_keep(context, channel, call).await.unwrap_or_else(report);
}

/// Pairs over a connection that two browsers have opened. The secret is that of the one that answers.
pub async fn meet(
    context: &Context,
    wire: Box<dyn Wire>,
    own: &Card,
    theirs: &Card,
    stop_count: u64,
) {
    let (key, mut wire) = (own_key(context), for_handshake(context, wire));
    let is_caller = own.calls(theirs);
    let channel = async {
        let noise = if is_caller {
            handshake::call_to_pair(&mut wire, &key, theirs.secret).await?
        } else if let Opening::Pair(message) = handshake::opening(&mut wire).await? {
            handshake::answer_to_pair(&mut wire, &key, own.secret, &message).await?
        } else {
            return Err(BadData);
        };
        Channel::new(wire, noise, context.config.timing)
    };
    let call = CallInfo { id: context.new_id(), stop_count, is_caller, cause: Cause::Meeting };
    if let Err(cause) = sync_and_keep(context, channel.await, call).await {
        report_pairing_failure(context, cause, stop_count);
    }
}

/// Fails only if the first session could not begin.
async fn sync_and_keep(context: &Context, channel: Result<Channel>, call: CallInfo) -> Result<()> {
    let mut channel = channel?;
    session::run(context, &mut channel, call).await?;
    line::keep(context, channel, call).await;
    Ok(())
}

/// Tries the device's last endpoint, and then wherever an app has announced itself.
pub async fn call_paired(context: &Context, peer: PublicKey, stop_count: u64) {
    let own = own_key(context);
    let endpoints: Vec<_> = {
        let state = context.lock();
        let last = state.store.get().peer(peer).and_then(|peer| peer.endpoint);
        let others = state.announced.iter().copied().filter(|other| Some(*other) != last);
        last.into_iter().chain(others).collect()
    };
    let greet = async |wire: &mut _| handshake::call_paired(wire, &own, &peer).await;
    let synced = async {
        let mut channel = connect(context, &endpoints, greet, drop).await?;
        let id = context.new_id();
        let call = CallInfo { id, stop_count, is_caller: true, cause: Cause::Keys };
        session::run(context, &mut channel, call).await.map(|()| (channel, call))
    };
    let synced = synced.await;
    end_call(context, peer, synced.as_ref().err().copied(), stop_count);
    if let Ok((channel, call)) = synced {
        line::keep(context, channel, call).await;
    }
}

fn end_call(context: &Context, peer: PublicKey, failure: Option<SyncFailure>, stop_count: u64) {
    context.update(|state| {
        // A browser cannot be called when the other device becomes ready, so it retries without
        // backing off.
        let must_keep_trying = state.is_waiting_for_peer() && !context.can_be_called();
        let Some(plan) = state.plans.get_mut(&peer) else { return };
        plan.end_call();
        let Some(cause) = failure else { return };
        if must_keep_trying {
            plan.reset_back_off();
        }
        plan.back_off(&context.config.timing);
        let may_start_later = matches!(cause, NotListening | Unreachable | OtherNetwork | NoAnswer);
        match cause {
            _ if state.stop_count != stop_count => {}
            _ if state.is_waiting_for_peer() && may_start_later => {
                (state.activity, state.no_answer_cause) = (SyncActivity::Waiting, cause);
            }
            _ if state.is_waiting_for_peer() => state.fail(cause),
            // Automatic sync retries quietly, but these two need the player to update an app.
            OlderPeer | NewerPeer => state.fail(cause),
            _ => {}
        }
    });
}

#[async_trait(?Send)]
impl Answerer for Context {
    async fn answer(&self, wire: Box<dyn Wire>) {
        answer(self, wire).await;
    }

    fn announced(&self, endpoint: Endpoint) {
        const MAX_ANNOUNCED: usize = 8;
        let mut state = self.lock();
        state.announced.retain(|known| *known != endpoint);
        state.announced.insert(0, endpoint);
        state.announced.truncate(MAX_ANNOUNCED);
        // It may be a paired device that did not answer. The delay turns a burst of announcements
        // into one call.
        state.plans.values_mut().for_each(|plan| plan.retry_within(self.config.timing.debounce));
        self.network.wake();
    }
}

/// Until the handshake succeeds, a caller can change nothing but the number of tries left for the
/// code.
async fn answer(context: &Context, wire: Box<dyn Wire>) {
    let stop_count = context.lock().stop_count;
    let mut wire = for_handshake(context, wire);
    let (noise, cause) = match admit(context, &mut wire).await {
        Ok(admitted) => admitted,
        Err(cause) => return handshake::refuse(&mut wire, cause).await,
    };
    let call = CallInfo { id: context.new_id(), stop_count, is_caller: false, cause };
    let synced = sync_and_keep(context, Channel::new(wire, noise, context.config.timing), call);
    if let (Err(failure), Cause::Code) = (synced.await, cause) {
        report_pairing_failure(context, failure, stop_count);
    }
}

async fn admit(context: &Context, wire: &mut TimedWire) -> Result<(HandshakeState, Cause)> {
    let own = own_key(context);
    let is_paired = |peer| context.lock().store.get().peer(peer).is_some();
    Ok(match handshake::opening(wire).await? {
        Opening::Pair(message) => {
            (answer_pairing(context, wire, &own, &message).await?, Cause::Code)
        }
        Opening::Return(message) => {
            (handshake::answer_paired(wire, &own, &message, is_paired).await?, Cause::Keys)
        }
    })
}

async fn answer_pairing(
    context: &Context,
    wire: &mut TimedWire,
    own: &PrivateKey,
    opening: &[u8],
) -> Result<HandshakeState> {
    let code = context.lock().invitation.begin_try()?;
    let tried = handshake::answer_to_pair(wire, own, code.secret(), opening).await;
    context.update(|state| match tried {
        Ok(noise) => state.invitation.spend(&code).map(|()| noise),
        Err(_) if state.invitation.fail_try(&code) => {
            state.fail(Voided);
            Err(Voided)
        }
        Err(cause) => Err(cause),
    })
}

fn report_pairing_failure(context: &Context, cause: SyncFailure, stop_count: u64) {
    context.update(|state| (state.stop_count == stop_count).then(|| state.fail(cause)));
}

/// Tries each endpoint until a handshake succeeds. If none does, the cause is that of the first and
/// likeliest endpoint, unless a device at another one refused the code. `on_slow` hears that cause
/// early if the endpoints left would keep the player waiting.
async fn connect(
    context: &Context,
    endpoints: &[Endpoint],
    run_handshake: impl AsyncFn(&mut TimedWire) -> Result<HandshakeState>,
    on_slow: impl Fn(SyncFailure),
) -> Result<Channel> {
    let slow_at = Instant::now() + context.config.timing.silence * 2 / 3;
    let mut first_cause: Option<SyncFailure> = None;
    for &endpoint in endpoints {
        first_cause.filter(|_| Instant::now() > slow_at).into_iter().for_each(&on_slow);
        let reached = async {
            if !endpoint.is_local() {
                return Err(OtherNetwork);
            }
            let mut wire = for_handshake(context, context.network.call(endpoint).await?);
            let noise = run_handshake(&mut wire).await?;
            Channel::new(wire, noise, context.config.timing)
        };
        match reached.await {
            Ok(channel) => return Ok(channel),
            Err(cause @ (WrongCode | Expired | Voided)) => return Err(cause),
            // A browser would wait for its player's permission again at each endpoint.
            Err(Permission) if !context.can_be_called() => return Err(Permission),
            Err(cause) => first_cause = first_cause.or(Some(cause)),
        }
    }
    Err(first_cause.unwrap_or(NoDevices))
}

fn for_handshake(context: &Context, inner: Box<dyn Wire>) -> TimedWire {
    TimedWire { inner, deadline: Instant::now() + context.config.timing.handshake }
}

fn own_key(context: &Context) -> PrivateKey {
    context.lock().store.get().private_key.clone()
}
