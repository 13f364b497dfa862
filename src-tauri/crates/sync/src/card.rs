//! A browser's pairing code. A browser cannot be called, so its code holds one half of a WebRTC
//! connection, and two browsers each read the other's. `docs/sync.md` has the layout.

use std::net::Ipv4Addr;

use data_encoding::{BASE32_NOPAD, HEXLOWER_PERMISSIVE};
use ninelives_games::half_width;
use web_time::{Duration, SystemTime};

use crate::{
    address::local_range,
    code::{MAX_TEXT_BYTES, link_to},
    protocol::{
        Purpose, Result,
        SyncFailure::{DamagedCode, NewerPeer, NoNetwork, NoWebRtc},
    },
    webrtc::{Description, Role},
};

const PREFIX: &str = "9LVM";
const VERSION: u8 = 1;
const MAX_CANDIDATES: usize = 4;
/// Base 32 writes five bytes as eight symbols. A card fills whole groups, and says how many.
const GROUP_BYTES: usize = 5;
const GROUP_SYMBOLS: usize = 8;
const CHECK_BYTES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// The minute since 1970 in which it was made, wrapping round.
    minute: u16,
    /// The [`Card::tag`] of the card that its browser has read, which it can then meet alone.
    pub(crate) has_read: Option<u32>,
    pub(crate) secret: u32,
    fingerprint: [u8; 32],
    username: String,
    password: String,
    candidates: Vec<(Host, u16)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Host {
    Address(Ipv4Addr),
    /// The UUID of a `.local` name, behind which a browser hides its address from a page that may not
    /// use the camera.
    Name([u8; 16]),
}

impl Card {
    /// Takes what the other browser needs from this one's session description.
    pub fn of_offer(offer: &str, secret: u32) -> Result<Self> {
        let values = |name| offer.lines().filter_map(move |line| line.trim().strip_prefix(name));
        let credential = |name| values(name).find_map(|it| credential(it.as_bytes()));
        let fingerprint = values("a=fingerprint:sha-256 ").find_map(|it| from_hex(it, ':'));
        let mut candidates = Vec::from_iter(values("a=candidate:").filter_map(candidate));
        candidates.truncate(MAX_CANDIDATES);
        let card = Self {
            minute: minute_now(),
            has_read: None,
            secret,
            fingerprint: fingerprint.ok_or(NoWebRtc)?,
            username: credential("a=ice-ufrag:").ok_or(NoWebRtc)?,
            password: credential("a=ice-pwd:").ok_or(NoWebRtc)?,
            candidates,
        };
        if card.candidates.is_empty() { Err(NoNetwork) } else { Ok(card) }
    }

    /// Finds a card in a text, whatever its case and however its lines were broken. `None` if there
    /// is no sign of one.
    pub fn find(text: &str) -> Option<Result<Self>> {
        if text.len() > MAX_TEXT_BYTES {
            return None;
        }
        let symbols = text.chars().map(half_width).filter(char::is_ascii_alphanumeric);
        let symbols = symbols.collect::<String>().to_ascii_uppercase();
        // An installed app's code can hold the prefix by chance, but is too short to be a card.
        let (_, rest) = symbols.split_once(PREFIX).filter(|it| it.1.len() > 2 * GROUP_SYMBOLS)?;
        Some(checked_bytes(rest.as_bytes()).ok_or(DamagedCode).and_then(|bytes| match bytes[..] {
            [_, VERSION, ref body @ ..] => Self::read(body).ok_or(DamagedCode),
            _ => Err(NewerPeer),
        }))
    }

    pub fn link(&self, web_address: Option<&str>, purpose: Purpose) -> String {
        let mut bytes = vec![0, VERSION];
        bytes.extend(self.minute.to_be_bytes());
        bytes.extend(self.has_read.unwrap_or(0).to_be_bytes());
        bytes.extend(self.secret.to_be_bytes());
        bytes.extend(self.fingerprint);
        let mut push_counted = |part: &[u8]| bytes.extend([&[part.len() as u8], part].concat());
        push_counted(self.username.as_bytes());
        push_counted(self.password.as_bytes());
        for (host, port) in &self.candidates {
            push_counted(&[&port.to_be_bytes()[..], &host.bytes()].concat());
        }
        let groups = (bytes.len() + CHECK_BYTES).div_ceil(GROUP_BYTES);
        bytes.resize(groups * GROUP_BYTES - CHECK_BYTES, 0);
        bytes[0] = groups as u8;
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        link_to(&format!("{PREFIX}{}", BASE32_NOPAD.encode(&bytes)), web_address, purpose)
    }

