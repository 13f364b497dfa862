//! One sync over an authenticated channel, and what the player is told of it.
//!
//! If two devices call each other at once, both sessions run. Merging twice changes nothing, and
//! their reports are added up.

use std::panic::AssertUnwindSafe;

use futures_lite::FutureExt;
use ninelives_play::{Added, Settings};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use web_time::{Instant, SystemTime};

use crate::{
    address::NO_PORT,
    channel::{Channel, Kind},
    context::Context,
    devices::{Peer, PublicKey, tidy_name},
    endpoint::Endpoint,
    exchange::{Exchange, Transferred},
    protocol::{
        Result, SyncActivity,
        SyncFailure::{self, BadData, Internal, Interrupted, NotPaired},
    },
    state::{Line, Session, State},
};

/// How the connection came about.
#[derive(Clone, Copy)]
pub struct CallInfo {
    pub id: usize,
    /// [`State::stop_count`] when the call began.
    pub stop_count: u64,
    pub is_caller: bool,
    pub cause: Cause,
}

/// Why the two devices trust each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// They are paired already.
    Keys,
    /// One has read an installed app's code.
    Code,
    /// Two browsers have read each other's.
    Meeting,
}

impl CallInfo {
    fn is_pairing(self) -> bool {
        self.cause != Cause::Keys
    }
}

#[derive(Serialize, Deserialize)]
struct Hello {
    name: String,
    /// Where the sender listens.
    port: u16,
    /// A player asked for this sync, and waits to hear of it even if nothing differs.
    asked: bool,
    /// Sent when pairing, for a new device to offer its player. Not typed, so that another release's
    /// settings cannot fail the sync.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    settings: Value,
}

/// Fails only if the session could not begin. A later failure goes straight into the state.
pub async fn run(context: &Context, channel: &mut Channel, call: CallInfo) -> Result<()> {
    let mut is_shown = match exchange_hellos(context, channel, call).await {
        Ok(is_shown) => is_shown,
        Err(cause) => {
            channel.send_failure(cause).await;
            return Err(cause);
        }
    };
    let exchange = Exchange {
        channel,
        replica: &*context.replica,
        on_difference: &mut || {
            if !std::mem::replace(&mut is_shown, true) {
                context.update(|state| state.show_syncing(call.id));
            }
        },
    };
    let run_exchange = AssertUnwindSafe(async {
        if call.is_caller {
            exchange.run_as_caller().await
        } else {
            exchange.run_as_answerer().await
        }
    });
    // Uncaught, a panic would leave the session in the list and its peer marked as being called.
    let outcome = run_exchange.catch_unwind().await.unwrap_or(Err(Internal));
    if let Err(cause) = outcome {
        channel.send_failure(cause).await;
    }
    context.update(|state| {
        let Some(session) = state.sessions.extract_if(.., |it| it.id == call.id).next() else {
            return;
        };
        let recorded = outcome.and_then(|transferred| {
            record_success(context, state, session.peer, transferred, is_shown)
        });
        if let Err(cause) = recorded {
            record_failure(context, state, &session, cause, is_shown);
        }
    });
    Ok(())
}

