//! The level map, the editor's judge, the player's own levels and their packs.

mod commands;
mod list;
mod pack;

pub(crate) use commands::{LevelsCommand, LevelsReplies, deal, handle, import, judged};
pub use pack::Pack;
pub(crate) use pack::par;
