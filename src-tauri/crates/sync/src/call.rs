//! Calls a paired device, and answers any call.

use async_trait::async_trait;

use crate::{
    channel::Channel,
    context::Context,
    devices::PublicKey,
    dial::{dial, for_handshake},
    endpoint::Endpoint,
    handshake::{self, Opening},
    host::Answerer,
    line, pairing,
    protocol::{
        SyncActivity,
        SyncFailure::{self, *},
    },
    session::{self, CallInfo, Cause},
    wire::Wire,
};

/// Tries the device's last endpoint, and then wherever an app has announced itself.
pub async fn call_paired(context: &Context, peer: PublicKey, stop_count: u64) {
    let own = context.own_key();
    let endpoints: Vec<_> = {
        let state = context.lock();
        let last = state.store.get().peer(peer).and_then(|peer| peer.endpoint);
        let others = state.announced.iter().copied().filter(|other| Some(*other) != last);
        last.into_iter().chain(others).collect()
    };
    let greet = async |wire: &mut _| handshake::call_paired(wire, &own, &peer).await;
    let synced = async {
        let mut channel = dial(context, &endpoints, greet, drop).await?;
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
    let is_paired = |peer| context.lock().store.get().peer(peer).is_some();
    let noise = match handshake::opening(&mut wire).await {
        Ok(Opening::Code(purpose, message)) => {
            return pairing::answer(context, wire, purpose, &message, stop_count).await;
        }
        Ok(Opening::Return(message)) => {
            handshake::answer_paired(&mut wire, &context.own_key(), &message, is_paired).await
        }
        Err(cause) => Err(cause),
    };
    let noise = match noise {
        Ok(noise) => noise,
        Err(cause) => return handshake::refuse(&mut wire, cause).await,
    };
    let call = CallInfo { id: context.new_id(), stop_count, is_caller: false, cause: Cause::Keys };
    if let Ok(mut channel) = Channel::new(wire, noise, context.config.timing)
        && session::run(context, &mut channel, call).await.is_ok()
    {
        line::keep(context, channel, call).await;
    }
}
