//! A friend's visit. It carries the frames of a live game, and has no way to the progress or the keys.

use ninelives_play::{ForFriend, LinkEvent};
use web_time::Duration;

use crate::{
    channel::{Channel, Kind},
    context::Context,
    protocol::{Result, SyncActivity, SyncFailure::Interrupted},
    session::CallInfo,
    state::Guest,
    wire::Wakened,
};

/// How long the other end has to read the last frames, and hang up.
const LINGER: Duration = Duration::from_secs(2);

/// Fails only if the visit could not begin.
pub async fn host(context: &Context, mut channel: Channel, call: CallInfo) -> Result<()> {
    // The handshake's last word is the caller's, so an empty message tells it that its code was taken.
    if call.is_caller {
        channel.receive(Kind::Live).await?;
    } else {
        channel.send(Kind::Live, &[]).await?;
    }
    channel.wire.inner.trust();
    admit(context, &channel, call)?;
    let _ = carry(context, &mut channel, call.id).await;
    (context.playmate)(call.id, LinkEvent::Closed);
    context.update(|state| {
        state.guest.take_if(|guest| guest.id == call.id);
        state.stop_listening_if_unwanted();
    });
    Ok(())
}

fn admit(context: &Context, channel: &Channel, call: CallInfo) -> Result<()> {
    let (wire, hash) = (channel.wire.inner.handle()?, Some(channel.hash.clone()));
    context.update(|state| {
        // Two apps that read each other's codes at once get two channels. Both keep the same one.
        let is_outranked = state.guest.as_ref().is_some_and(|guest| guest.hash > hash);
        if is_outranked || state.stop_count != call.stop_count {
            return Err(Interrupted);
        }
        state.guest = Some(Guest { id: call.id, hash, wire });
        state.count_pairing();
        (state.activity, state.listen_until) = (SyncActivity::Idle, None);
        Ok(())
    })
}

async fn carry(context: &Context, channel: &mut Channel, id: usize) -> Result<()> {
    let (mut event, allowed) = (LinkEvent::Opened, context.config.timing.message);
    loop {
        let ForFriend { frames, hangs_up, has_progress } = (context.playmate)(id, event);
        if has_progress {
            context.progress_changed();
        }
        channel.begin(allowed);
        for frame in frames {
            channel.send(Kind::Live, &frame).await?;
        }
        if hangs_up {
            // Closing with frames unread could make the other end drop the last of these.
            channel.begin(LINGER);
            while channel.receive(Kind::Live).await.is_ok() {}
            return Ok(());
        }
        let wakened = channel.wire.inner.wait().await?;
        channel.begin(allowed);
        event = match wakened {
            Wakened::ByPeer => LinkEvent::Frame(channel.receive(Kind::Live).await?),
            Wakened::ByHandle => LinkEvent::Woken,
        };
    }
}