    /// The session description that this card's browser would answer that of `own` with.
    pub fn answer_to(&self, own: &Self) -> String {
        Description {
            role: if self.calls(own) { Role::Active } else { Role::Passive },
            username: &self.username,
            password: &self.password,
            fingerprint: &self.fingerprint,
            candidates: self.candidates.iter().map(|(host, port)| (host.text(), *port)).collect(),
        }
        .text()
    }

    /// Whether this card's browser speaks first, in DTLS and in the handshake.
    pub(crate) fn calls(&self, other: &Self) -> bool {
        self.fingerprint > other.fingerprint
    }

    /// Tells cards apart. It is never 0, which stands for no card.
    pub(crate) fn tag(&self) -> u32 {
        let [a, b, c, d, ..] = self.fingerprint;
        u32::from_be_bytes([a, b, c, d]).max(1)
    }

    /// By this device's clock, which may be wrong. So it only explains a silence, and refuses nothing.
    pub(crate) fn seems_older_than(&self, age: Duration) -> bool {
        i64::from(minute_now().wrapping_sub(self.minute) as i16) > (age.as_secs() / 60) as i64
    }

    fn read(mut bytes: &[u8]) -> Option<Self> {
        let minute = u16::from_be_bytes(take(&mut bytes)?);
        let has_read = Some(u32::from_be_bytes(take(&mut bytes)?)).filter(|tag| *tag != 0);
        let (secret, fingerprint) = (u32::from_be_bytes(take(&mut bytes)?), take(&mut bytes)?);
        let mut parts = Vec::new();
        while let Some([length @ 1..=u8::MAX]) = take(&mut bytes) {
            parts.push(bytes.split_off(..usize::from(length))?);
        }
        let [username, password, candidates @ ..] = &parts[..] else { return None };
        let candidate = |mut part: &[u8]| {
            let port = u16::from_be_bytes(take(&mut part)?);
            Some((Host::of_bytes(part)?, port))
        };
        (1..=MAX_CANDIDATES).contains(&candidates.len()).then_some(Self {
            minute,
            has_read,
            secret,
            fingerprint,
            username: credential(username)?,
            password: credential(password)?,
            candidates: candidates.iter().copied().map(candidate).collect::<Option<_>>()?,
        })
    }
}

impl Host {
    /// `None` for an address outside the local network, which is never called.
    fn local(ip: Ipv4Addr) -> Option<Self> {
        local_range(ip).map(|_| Self::Address(ip))
    }

    fn of_text(text: &str) -> Option<Self> {
        match text.strip_suffix(".local") {
            Some(uuid) => from_hex(uuid, '-').map(Self::Name),
            None => Self::local(text.parse().ok()?),
        }
    }

    fn of_bytes(bytes: &[u8]) -> Option<Self> {
        match <[u8; 4]>::try_from(bytes) {
            Ok(octets) => Self::local(octets.into()),
            Err(_) => bytes.try_into().ok().map(Self::Name),
        }
    }

    fn bytes(&self) -> Vec<u8> {
        match self {
            Self::Address(ip) => ip.octets().to_vec(),
            Self::Name(uuid) => uuid.to_vec(),
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Address(ip) => ip.to_string(),
            Self::Name(uuid) => {
                let parts = [0..4, 4..6, 6..8, 8..10, 10..16];
                parts.map(|part| HEXLOWER_PERMISSIVE.encode(&uuid[part])).join("-") + ".local"
            }
        }
    }
}

/// The bytes before the checksum. Any symbols after the card are ignored.
fn checked_bytes(symbols: &[u8]) -> Option<Vec<u8>> {
    let decode = |groups: usize| BASE32_NOPAD.decode(symbols.get(..groups * GROUP_SYMBOLS)?).ok();
    let bytes = decode(usize::from(decode(1)?[0]))?;
    let (body, check) = bytes.split_last_chunk::<CHECK_BYTES>()?;
    (crc32fast::hash(body).to_be_bytes() == *check).then(|| body.to_vec())
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

/// Only ICE's own symbols pass, so that a card cannot add a line to a session description.
fn credential(bytes: &[u8]) -> Option<String> {
    let is_allowed = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/".contains(byte);
    let is_valid = (4..=64).contains(&bytes.len()) && bytes.iter().all(is_allowed);
    is_valid.then(|| String::from_utf8_lossy(bytes).into_owned())
}

fn candidate(line: &str) -> Option<(Host, u16)> {
    match Vec::from_iter(line.split(' '))[..] {
        [_, "1", "udp" | "UDP", _, host, port, "typ", "host", ..] => {
            Some((Host::of_text(host)?, port.parse().ok()?))
        }
        _ => None,
    }
}

fn from_hex<const N: usize>(text: &str, separator: char) -> Option<[u8; N]> {
    HEXLOWER_PERMISSIVE.decode(text.replace(separator, "").as_bytes()).ok()?.try_into().ok()
}

fn minute_now() -> u16 {
    (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 60) as u16
}
