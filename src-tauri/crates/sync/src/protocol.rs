//! What passes between the page and a node.

use ninelives_play::{Added, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::{Config, TS};

pub type Result<T> = std::result::Result<T, SyncFailure>;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SyncCommand {
    Status,
    /// Shows a new code, in place of any earlier one.
    Invite {
        /// Where the web app is, if that is known.
        web_address: Option<String>,
        #[serde(default)]
        purpose: Purpose,
    },
    /// Voids the code, and any call by a code that has not got through. A sync that has begun goes on.
    Withdraw,
    /// Takes the other device's code or link, in any surrounding text.
    Join {
        code: String,
        #[serde(default)]
        purpose: Purpose,
    },
    /// Calls every paired device, and listens for a while in case its player starts a sync too.
    Start,
    /// Voids the code, ends every sync and meeting, and stops listening unless automatic sync is on.
    Stop,
    /// With no id, renames this device. An empty name restores the default.
    Rename {
        id: Option<String>,
        name: String,
    },
    Remove {
        id: String,
    },
    Automatic {
        on: bool,
    },
}

/// What a code is for. Both devices must have chosen the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ConnectPurpose")]
pub enum Purpose {
    #[default]
    Sync,
    /// The other is a guest, who can only play.
    Friend,
}

impl SyncCommand {
    /// Whether it starts pairing or sync, which is the moment to ask for local network permission.
    pub fn needs_network(&self) -> bool {
        matches!(
            self,
            Self::Invite { .. } | Self::Join { .. } | Self::Start | Self::Automatic { on: true }
        )
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SyncStatus {
    /// Grows with every change. An event can arrive before an earlier reply, so the page keeps the highest.
    pub serial: u64,
    pub name: String,
    pub automatic: bool,
    pub listening: bool,
    /// A browser cannot be called.
    pub is_browser: bool,
    pub devices: Vec<PairedDevice>,
    pub invitation: Option<SyncInvitation>,
    pub activity: SyncActivity,
    /// Counts the devices and friends that have connected by a code since the launch.
    pub pairings: u64,
    /// Those of the device just paired with, if this one had no games and has other settings.
    pub offered_settings: Option<Settings>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PairedDevice {
    pub id: String,
    pub name: String,
    pub synced_unix_ms: Option<u64>,
    /// How many finished games have been added here since then.
    pub unsent: Option<usize>,
    pub reach: Reach,
}

/// How a sync with a paired device can come about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Reach {
    /// One of the two can call the other.
    Call,
    /// Two browsers are connected, and each change syncs by itself.
    Connected,
    /// Two browsers must read new codes.
    NewCodes,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SyncInvitation {
    /// What to type. A browser's code is too long for that.
    pub code: Option<String>,
    pub link: String,
    pub qr: Vec<String>,
    pub expires_in_ms: u64,
    /// This device has read a browser's code, and that browser must now read this one.
    pub has_read_other: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SyncActivity {
    Idle,
    Connecting,
    /// Nobody has answered yet. This device listens.
    Waiting,
    Syncing {
        device: String,
    },
    /// Both devices have saved what they were sent.
    Done {
        device: String,
        added: Added,
        sent: usize,
        /// If nothing moved, what the last sync with that device added and sent, if that was a moment ago.
        /// Both players may have tapped, and the second tap must not hide what the first did.
        earlier: Option<(Added, usize)>,
    },
    Failed {
        cause: SyncFailure,
    },
}

/// The likely cause of a failure, from this device's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SyncFailure {
    /// Mistyped, or this device's own.
    BadCode,
    /// A browser's code that is cut short or altered.
    DamagedCode,
    /// A browser's code, after that browser has read a third.
    TakenCode,
    WrongCode,
    /// Out of time, withdrawn or used already.
    Expired,
    /// One device has chosen to sync, and the other to play with a friend.
    OtherPurpose,
    /// Three wrong tries.
    Voided,
    NoNetwork,
    OtherNetwork,
    /// No answer: a firewall, or another network with the same addresses.
    Unreachable,
    NotListening,
    /// A browser's call was not answered. It cannot tell the last three causes apart.
    NoAnswer,
    /// Another browser has not answered. The codes still hold.
    NoWayThrough,
    Permission,
    /// The browser would not open a data channel.
    NoWebRtc,
    OlderPeer,
    NewerPeer,
    /// The other device does not know this one.
    NotPaired,
    /// This device is paired with none.
    NoDevices,
    Interrupted,
    /// This device could not read what the other sent.
    BadData,
    /// The other device could not read what this one sent.
    PeerRefusedData,
    /// This device could not save.
    Storage,
    /// The other device could not save.
    PeerStorage,
    /// A bug in the app on this device.
    Internal,
}

/// The TypeScript declarations of everything that passes between the page and its host.
pub fn declarations() -> String {
    let config = Config::new().with_large_int("number");
    let own = [
        declare::<PairedDevice>,
        declare::<Purpose>,
        declare::<Reach>,
        declare::<SyncActivity>,
        declare::<SyncCommand>,
        declare::<SyncFailure>,
        declare::<SyncInvitation>,
        declare::<SyncStatus>,
    ];
    ninelives_play::declarations() + &own.map(|declare| declare(&config)).concat()
}

fn declare<T: TS>(config: &Config) -> String {
    format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(config))
}
