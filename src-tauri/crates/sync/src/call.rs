//! The three ways to start a session: joining by a code, calling a paired device, and answering.

use std::{
    net::{Ipv4Addr, SocketAddrV4, TcpStream},
    thread,
    time::{Duration, Instant},
};

use snow::HandshakeState;

use crate::{
    channel::Channel,
    code::Code,
    context::Context,
    devices::{PrivateKey, PublicKey},
    handshake::{self, Opening},
    network,
    protocol::{
        Result, SyncActivity,
        SyncFailure::{self, *},
    },
    session::{self, CallInfo},
    wire::Wire,
};

/// Apple's systems fail an app's first call while they ask the player whether to allow it.
const PERMISSION_PROMPT: Duration =
    Duration::from_secs(if cfg!(target_vendor = "apple") { 15 } else { 0 });

pub fn join(context: &Context, code: &Code, stop_count: u64) {
    let own = own_key(context);
    let began = Instant::now();
    let reached = loop {
        let pair = |wire: &mut Wire| handshake::call_to_pair(wire, &own, code.secret());
        match connect(context, &code.addresses(), pair) {
            Err(Permission) if began.elapsed() < PERMISSION_PROMPT => {
                thread::sleep(Duration::from_secs(1));
            }
            reached => break reached,
        }
    };
    let result = reached.and_then(|(channel, ip)| {
        session::run(
            context,
            channel,
            CallInfo { ip, stop_count, is_caller: true, is_pairing: true },
        )
    });
    if let Err(cause) = result {
        context.update(|state| (state.stop_count == stop_count).then(|| state.fail(cause)));
    }
}

/// Tries the device's last address, and then wherever an app has announced itself.
pub fn call_paired(context: &Context, peer: PublicKey, stop_count: u64) {
    let own = own_key(context);
    let addresses: Vec<_> = {
        let state = context.lock();
        let last = state.store.get().peer(peer).map(|peer| peer.address);
        let others = state.announced.iter().copied().filter(|address| Some(*address) != last);
        last.into_iter().chain(others).collect()
    };
    let reached = connect(context, &addresses, |wire| handshake::call_paired(wire, &own, &peer));
    let result = reached.and_then(|(channel, ip)| {
        session::run(
            context,
            channel,
            CallInfo { ip, stop_count, is_caller: true, is_pairing: false },
        )
    });
    context.update(|state| {
        let Some(plan) = state.plans.get_mut(&peer) else { return };
        plan.end_call();
        let Err(cause) = result else { return };
        plan.back_off(context.config.timing.retry);
        let may_call_us = matches!(cause, NotListening | Unreachable | OtherNetwork);
        match cause {
            _ if state.stop_count != stop_count => {}
            _ if state.is_waiting_for_peer() && may_call_us => {
                (state.activity, state.no_answer_cause) = (SyncActivity::Waiting, cause);
            }
            _ if state.is_waiting_for_peer() => state.fail(cause),
            // Automatic sync retries quietly, but these two need the player to update an app.
            OlderPeer | NewerPeer => state.fail(cause),
            _ => {}
        }
    });
}

/// Until the handshake succeeds, a caller can change nothing but the count of tries at the code.
pub fn answer(context: &Context, stream: TcpStream, ip: Ipv4Addr) {
    let own = own_key(context);
    let stop_count = context.lock().stop_count;
    let mut wire = Wire::new(stream, context.config.timing.handshake);
    let is_paired = |peer| context.lock().store.get().peer(peer).is_some();
    let admitted = handshake::opening(&mut wire).and_then(|opening| match opening {
        Opening::Pair(message) => Ok((answer_pairing(context, &mut wire, &own, &message)?, true)),
        Opening::Return(message) => {
            Ok((handshake::answer_paired(&mut wire, &own, &message, is_paired)?, false))
        }
    });
    match admitted {
        Ok((noise, is_pairing)) => {
            let call = CallInfo { ip, stop_count, is_caller: false, is_pairing };
            let result = Channel::new(wire, noise, context.config.timing)
                .and_then(|channel| session::run(context, channel, call));
            if let (Err(cause), true) = (result, is_pairing) {
                context.update(|state| (state.stop_count == stop_count).then(|| state.fail(cause)));
            }
        }
        Err(cause) => handshake::refuse(&mut wire, cause),
    }
}

fn answer_pairing(
    context: &Context,
    wire: &mut Wire,
    own: &PrivateKey,
    opening: &[u8],
) -> Result<HandshakeState> {
    let code = context.lock().invitation.begin_try()?;
    let tried = handshake::answer_to_pair(wire, own, code.secret(), opening);
    context.update(|state| match tried {
        Ok(noise) => state.invitation.spend(&code).map(|()| noise),
        Err(_) if state.invitation.fail_try(&code) => {
            state.fail(Voided);
            Err(Voided)
        }
        Err(cause) => Err(cause),
    })
}

/// Tries each address until a handshake succeeds. If none does, the cause is that of the first and
/// likeliest address, unless a device at another one refused the code.
fn connect(
    context: &Context,
    addresses: &[SocketAddrV4],
    run_handshake: impl Fn(&mut Wire) -> Result<HandshakeState>,
) -> Result<(Channel, Ipv4Addr)> {
    let timing = context.config.timing;
    let mut first_cause: Option<SyncFailure> = None;
    for address in addresses {
        let reached = network::call(*address).and_then(|stream| {
            let mut wire = Wire::new(stream, timing.handshake);
            let noise = run_handshake(&mut wire)?;
            Channel::new(wire, noise, timing)
        });
        match reached {
            Ok(channel) => return Ok((channel, *address.ip())),
            Err(cause @ (WrongCode | Expired | Voided)) => return Err(cause),
            Err(cause) => first_cause = first_cause.or(Some(cause)),
        }
    }
    Err(first_cause.unwrap_or(NoDevices))
}

fn own_key(context: &Context) -> PrivateKey {
    context.lock().store.get().private_key.clone()
}
