//! Tells apart the files and texts that a player can open.

use serde::Serialize;
use ts_rs::TS;

use crate::{backup::Backup, mines::files::MinesFile, share, text_input};

/// What a file is meant as. It may still be damaged, which its own reader then explains.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum FileKind {
    Backup,
    Pack,
    /// A text with a share code in it.
    Code {
        text: String,
    },
    /// Anything else, since Minesweeper's formats are the most varied.
    Mines,
}

impl FileKind {
    pub fn of(bytes: &[u8]) -> Self {
        let text = text_input::readable_part(bytes);
        let is_like_json = !text.trim().is_empty() && !MinesFile::is_meant(bytes);
        // A message copied from a chat may begin with a bracket, as JSON does.
        let is_json = is_like_json && text.contains("\":");
        if Backup::is_meant(bytes) {
            Self::Backup
        } else if !is_json && share::holds_code(&text) {
            Self::Code { text }
        } else if is_like_json {
            Self::Pack
        } else {
            Self::Mines
        }
    }
}
