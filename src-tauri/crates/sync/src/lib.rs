//! Pairing and sync between two apps on a local network. `docs/sync.md` has the protocol.
//!
//! There is no socket, file or thread here, so the installed app and the web app run the same code. A
//! host opens a [`Node`] over its own [`Host`] parts, and passes it the page's commands. Until a command
//! or automatic sync asks for it, the node does nothing.
//!
//! Each module uses only those that follow it here:
//!
//! | Modules | Job |
//! |---|---|
//! | `node` | The player's commands |
//! | `scheduler` | When to listen, and when to call |
//! | `meet` | Connecting two browsers |
//! | `call`, `pairing`, `dial` | Making and answering calls, with keys or with a code |
//! | `guest`, `line` | A friend's visit; keeping a browser's connection open |
//! | `session` | One sync, and what the player is told of it |
//! | `context`, `state`, `call_plan` | What the tasks share |
//! | `exchange`, `channel`, `handshake` | The protocol |
//! | `meeting`, `invitation`, `card`, `code`, `devices` | Pairing codes and keys |
//! | `host`, `wire`, `config`, `protocol` | The types that a host sees |
//! | `webrtc`, `endpoint`, `address` | Where a device can be called |

mod address;
mod call;
mod call_plan;
mod card;
mod channel;
mod code;
mod config;
mod context;
mod devices;
mod dial;
mod endpoint;
mod exchange;
mod guest;
mod handshake;
mod host;
mod invitation;
mod line;
mod meet;
mod meeting;
mod node;
mod pairing;
mod protocol;
mod scheduler;
mod session;
mod state;
pub mod webrtc;
mod wire;

pub use address::{DEFAULT_PORT, local_range};
pub use async_trait::async_trait;
pub use card::Card;
pub use code::Code;
pub use config::{Config, Timing};
pub use endpoint::Endpoint;
pub use host::{
    Answerer, Host, KeyFile, Listening, Network, Observer, Offer, Playmate, Replica, Task,
};
pub use node::Node;
pub use protocol::{
    PairedDevice, Purpose, Reach, Result, SyncActivity, SyncCommand, SyncFailure, SyncInvitation,
    SyncStatus, declarations,
};
pub use wire::{MAX_FRAME, Wakened, Wire, WireHandle};
