//! Boards, replays, levels and challenges as codes to paste, links and QR codes.

mod board;
mod body;
mod challenge;
mod code;
mod commands;
mod content;
mod envelope;
mod packing;
mod picture;
mod run;
mod varint;

pub use code::qr_rows;
pub(crate) use commands::{ShareCommand, ShareReplies, handle};
pub use content::describe_code;

pub(crate) use envelope::holds_code;
