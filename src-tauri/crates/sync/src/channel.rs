//! Encrypted messages of any length, over a finished handshake.

use snow::{HandshakeState, TransportState};
use web_time::{Duration, Instant};

use crate::{
    config::Timing,
    devices::PublicKey,
    protocol::{
        Result,
        SyncFailure::{self, BadData},
    },
    wire::{MAX_FRAME, TimedWire},
};

/// The bytes that encryption adds to a frame.
const TAG: usize = 16;
/// Room for a list of two million keys, and so for the largest batch too.
const MAX_MESSAGE: usize = 16 << 20;
const MAX_RECEIVED: usize = 512 << 20;

/// What a message holds. The numbers are part of the protocol.
#[derive(Clone, Copy)]
pub enum Kind {
    Failed = 0,
    Hello = 1,
    Digests = 2,
    Buckets = 3,
    Keys = 4,
    Batch = 5,
    Saved = 6,
    Ring = 7,
    /// The only kind between friends.
    Live = 8,
}

impl Kind {
    fn max_bytes(self) -> usize {
        if matches!(self, Self::Live) { ninelives_play::MAX_LIVE_BYTES } else { MAX_MESSAGE }
    }
}

const RING: [u8; 5] = [Kind::Ring as u8, 0, 0, 0, 0];

pub struct Channel {
    pub wire: TimedWire,
    pub peer: PublicKey,
    /// The same at both ends, and different for each connection.
    pub hash: Vec<u8>,
    noise: TransportState,
    per_message: Duration,
    ends: Instant,
    received: usize,
}

impl Channel {
    /// The handshake's deadline holds until [`Channel::begin`].
    pub fn new(wire: TimedWire, noise: HandshakeState, timing: Timing) -> Result<Self> {
        let peer = PublicKey::of_peer(&noise).ok_or(BadData)?;
        let hash = noise.get_handshake_hash().to_vec();
        let noise = noise.into_transport_mode().map_err(|_| BadData)?;
        Ok(Self {
            ends: wire.deadline,
            wire,
            peer,
            hash,
            noise,
            per_message: timing.message,
            received: 0,
        })
    }

    /// Resets the time limit and the count of bytes received.
    pub fn begin(&mut self, allowed: Duration) {
        (self.ends, self.received) = (Instant::now() + allowed, 0);
    }

    pub async fn send(&mut self, kind: Kind, body: &[u8]) -> Result<()> {
        self.renew_deadline();
        let length = u32::try_from(body.len()).map_err(|_| BadData)?;
        let message = [&[kind as u8], &length.to_be_bytes()[..], body].concat();
        for part in message.chunks(MAX_FRAME - TAG) {
            let mut frame = vec![0; part.len() + TAG];
            self.noise.write_message(part, &mut frame).map_err(|_| BadData)?;
            if let Err(cause) = self.wire.send(&frame).await {
                // A peer that closed the connection may have said why before it did.
                return Err(match self.receive_part().await.as_deref() {
                    Ok([kind, _, _, _, _, body @ ..]) if *kind == Kind::Failed as u8 => {
                        peer_failure(body)
                    }
                    _ => cause,
                });
            }
        }
        Ok(())
    }

    /// The next message, which must be of this kind or else say why the peer failed.
    pub async fn receive(&mut self, expected: Kind) -> Result<Vec<u8>> {
        self.renew_deadline();
        let mut first = self.receive_part().await?;
        // A `Ring` asks for a sync. One is already under way, so it is ignored.
        while first == RING {
            first = self.receive_part().await?;
        }
        let (&[kind, length @ ..], start) = first.split_first_chunk::<5>().ok_or(BadData)?;
        let length = u32::from_be_bytes(length) as usize;
        if kind == Kind::Failed as u8 {
            return Err(peer_failure(start));
        }
        if kind != expected as u8 || length > expected.max_bytes() {
            return Err(BadData);
        }
        let mut body = start.to_vec();
        while body.len() < length {
            body.extend(self.receive_part().await?);
        }
        if body.len() == length { Ok(body) } else { Err(BadData) }
    }

    /// Tells the peer why this side stops. [`peer_failure`] reads it at the other end.
    pub async fn send_failure(&mut self, cause: SyncFailure) {
        let told = match cause {
            BadData | SyncFailure::Storage | SyncFailure::NotPaired => cause,
            SyncFailure::NewerPeer => SyncFailure::OlderPeer,
            // The peer reported it, or will see the connection close.
            _ => return,
        };
        let _ = self.send(Kind::Failed, serde_json::json!(told).to_string().as_bytes()).await;
    }

    async fn receive_part(&mut self) -> Result<Vec<u8>> {
        let frame = self.wire.receive(MAX_FRAME).await?;
        self.received += frame.len();
        if self.received > MAX_RECEIVED {
            return Err(BadData);
        }
        let mut part = vec![0; frame.len()];
        let length = self.noise.read_message(&frame, &mut part).map_err(|_| BadData)?;
        part.truncate(length);
        Ok(part)
    }

    fn renew_deadline(&mut self) {
        self.wire.deadline = self.ends.min(Instant::now() + self.per_message);
    }
}

/// Turns the body of a `Failed` message into a cause from this device's point of view.
fn peer_failure(body: &[u8]) -> SyncFailure {
    match serde_json::from_slice(body) {
        Ok(BadData) => SyncFailure::PeerRefusedData,
        Ok(SyncFailure::Storage) => SyncFailure::PeerStorage,
        Ok(cause @ (SyncFailure::OlderPeer | SyncFailure::NotPaired)) => cause,
        _ => BadData,
    }
}
