//! The three ways to a trusted channel: joining by a code, calling a paired device, and answering.

use std::{
    net::{Ipv4Addr, SocketAddrV4, TcpStream},
    thread,
    time::{Duration, Instant},
};

use snow::HandshakeState;

use crate::{
    Code, Result, SyncActivity,
    SyncFailure::{self, *},
    channel::Channel,
    devices::{PrivateKey, PublicKey},
    handshake::{self, Opening},
    lock, network,
    session::{self, Meeting},
    state::Shared,
    wire::Wire,
};

/// Apple's systems fail an app's first call while they ask the player whether to allow it.
const PERMISSION_PROMPT: Duration =
    Duration::from_secs(if cfg!(target_vendor = "apple") { 15 } else { 0 });

pub fn join(shared: &Shared, code: &Code, epoch: u64) {
    let own = own_key(shared);
    let began = Instant::now();
    let reached = loop {
        let pair = |wire: &mut Wire| handshake::call_to_pair(wire, &own, code.secret());
        match reach(shared, &code.addresses(), pair) {
            Err(Permission) if began.elapsed() < PERMISSION_PROMPT => {
                thread::sleep(Duration::from_secs(1));
            }
            reached => break reached,
        }
    };
    let met = reached.and_then(|(channel, ip)| {
        session::run(shared, channel, Meeting { ip, epoch, is_caller: true, is_pairing: true })
    });
    if let Err(cause) = met {
        shared.update(|state| (state.epoch == epoch).then(|| state.fail(cause)));
    }
}

/// Tries the device's last address, and then wherever an app has announced itself.
pub fn paired(shared: &Shared, peer: PublicKey, epoch: u64) {
    let own = own_key(shared);
    let addresses: Vec<_> = {
        let state = lock(&shared.state);
        let last = state.store.get().peer(peer).map(|peer| peer.address);
        let others = state.announced.iter().copied().filter(|address| Some(*address) != last);
        last.into_iter().chain(others).collect()
    };
    let reached = reach(shared, &addresses, |wire| handshake::call_paired(wire, &own, &peer));
    let met = reached.and_then(|(channel, ip)| {
        session::run(shared, channel, Meeting { ip, epoch, is_caller: true, is_pairing: false })
    });
    shared.update(|state| {
        let Some(plan) = state.plans.get_mut(&peer) else { return };
        plan.is_calling = false;
        let Err(cause) = met else { return };
        plan.back_off(shared.config.timing.retry);
        let may_yet_call = matches!(cause, NotListening | Unreachable | OtherNetwork);
        match cause {
            _ if state.epoch != epoch => {}
            _ if state.is_seeking() && may_yet_call => {
                (state.activity, state.unanswered) = (SyncActivity::Waiting, cause);
            }
            _ if state.is_seeking() => state.fail(cause),
            // That a device is away is no news to automatic sync, but these will not pass.
            OlderPeer | NewerPeer => state.fail(cause),
            _ => {}
        }
    });
}

/// Until a caller has proved itself, it changes nothing but the count of tries at an open code.
pub fn answer(shared: &Shared, stream: TcpStream, ip: Ipv4Addr) {
    let own = own_key(shared);
    let epoch = lock(&shared.state).epoch;
    let mut wire = Wire::new(stream, shared.config.timing.handshake);
    let is_paired = |peer| lock(&shared.state).store.get().peer(peer).is_some();
    let admitted = handshake::opening(&mut wire).and_then(|opening| match opening {
        Opening::Pair(message) => Ok((admit_guest(shared, &mut wire, &own, &message)?, true)),
        Opening::Return(message) => {
            Ok((handshake::answer_paired(&mut wire, &own, &message, is_paired)?, false))
        }
    });
    match admitted {
        Ok((noise, is_pairing)) => {
            let meeting = Meeting { ip, epoch, is_caller: false, is_pairing };
            let met = Channel::new(wire, noise, shared.config.timing)
                .and_then(|channel| session::run(shared, channel, meeting));
            if let (Err(cause), true) = (met, is_pairing) {
                shared.update(|state| (state.epoch == epoch).then(|| state.fail(cause)));
            }
        }
        Err(cause) => handshake::refuse(&mut wire, cause),
    }
}

fn admit_guest(
    shared: &Shared,
    wire: &mut Wire,
    own: &PrivateKey,
    opening: &[u8],
) -> Result<HandshakeState> {
    let code = lock(&shared.state).invitation.begin_try()?;
    let tried = handshake::answer_to_pair(wire, own, code.secret(), opening);
    shared.update(|state| match tried {
        Ok(noise) => state.invitation.spend(&code).map(|()| noise),
        Err(_) if state.invitation.fail_try(&code) => {
            state.fail(Voided);
            Err(Voided)
        }
        Err(cause) => Err(cause),
    })
}

/// The first address at which the handshake succeeds. A failure is that of the first and likeliest
/// address, unless a device at another gave its verdict on a code.
fn reach(
    shared: &Shared,
    addresses: &[SocketAddrV4],
    shake: impl Fn(&mut Wire) -> Result<HandshakeState>,
) -> Result<(Channel, Ipv4Addr)> {
    let timing = shared.config.timing;
    let mut first_cause: Option<SyncFailure> = None;
    for address in addresses {
        let reached = network::call(*address).and_then(|stream| {
            let mut wire = Wire::new(stream, timing.handshake);
            let noise = shake(&mut wire)?;
            Channel::new(wire, noise, timing)
        });
        match reached {
            Ok(channel) => return Ok((channel, *address.ip())),
            Err(cause @ (WrongCode | Expired | Voided)) => return Err(cause),
            Err(cause) => first_cause = first_cause.or(Some(cause)),
        }
    }
    Err(first_cause.unwrap_or(NotPaired))
}

fn own_key(shared: &Shared) -> PrivateKey {
    lock(&shared.state).store.get().private_key.clone()
}
