//! Connections that a code has led to. Each becomes a first sync, or a friend's visit.

use snow::HandshakeState;

use crate::{
    card::Card,
    channel::Channel,
    code::Code,
    context::Context,
    devices::PrivateKey,
    dial::{dial, for_handshake},
    endpoint::Endpoint,
    guest,
    handshake::{self, Opening, Ticket},
    line,
    protocol::{
        Purpose, Result,
        SyncFailure::{self, BadData, OtherPurpose, Voided},
    },
    session::{self, CallInfo, Cause},
    wire::{TimedWire, Wire},
};

/// Calls the installed app whose code this is.
pub async fn join(context: &Context, code: &Code, purpose: Purpose, stop_count: u64) {
    let (key, ticket) = (key_for(context, purpose), Ticket { secret: code.secret(), purpose });
    let pair = async |wire: &mut _| handshake::call_to_pair(wire, &key, ticket).await;
    let endpoints = Vec::from_iter(code.addresses().into_iter().map(Endpoint::Lan));
    let call = CallInfo { id: context.new_id(), stop_count, is_caller: true, cause: Cause::Code };
    let report = reporter(context, stop_count);
    let channel = dial(context, &endpoints, pair, &report).await;
    carry_on(context, channel, purpose, call).await.unwrap_or_else(report);
}

/// Answers a caller who claims to know this app's code.
pub async fn answer(
    context: &Context,
    mut wire: TimedWire,
    purpose: Purpose,
    opening: &[u8],
    stop_count: u64,
) {
    let report = reporter(context, stop_count);
    let noise = match try_code(context, &mut wire, purpose, opening).await {
        Ok(noise) => noise,
        Err(cause) => return handshake::refuse(&mut wire, cause).await,
    };
    let call = CallInfo { id: context.new_id(), stop_count, is_caller: false, cause: Cause::Code };
    carry_on(context, Channel::new(wire, noise, context.config.timing), purpose, call)
        .await
        .unwrap_or_else(report);
}

async fn try_code(
    context: &Context,
    wire: &mut TimedWire,
    purpose: Purpose,
    opening: &[u8],
) -> Result<HandshakeState> {
    let code = context.lock().invitation.begin_try(purpose)?;
    let ticket = Ticket { secret: code.secret(), purpose };
    let tried = handshake::answer_to_pair(wire, &key_for(context, purpose), ticket, opening).await;
    context.update(|state| match tried {
        Ok(noise) => state.invitation.spend(&code).map(|()| noise),
        Err(_) if state.invitation.fail_try(&code) => {
            state.fail(Voided);
            Err(Voided)
        }
        Err(cause) => Err(cause),
    })
}

/// Takes a connection that two browsers have opened. The secret is that of the one that answers.
pub async fn meet(
    context: &Context,
    wire: Box<dyn Wire>,
    [own, theirs]: [&Card; 2],
    purpose: Purpose,
    stop_count: u64,
) {
    let (key, mut wire) = (key_for(context, purpose), for_handshake(context, wire));
    let (is_caller, report) = (own.calls(theirs), reporter(context, stop_count));
    let ticket = Ticket { secret: if is_caller { theirs.secret } else { own.secret }, purpose };
    let channel = async {
        let noise = if is_caller {
            handshake::call_to_pair(&mut wire, &key, ticket).await?
        } else {
            let Opening::Code(asked, message) = handshake::opening(&mut wire).await? else {
                return Err(BadData);
            };
            if asked != purpose {
                handshake::refuse(&mut wire, OtherPurpose).await;
                return Err(OtherPurpose);
            }
            handshake::answer_to_pair(&mut wire, &key, ticket, &message).await?
        };
        Channel::new(wire, noise, context.config.timing)
    };
    let call = CallInfo { id: context.new_id(), stop_count, is_caller, cause: Cause::Meeting };
    carry_on(context, channel.await, purpose, call).await.unwrap_or_else(report);
}

/// Fails only if the sync or the visit could not begin.
async fn carry_on(
    context: &Context,
    channel: Result<Channel>,
    purpose: Purpose,
    call: CallInfo,
) -> Result<()> {
    let mut channel = channel?;
    if purpose == Purpose::Friend {
        return guest::host(context, channel, call).await;
    }
    session::run(context, &mut channel, call).await?;
    line::keep(context, channel, call).await;
    Ok(())
}

/// A friend is shown a key that is used once, and so learns nothing of the one that sync uses.
fn key_for(context: &Context, purpose: Purpose) -> PrivateKey {
    match purpose {
        Purpose::Sync => context.own_key(),
        Purpose::Friend => PrivateKey(rand::random()),
    }
}

/// Shows a failure, unless another connection has succeeded meanwhile. Two apps that read each other's
/// codes at once pair by the first call, and refuse the second.
fn reporter(context: &Context, stop_count: u64) -> impl Fn(SyncFailure) {
    let counts = (stop_count, context.lock().pairings);
    move |cause| {
        context.update(|state| {
            ((state.stop_count, state.pairings) == counts).then(|| state.fail(cause))
        });
    }
}
