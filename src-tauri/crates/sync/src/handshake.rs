//! How two devices come to trust each other: by a code the first time, and by their keys after.

use snow::{Builder, HandshakeState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use crate::{
    devices::{PrivateKey, PublicKey},
    protocol::{
        Purpose, Result,
        SyncFailure::{
            self, BadData, Expired, NewerPeer, NotPaired, OlderPeer, OtherPurpose, Voided,
            WrongCode,
        },
    },
    wire::TimedWire,
};

/// Every frame of a handshake starts with this and the version, in every release.
const MAGIC: [u8; 4] = *b"9LIV";
const VERSION: u8 = 1;
const MAX_FRAME: usize = 1024;
const PAIRING: &str = "Noise_XXpsk0_25519_ChaChaPoly_SHA256";
const RETURNING: &str = "Noise_IK_25519_ChaChaPoly_SHA256";

/// The byte after the version. A refusal is `REFUSED` plus its place in `REFUSALS`.
const NEXT: u8 = 0;
const PAIR: u8 = 1;
const RETURN: u8 = 2;
const VISIT: u8 = 3;
const REFUSED: u8 = 16;
const REFUSALS: [SyncFailure; 6] = [BadData, WrongCode, Expired, Voided, NotPaired, OtherPurpose];

/// What a code proves.
#[derive(Clone, Copy)]
pub struct Ticket {
    pub secret: u32,
    pub purpose: Purpose,
}

/// What a caller wants, with its first message.
pub enum Opening {
    Code(Purpose, Vec<u8>),
    Return(Vec<u8>),
}

pub async fn opening(wire: &mut TimedWire) -> Result<Opening> {
    match receive(wire).await? {
        (PAIR, message) => Ok(Opening::Code(Purpose::Sync, message)),
        (VISIT, message) => Ok(Opening::Code(Purpose::Friend, message)),
        (RETURN, message) => Ok(Opening::Return(message)),
        _ => Err(BadData),
    }
}

/// Tells a caller, who may be anyone, why it is refused. A caller with another protocol version
/// learns of the difference from the header.
pub async fn refuse(wire: &mut TimedWire, cause: SyncFailure) {
    if cause != SyncFailure::Interrupted {
        let place = REFUSALS.iter().position(|refusal| *refusal == cause).unwrap_or(0);
        let _ = send(wire, REFUSED + place as u8, &[]).await;
    }
}

pub async fn call_to_pair(
    wire: &mut TimedWire,
    own: &PrivateKey,
    ticket: Ticket,
) -> Result<HandshakeState> {
    let (spake, message) = start_spake(Spake2::start_a, ticket);
    send(wire, if ticket.purpose == Purpose::Friend { VISIT } else { PAIR }, &message).await?;
    let shared = finish_spake(spake, &next(wire).await?)?;
    let mut noise = build(PAIRING, own, |it| it.psk(0, &shared)?.build_initiator())?;
    write(wire, NEXT, &mut noise).await?;
    read(&next(wire).await?, &mut noise, WrongCode)?;
    write(wire, NEXT, &mut noise).await?;
    Ok(noise)
}

/// This lets the caller test one guess at the secret, so count the try before calling it.
pub async fn answer_to_pair(
    wire: &mut TimedWire,
    own: &PrivateKey,
    ticket: Ticket,
    opening: &[u8],
) -> Result<HandshakeState> {
    let (spake, message) = start_spake(Spake2::start_b, ticket);
    let shared = finish_spake(spake, opening)?;
    send(wire, NEXT, &message).await?;
    let mut noise = build(PAIRING, own, |it| it.psk(0, &shared)?.build_responder())?;
    read(&next(wire).await?, &mut noise, WrongCode)?;
    write(wire, NEXT, &mut noise).await?;
    read(&next(wire).await?, &mut noise, WrongCode)?;
    Ok(noise)
}

pub async fn call_paired(
    wire: &mut TimedWire,
    own: &PrivateKey,
    peer: &PublicKey,
) -> Result<HandshakeState> {
    let mut noise = build(RETURNING, own, |it| it.remote_public_key(&peer.0)?.build_initiator())?;
    write(wire, RETURN, &mut noise).await?;
    read(&next(wire).await?, &mut noise, NotPaired)?;
    Ok(noise)
}

/// A stranger and a removed device get the same answer, which reveals nothing about this device.
pub async fn answer_paired(
    wire: &mut TimedWire,
    own: &PrivateKey,
    opening: &[u8],
    is_paired: impl FnOnce(PublicKey) -> bool,
) -> Result<HandshakeState> {
    let mut noise = build(RETURNING, own, Builder::build_responder)?;
    read(opening, &mut noise, NotPaired)?;
    if !PublicKey::of_peer(&noise).is_some_and(is_paired) {
        return Err(NotPaired);
    }
    write(wire, NEXT, &mut noise).await?;
    Ok(noise)
}

type Spake = Spake2<Ed25519Group>;

fn start_spake(
    side: fn(&Password, &Identity, &Identity) -> (Spake, Vec<u8>),
    Ticket { secret, purpose }: Ticket,
) -> (Spake, Vec<u8>) {
    // The names bind the purpose, so nobody in between can turn a visit into a pairing.
    let caller = if purpose == Purpose::Friend { "ninelives friend" } else { "ninelives guest" };
    let [guest, host] = [caller, "ninelives host"].map(|it| Identity::new(it.as_bytes()));
    side(&Password::new(secret.to_be_bytes()), &guest, &host)
}

fn finish_spake(spake: Spake, message: &[u8]) -> Result<[u8; 32]> {
    spake.finish(message).ok().and_then(|key| key.try_into().ok()).ok_or(BadData)
}

fn build<'a>(
    pattern: &str,
    own: &'a PrivateKey,
    finish: impl FnOnce(Builder<'a>) -> std::result::Result<HandshakeState, snow::Error>,
) -> Result<HandshakeState> {
    // The prologue binds the version, so nobody in between can force two devices to use an older one.
    const PROLOGUE: &[u8] = &[MAGIC[0], MAGIC[1], MAGIC[2], MAGIC[3], VERSION];
    let builder = pattern.parse().map(Builder::new);
    let built = builder.and_then(|it| finish(it.prologue(PROLOGUE)?.local_private_key(&own.0)?));
    built.map_err(|_| BadData)
}

async fn write(wire: &mut TimedWire, step: u8, noise: &mut HandshakeState) -> Result<()> {
    let mut message = [0; MAX_FRAME];
    let length = noise.write_message(&[], &mut message).map_err(|_| BadData)?;
    send(wire, step, &message[..length]).await
}

fn read(message: &[u8], noise: &mut HandshakeState, otherwise: SyncFailure) -> Result<()> {
    noise.read_message(message, &mut []).map(drop).map_err(|_| otherwise)
}

async fn send(wire: &mut TimedWire, step: u8, message: &[u8]) -> Result<()> {
    wire.send(&[&MAGIC[..], &[VERSION, step], message].concat()).await
}

async fn next(wire: &mut TimedWire) -> Result<Vec<u8>> {
    match receive(wire).await? {
        (NEXT, message) => Ok(message),
        (step, _) => Err(match REFUSALS.get(usize::from(step.wrapping_sub(REFUSED))) {
            Some(BadData) => SyncFailure::PeerRefusedData,
            Some(cause) => *cause,
            None => BadData,
        }),
    }
}

async fn receive(wire: &mut TimedWire) -> Result<(u8, Vec<u8>)> {
    match wire.receive(MAX_FRAME).await?.strip_prefix(&MAGIC) {
        Some([VERSION, step, message @ ..]) => Ok((*step, message.to_vec())),
        Some([version, ..]) if *version < VERSION => Err(OlderPeer),
        Some([version, ..]) if *version > VERSION => Err(NewerPeer),
        _ => Err(BadData),
    }
}
