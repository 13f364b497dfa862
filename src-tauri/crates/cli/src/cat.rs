//! The commands for Trap the Cat.

use std::{io, process::ExitCode};

use clap::Subcommand;
use ninelives_games::{
    RuleError,
    cat::{Grid, Mind, Position},
};
use ninelives_play::typed::id;
use serde::Deserialize;
use serde_json::json;

use crate::lines;

pub const REPLY_EXAMPLE: &str = r##"Example:
  $ echo '{"grid": "hex", "board": [".#.", "#C.", "..."]}' | ninelives-cli cat reply --cat ray
  {"to":[0,2]}"##;

#[derive(Subcommand)]
pub enum Command {
    /// Say where a cat steps from each position
    ///
    /// Reads positions with the cat to move: a grid (hex, square4 or square8) and rows of . (free),
    /// # (wall) and C (cat). Writes {"to": [row, col]}, or {"to": null} if the cat is caught.
    #[command(after_help = REPLY_EXAMPLE)]
    Reply {
        /// The cat: ray, shortest or routes
        #[arg(long, value_name = "ID", value_parser = id::parse::<Mind>)]
        cat: Mind,
    },
    /// List the built-in levels, each with its cat and par
    #[command(
        after_help = "Example:\n  $ ninelives-cli cat levels | head -n 1 | ninelives-cli cat solve --par --cat ray"
    )]
    Levels,
}

impl Command {
    pub fn run(self) -> io::Result<ExitCode> {
        match self {
            Self::Levels => {
                ninelives_games::cat::levels::built_in().iter().try_for_each(lines::write)?;
                Ok(ExitCode::SUCCESS)
            }
            Self::Reply { cat } => {
                lines::answer_each(|typed: TypedPosition| -> Result<_, RuleError> {
                    Ok(json!({ "to": cat.reply(&typed.read()?) }))
                })
            }
        }
    }
}

/// A position as people write it.
#[derive(Deserialize)]
struct TypedPosition {
    #[serde(deserialize_with = "id::deserialize")]
    grid: Grid,
    board: Vec<String>,
}

impl TypedPosition {
    fn read(&self) -> Result<Position, RuleError> {
        Position::read(self.grid, &self.board)
    }
}
