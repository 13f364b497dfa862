//! Two friends who play each other, each on their own device. `docs/live.md` has the protocol.
//!
//! Frames and the time go in, and frames come out. Each side keeps both players' inputs and plays them
//! by the same rules, so both reach the same ending.

mod bout;
mod commands;
mod link;
mod meeting;
mod message;
mod race;
mod scene;
mod state;

pub(crate) use commands::{LiveCommand, handle};
pub use link::{ForFriend, LinkEvent};
pub use message::MAX_FRAME_BYTES;
pub(crate) use scene::LiveScene;
pub(crate) use state::Live;
