//! Lines: connections that stay open between syncs, because one end, such as a browser, cannot be
//! called.
//!
//! Every sync on a line begins with the caller's hello. The other end asks for one by sending
//! `Ring`.

use crate::{
    channel::{Channel, Kind},
    context::Context,
    protocol::Result,
    session::{self, CallInfo, Cause},
    state::State,
    wire::Wakened,
};

/// Returns at once if the session did not leave this connection as a line.
pub async fn keep(context: &Context, mut channel: Channel, call: CallInfo) {
    let peer = channel.peer;
    while context.lock().is_line(peer, call.id) {
        if next_sync(context, &mut channel, call).await.is_err() {
            context.update(|state| {
                if state.is_line(peer, call.id) {
                    state.lines.remove(&peer);
                    // The other device may still be there, and only a new call can tell.
                    state.plan(peer).call_now();
                }
            });
        }
    }
    if call.cause == Cause::Meeting {
        context.update(State::stop_listening_if_unwanted);
    }
}

async fn next_sync(context: &Context, channel: &mut Channel, call: CallInfo) -> Result<()> {
    loop {
        let wakened = channel.wire.inner.wait().await?;
        channel.begin(context.config.timing.handshake);
        if call.is_caller || wakened == Wakened::ByPeer {
            break;
        }
        channel.send(Kind::Ring, &[]).await?;
    }
    let stop_count = context.lock().stop_count;
    session::run(context, channel, CallInfo { stop_count, cause: Cause::Keys, ..call }).await
}
