//! One sync over a trusted channel, and what the player is told of it.
//!
//! If two devices call each other at once, both sessions run. Merging twice changes nothing, and
//! their reports are added up.

use std::{
    net::{Ipv4Addr, SocketAddrV4},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use crate::{
    Result, SyncActivity,
    SyncFailure::{BadData, Interrupted, NotPaired},
    channel::{Channel, Kind},
    devices::{Peer, PublicKey, tidy_name},
    exchange::{Exchange, Moved},
    lock,
    state::{Session, Shared, State},
};

#[derive(Clone, Copy)]
pub struct Meeting {
    pub ip: Ipv4Addr,
    pub epoch: u64,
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

/// Fails only if the session could not begin. Once it has, it makes its own report.
pub fn run(shared: &Shared, mut channel: Channel, meeting: Meeting) -> Result<()> {
    let (id, peer) = (rand::random(), channel.peer);
    let begun = greet(shared, &mut channel, meeting, id);
    let mut is_shown = begun.inspect_err(|cause| channel.send_failure(*cause))?;
    let exchange = Exchange {
        channel: &mut channel,
        replica: &*shared.replica,
        on_difference: &mut || {
            if !std::mem::replace(&mut is_shown, true) {
                shared.update(|state| show(state, id));
            }
        },
    };
    let outcome = if meeting.is_caller { exchange.lead() } else { exchange.follow() };
    let outcome = outcome.inspect_err(|cause| channel.send_failure(*cause));
    shared.update(|state| {
        let Some(session) = state.sessions.extract_if(.., |it| it.id == id).next() else { return };
        let is_last = !state.sessions.iter().any(|other| other.peer == peer);
        let concluded = outcome.and_then(|moved| conclude(shared, state, peer, moved, is_shown));
        if let (Err(cause), true) = (concluded, is_last) {
            state.plan(peer).back_off(shared.config.timing.retry);
            let is_news = !session.is_covered && (is_shown || cause != Interrupted);
            if is_news || state.is_syncing() {
                state.fail(cause);
            }
        }
    });
    Ok(())
}

/// The caller speaks first, which proves that its handshake was no recording. Returns whether the
/// player is shown the session.
fn greet(shared: &Shared, channel: &mut Channel, meeting: Meeting, id: u64) -> Result<bool> {
    let ours = {
        let state = lock(&shared.state);
        let port = state.store.get().port.unwrap_or(shared.config.port);
        let asked = meeting.is_pairing || state.is_seeking();
        Hello { name: shared.own_name(&state), port, asked }
    };
    let our_bytes = serde_json::to_vec(&ours).map_err(|_| BadData)?;
    if meeting.is_caller {
        channel.send(Kind::Hello, &our_bytes)?;
    }
    let theirs = channel.receive(Kind::Hello)?;
    let theirs: Hello = serde_json::from_slice(&theirs).map_err(|_| BadData)?;
    channel.trust(shared.config.timing.session);
    let (peer, connection) = (channel.peer, channel.wire.handle()?);
    let is_shown = ours.asked || theirs.asked;
    shared.update(|state| {
        remember(state, peer, &theirs, meeting)?;
        if !state.sessions.iter().any(|other| other.peer == peer) {
            state.moved.remove(&peer);
        }
        state.sessions.push(Session { id, peer, connection, is_covered: false });
        state.plan(peer).cover();
        if is_shown {
            show(state, id);
        }
        Ok(())
    })?;
    if !meeting.is_caller {
        // A failure here shows again at the exchange's first message, which reports it.
        let _ = channel.send(Kind::Hello, &our_bytes);
    }
    Ok(is_shown)
}

fn remember(state: &mut State, key: PublicKey, hello: &Hello, meeting: Meeting) -> Result<()> {
    let name = tidy_name(&hello.name).unwrap_or_else(|| key.id());
    let address = SocketAddrV4::new(meeting.ip, hello.port);
    match state.store.get().peer(key) {
        _ if state.epoch != meeting.epoch => Err(Interrupted),
        None if !meeting.is_pairing => Err(NotPaired),
        Some(known) if known.name == name && known.address == address => Ok(()),
        _ => state.store.change(|devices| match devices.peer_mut(key) {
            Some(known) => (known.name, known.address) = (name, address),
            None => {
                devices.paired.push(Peer { key, name, alias: None, address, synced_unix_ms: None });
            }
        }),
    }
}

fn show(state: &mut State, id: u64) {
    let session = state.sessions.iter().find(|session| session.id == id);
    if let Some(peer) = session.and_then(|session| state.store.get().peer(session.peer)) {
        state.activity = SyncActivity::Syncing { device: peer.shown_name() };
    }
}

fn conclude(
    shared: &Shared,
    state: &mut State,
    key: PublicKey,
    moved: Moved,
    is_shown: bool,
) -> Result<()> {
    let unix_ms = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
    state.store.change(|devices| {
        if let Some(peer) = devices.peer_mut(key) {
            peer.synced_unix_ms = Some(unix_ms);
        }
    })?;
    state.plan(key).succeed();
    state.sessions.iter_mut().for_each(|other| other.is_covered |= other.peer == key);
    let news = moved.added.games + moved.added.under_way + moved.added.levels + moved.added.removed;
    if news > 0 && state.store.get().automatic {
        // Passed on to the rest. Calling the sender back could go on for as long as it plays.
        state.plan_all(|other, plan| {
            if other != key {
                plan.call_in(shared.config.timing.settle);
            }
        });
    }
    let is_shown = is_shown || state.is_seeking() || state.is_syncing();
    let total = state.moved.entry(key).or_default();
    total.added += moved.added;
    total.sent.extend(moved.sent);
    if is_shown && let Some(peer) = state.store.get().peer(key) {
        let (added, sent) = (total.added, total.sent.len());
        state.activity = SyncActivity::Done { device: peer.shown_name(), added, sent };
    }
    Ok(())
}
