//! Pairing and sync between two installed apps on a local network. `docs/sync.md` has the protocol.
//!
//! A host opens a [`Node`] over its [`Replica`] and passes it the page's commands. Until a command
//! or automatic sync asks for it, the node has no thread and no socket.
//!
//! Each module uses only those that follow it here:
//!
//! | Modules | Job |
//! |---|---|
//! | `node` | The player's commands |
//! | `scheduler` | When to listen, and when to call |
//! | `call` | Making and answering calls |
//! | `session` | One sync, and what the player is told of it |
//! | `context`, `state`, `call_plan` | What the threads share |
//! | `listener`, `discovery` | The listening socket, and mDNS |
//! | `exchange`, `channel`, `handshake`, `wire` | The protocol |
//! | `invitation`, `code`, `devices`, `network` | Pairing codes, keys and addresses |
//! | `config`, `protocol`, `replica` | The types that a host sees |

mod call;
mod call_plan;
mod channel;
mod code;
mod config;
mod context;
mod devices;
#[cfg(not(target_os = "ios"))]
mod discovery;
mod exchange;
mod handshake;
mod invitation;
mod listener;
mod network;
mod node;
mod protocol;
mod replica;
mod scheduler;
mod session;
mod state;
mod wire;

pub use code::Code;
pub use config::{Config, DEFAULT_PORT, Timing};
pub use node::Node;
pub use protocol::{
    PairedDevice, SyncActivity, SyncCommand, SyncFailure, SyncInvitation, SyncStatus, declarations,
};
pub use replica::Replica;