/// The caller sends first: someone who replays a recorded handshake cannot encrypt a hello. Returns
/// whether the player is shown the session.
async fn exchange_hellos(context: &Context, channel: &mut Channel, call: CallInfo) -> Result<bool> {
    let is_new_device = context.replica.finished_games() == 0;
    let own_settings = call.is_pairing().then(|| context.replica.settings());
    let ours = {
        let state = context.lock();
        if state.stop_count != call.stop_count {
            return Err(Interrupted);
        }
        let port = state.store.get().port.unwrap_or(NO_PORT);
        let asked = call.is_pairing() || state.is_waiting_for_peer();
        Hello {
            name: context.own_name(&state),
            port,
            asked,
            settings: json!(own_settings.as_ref().filter(|_| !is_new_device)),
        }
    };
    let our_bytes = serde_json::to_vec(&ours).map_err(|_| BadData)?;
    if call.is_caller {
        channel.send(Kind::Hello, &our_bytes).await?;
    }
    let theirs = channel.receive(Kind::Hello).await?;
    let theirs: Hello = serde_json::from_slice(&theirs).map_err(|_| BadData)?;
    channel.wire.inner.trust();
    channel.begin(context.config.timing.session);
    let (id, peer, wire) = (call.id, channel.peer, &channel.wire.inner);
    let is_shown = ours.asked || theirs.asked;
    let endpoint = wire.peer_endpoint(theirs.port);
    let offered = own_settings.filter(|_| is_new_device).and_then(|own| {
        let offered = Settings::deserialize(&theirs.settings).ok()?.in_place_of(&own);
        (offered != own).then_some(offered)
    });
    context.update(|state| {
        store_peer(state, peer, &theirs.name, endpoint, call)?;
        if call.is_pairing() {
            state.count_pairing();
            state.offered_settings = offered;
        }
        // If either side cannot be called, the connection stays open for later syncs.
        let is_line = ours.port == NO_PORT || endpoint.is_none();
        if is_line && state.listening.is_some() && !state.is_line(peer, id) {
            // A browser makes one call at a time, so any earlier one is dead.
            state.end_sessions(|other| other == peer);
            let is_meeting = call.cause == Cause::Meeting;
            state.lines.insert(peer, Line { id, is_meeting, wire: wire.handle()? });
        }
        if !state.has_session(peer) {
            state.transferred.remove(&peer);
        }
        state.sessions.push(Session { id, peer, wire: wire.handle()?, is_redundant: false });
        // This session carries every change so far, so a planned call is not needed.
        state.plan(peer).cancel();
        if is_shown {
            state.show_syncing(id);
        }
        Ok(())
    })?;
    if !call.is_caller {
        // A failure here shows again at the exchange's first message, which reports it.
        let _ = channel.send(Kind::Hello, &our_bytes).await;
    }
    Ok(is_shown)
}

fn store_peer(
    state: &mut State,
    key: PublicKey,
    name: &str,
    endpoint: Option<Endpoint>,
    call: CallInfo,
) -> Result<()> {
    let name = tidy_name(name).unwrap_or_else(|| key.id());
    let known = state.store.get().peer(key);
    // A connection that has no address does not make the stored one wrong.
    let endpoint = endpoint.or(known.and_then(|known| known.endpoint));
    match known {
        _ if state.stop_count != call.stop_count => Err(Interrupted),
        None if !call.is_pairing() => Err(NotPaired),
        Some(known) if known.name == name && known.endpoint == endpoint => Ok(()),
        _ => state.store.change(|devices| match devices.peer_mut(key) {
            Some(known) => (known.name, known.endpoint) = (name, endpoint),
            None => {
                let (alias, synced_unix_ms, shared_games) = (None, None, None);
                devices.paired.push(Peer {
                    key,
                    name,
                    alias,
                    endpoint,
                    synced_unix_ms,
                    shared_games,
                });
            }
        }),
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
            peer.shared_games = Some(transferred.shared_games);
        }
    })?;
    state.plan(key).reset_back_off();
    state.sessions.iter_mut().for_each(|other| other.is_redundant |= other.peer == key);
    if transferred.added != Added::default() && state.listening.is_some() {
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
    let (added, sent) = (total.added, total.sent.len());
    let earlier = if (added, sent) == Default::default() {
        let last = state
            .last_moved
            .get(&key)
            .filter(|it| it.0.elapsed() < context.config.timing.listening);
        last.map(|&(_, added, sent)| (added, sent))
    } else {
        state.last_moved.insert(key, (Instant::now(), added, sent));
        None
    };
    if is_shown && let Some(peer) = state.store.get().peer(key) {
        state.activity = SyncActivity::Done { device: peer.shown_name(), added, sent, earlier };
    }
    Ok(())
}

fn record_failure(
    context: &Context,
    state: &mut State,
    session: &Session,
    cause: SyncFailure,
    is_shown: bool,
) {
    if state.is_line(session.peer, session.id) {
        state.lines.remove(&session.peer);
    }
    if state.has_session(session.peer) {
        return;
    }
    state.plan(session.peer).back_off(&context.config.timing);
    let is_worth_showing = !session.is_redundant && (is_shown || cause != Interrupted);
    if is_worth_showing || state.is_syncing() {
        state.fail(cause);
    }
}
