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
        if Backup::is_meant(bytes) {
            Self::Backup
        } else if !text.trim().is_empty() && !MinesFile::is_meant(bytes) {
            Self::Pack
        } else if share::holds_code(&text) {
            Self::Code { text }
        } else {
            Self::Mines
        }
    }
}
