//! Whatever knows Minesweeper: other programs' files, the controls, and the figures for speed.

mod commands;
pub(crate) mod controls;
pub mod files;
mod pace;

pub(crate) use commands::{MinesCommand, MinesReplies, Preview, handle, open};
pub(crate) use pace::{Pace, Paces};
