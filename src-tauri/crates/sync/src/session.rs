//! One sync over an authenticated channel, and what the player is told of it.
//!
//! If two devices call each other at once, both sessions run. Merging twice changes nothing, and
//! their reports are added up.

use std::{
    net::{Ipv4Addr, SocketAddrV4},
    panic::{AssertUnwindSafe, catch_unwind},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use crate::{
    channel::{Channel, Kind},
    context::Context,
    devices::{Peer, PublicKey, tidy_name},
    exchange::{Exchange, Transferred},
    protocol::{
        Result, SyncActivity,
        SyncFailure::{BadData, Internal, Interrupted, NotPaired},
    },
    state::{Session, State},
};

/// How the connection came about.
#[derive(Clone, Copy)]
pub struct CallInfo {
    pub ip: Ipv4Addr,
    /// [`State::stop_count`] when the call began.
    pub stop_count: u64,
    pub is_caller: bool,
    pub is_pairing: bool,
}

#[derive(Serialize, Deserialize)]
struct Hello {
    name: String,
    /// Where the sender listens.
    port: u16,
    /// A player asked for this sync, and waits to hear of it even if nothing differs.
    asked: bool,
}

/// Fails only if the session could not begin. A later failure goes straight into the state.
pub fn run(context: &Context, mut channel: Channel, call: CallInfo) -> Result<()> {
    let (id, peer) = (rand::random(), channel.peer);
    let begun = exchange_hellos(context, &mut channel, call, id);
    let mut is_shown = begun.inspect_err(|cause| channel.send_failure(*cause))?;
    let exchange = Exchange {
        channel: &mut channel,
        replica: &*context.replica,
        on_difference: &mut || {
            if !std::mem::replace(&mut is_shown, true) {
                context.update(|state| show_syncing(state, id));
            }
        },
    };
    let run_exchange = AssertUnwindSafe(|| {
        if call.is_caller { exchange.run_as_caller() } else { exchange.run_as_answerer() }
    });
    // Uncaught, a panic would leave the session in the list and its peer marked as being called.
    let outcome = catch_unwind(run_exchange).unwrap_or(Err(Internal));
    let outcome = outcome.inspect_err(|cause| channel.send_failure(*cause));
    context.update(|state| {
        let Some(session) = state.sessions.extract_if(.., |it| it.id == id).next() else { return };
        let is_last = !state.sessions.iter().any(|other| other.peer == peer);
        let recorded = outcome
            .and_then(|transferred| record_success(context, state, peer, transferred, is_shown));
        if let (Err(cause), true) = (recorded, is_last) {
            state.plan(peer).back_off(context.config.timing.retry);
            let is_worth_showing = !session.is_redundant && (is_shown || cause != Interrupted);
            if is_worth_showing || state.is_syncing() {
                state.fail(cause);
            }
        }
    });
    Ok(())
}

/// The caller sends first: someone who replays a recorded handshake cannot encrypt a hello. Returns
/// whether the player is shown the session.
fn exchange_hellos(
    context: &Context,
    channel: &mut Channel,
    call: CallInfo,
    id: u64,
) -> Result<bool> {
    let ours = {
        let state = context.lock();
        let port = state.store.get().port.unwrap_or(context.config.port);
        let asked = call.is_pairing || state.is_waiting_for_peer();
        Hello { name: context.own_name(&state), port, asked }
    };
    let our_bytes = serde_json::to_vec(&ours).map_err(|_| BadData)?;
    if call.is_caller {
        channel.send(Kind::Hello, &our_bytes)?;
    }
    let theirs = channel.receive(Kind::Hello)?;
    let theirs: Hello = serde_json::from_slice(&theirs).map_err(|_| BadData)?;
    channel.extend_deadline(context.config.timing.session);
    let (peer, connection) = (channel.peer, channel.wire.handle()?);
    let is_shown = ours.asked || theirs.asked;
    context.update(|state| {
        store_peer(state, peer, &theirs, call)?;
        if !state.sessions.iter().any(|other| other.peer == peer) {
            state.transferred.remove(&peer);
        }
        state.sessions.push(Session { id, peer, connection, is_redundant: false });
        // This session carries every change so far, so a planned call is not needed.
        state.plan(peer).cancel();
        if is_shown {
            show_syncing(state, id);
        }
        Ok(())
    })?;
    if !call.is_caller {
        // A failure here shows again at the exchange's first message, which reports it.
        let _ = channel.send(Kind::Hello, &our_bytes);
    }
    Ok(is_shown)
}

fn store_peer(state: &mut State, key: PublicKey, hello: &Hello, call: CallInfo) -> Result<()> {
    let name = tidy_name(&hello.name).unwrap_or_else(|| key.id());
    let address = SocketAddrV4::new(call.ip, hello.port);
    match state.store.get().peer(key) {
        _ if state.stop_count != call.stop_count => Err(Interrupted),
        None if !call.is_pairing => Err(NotPaired),
        Some(known) if known.name == name && known.address == address => Ok(()),
        _ => state.store.change(|devices| match devices.peer_mut(key) {
            Some(known) => (known.name, known.address) = (name, address),
            None => {
                devices.paired.push(Peer { key, name, alias: None, address, synced_unix_ms: None });
            }
        }),
    }
}

fn show_syncing(state: &mut State, id: u64) {
    let session = state.sessions.iter().find(|session| session.id == id);
    if let Some(peer) = session.and_then(|session| state.store.get().peer(session.peer)) {
        state.activity = SyncActivity::Syncing { device: peer.shown_name() };
    }
}

fn record_success(
    context: &Context,
    state: &mut State,
    key: PublicKey,
    transferred: Transferred,
    is_shown: bool,
) -> Result<()> {
    let unix_ms = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
    state.store.change(|devices| {
        if let Some(peer) = devices.peer_mut(key) {
            peer.synced_unix_ms = Some(unix_ms);
        }
    })?;
    state.plan(key).reset_back_off();
    state.sessions.iter_mut().for_each(|other| other.is_redundant |= other.peer == key);
    let new_items = transferred.added.games
        + transferred.added.under_way
        + transferred.added.levels
        + transferred.added.removed;
    if new_items > 0 && state.store.get().automatic {
        // Passes the new items on to the other devices. The sender is left out, or the two would
        // call each other for as long as one is played on.
        state.plan_all(|other, plan| {
            if other != key {
                plan.call_in(context.config.timing.debounce);
            }
        });
    }
    let is_shown = is_shown || state.is_waiting_for_peer() || state.is_syncing();
    let total = state.transferred.entry(key).or_default();
    total.added += transferred.added;
    total.sent.extend(transferred.sent);
    if is_shown && let Some(peer) = state.store.get().peer(key) {
        let (added, sent) = (total.added, total.sent.len());
        state.activity = SyncActivity::Done { device: peer.shown_name(), added, sent };
    }
    Ok(())
}
