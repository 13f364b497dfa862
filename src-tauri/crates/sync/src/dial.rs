//! Opens a channel to a device that listens.

use snow::HandshakeState;
use web_time::Instant;

use crate::{
    channel::Channel,
    context::Context,
    endpoint::Endpoint,
    protocol::{
        Result,
        SyncFailure::{self, *},
    },
    wire::{TimedWire, Wire},
};

/// Tries each endpoint until a handshake succeeds. If none does, the cause is that of the first and
/// likeliest endpoint, unless a device at another one refused the code. `on_slow` hears that cause
/// early if the endpoints left would keep the player waiting.
pub async fn dial(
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
            Err(cause @ (WrongCode | Expired | Voided | OtherPurpose)) => return Err(cause),
            // A browser would wait for its player's permission again at each endpoint.
            Err(Permission) if !context.can_be_called() => return Err(Permission),
            Err(cause) => first_cause = first_cause.or(Some(cause)),
        }
    }
    Err(first_cause.unwrap_or(NoDevices))
}

pub fn for_handshake(context: &Context, inner: Box<dyn Wire>) -> TimedWire {
    TimedWire { inner, deadline: Instant::now() + context.config.timing.handshake }
}
