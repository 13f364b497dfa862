//! This device's key and the devices that it is paired with, in one private file.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    net::SocketAddrV4,
    path::{Path, PathBuf},
};

use data_encoding::HEXLOWER;
use ninelives_play::text_input;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use snow::HandshakeState;

use crate::protocol::{Result, SyncFailure};

const FORMAT: u64 = 1;
const FILE: &str = "devices.json";
const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PublicKey(#[serde(with = "hex")] pub [u8; 32]);

#[derive(Clone, Serialize, Deserialize)]
pub struct PrivateKey(#[serde(with = "hex")] pub [u8; 32]);

impl PublicKey {
    pub fn of_peer(noise: &HandshakeState) -> Option<Self> {
        noise.get_remote_static()?.try_into().ok().map(Self)
    }

    /// Identifies the device to the page.
    pub fn id(&self) -> String {
        HEXLOWER.encode(&self.0[..8])
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Devices {
    format: u64,
    pub private_key: PrivateKey,
    pub name: Option<String>,
    pub automatic: bool,
    /// Where the paired devices expect this one to listen.
    pub port: Option<u16>,
    pub paired: Vec<Peer>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Peer {
    pub key: PublicKey,
    /// What it calls itself.
    pub name: String,
    /// What the player calls it here.
    pub alias: Option<String>,
    pub address: SocketAddrV4,
    pub synced_unix_ms: Option<u64>,
}

impl Peer {
    pub fn shown_name(&self) -> String {
        self.alias.as_ref().unwrap_or(&self.name).clone()
    }
}

impl Devices {
    pub fn peer(&self, key: PublicKey) -> Option<&Peer> {
        self.paired.iter().find(|peer| peer.key == key)
    }

    pub fn peer_mut(&mut self, key: PublicKey) -> Option<&mut Peer> {
        self.paired.iter_mut().find(|peer| peer.key == key)
    }

    fn fresh() -> Self {
        // Any 32 random bytes are an X25519 key, and this generator is a cryptographic one.
        let private_key = PrivateKey(rand::random());
        let (name, port, paired) = (None, None, Vec::new());
        Self { format: FORMAT, private_key, name, automatic: false, port, paired }
    }
}

pub struct DeviceStore {
    /// `None` if a file is there that must not be replaced: a newer release's, or an unreadable one.
    folder: Option<PathBuf>,
    devices: Devices,
}

impl DeviceStore {
    /// Writes nothing until the first change.
    pub fn open(folder: Option<PathBuf>) -> Self {
        match folder.as_ref().map(|folder| read(&folder.join(FILE))) {
            Some(Ok(devices)) => Self { folder, devices },
            _ => Self { folder: None, devices: Devices::fresh() },
        }
    }

    pub fn get(&self) -> &Devices {
        &self.devices
    }

    /// A change that cannot be written is not made.
    pub fn change(&mut self, change: impl FnOnce(&mut Devices)) -> Result<()> {
        let folder = self.folder.as_ref().ok_or(SyncFailure::Storage)?;
        let mut changed = self.devices.clone();
        change(&mut changed);
        write(folder, &changed).map_err(|_| SyncFailure::Storage)?;
        self.devices = changed;
        Ok(())
    }
}

/// A name on one line and of a length that fits. `None` if nothing is left of it.
pub fn tidy_name(name: &str) -> Option<String> {
    let words = name.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    (!line.is_empty()).then(|| line.chars().take(MAX_NAME_CHARS).collect())
}

fn read(path: &Path) -> io::Result<Devices> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Devices::fresh()),
        other => other?,
    };
    let file =
        text_input::decode(&bytes).ok().and_then(|text| text.parse().ok()).unwrap_or(Value::Null);
    if file["format"].as_u64().is_some_and(|format| format > FORMAT) {
        return Err(ErrorKind::Unsupported.into());
    }
    serde_json::from_value(file)
        .or_else(|_| fs::rename(path, path.with_extension("damaged")).map(|()| Devices::fresh()))
}

fn write(folder: &Path, devices: &Devices) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // Only its owner can read it, and its name is random, so one left by a crash is never in the way.
    let mut draft = tempfile::Builder::new().prefix("draft-").tempfile_in(folder)?;
    draft.write_all(&serde_json::to_vec_pretty(devices)?)?;
    draft.as_file().sync_all()?;
    draft.persist(folder.join(FILE))?;
    // Puts the new name on the disk. Windows and some file systems cannot, and need not.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

mod hex {
    use data_encoding::HEXLOWER;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(key: &[u8; 32], out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&HEXLOWER.encode(key))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<[u8; 32], D::Error> {
        let bytes =
            HEXLOWER.decode(String::deserialize(input)?.as_bytes()).map_err(Error::custom)?;
        bytes.try_into().map_err(|_| Error::custom("a key has 32 bytes"))
    }
}
