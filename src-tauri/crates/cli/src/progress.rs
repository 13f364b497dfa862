//! The commands for backups.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Subcommand;
use ninelives_games::Seed;
use ninelives_play::{App, Backup, Bots, Error, Now, Reply};
use serde_json::json;

use crate::{files, lines, meter::Meter};

pub const SIMULATE_EXAMPLE: &str = "Example:
  $ ninelives-cli progress simulate --games 1000 --seed 1 > phone.json";

const MERGE_EXAMPLE: &str = "Example:
  $ ninelives-cli progress merge phone.json desk.json > both.json";

const SUMMARY_EXAMPLE: &str = r#"Example:
  $ ninelives-cli progress summary both.json
  {"byGame":[…],"games":2000}"#;

#[derive(Subcommand)]
pub enum Command {
    /// Write a backup of games played by the bots
    #[command(after_help = SIMULATE_EXAMPLE)]
    Simulate {
        /// Up to 300,000, which fit in a backup
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(..=300_000))]
        games: u64,
        /// The same seed gives the same file
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Write one backup that holds all of two; their order makes no difference
    #[command(after_help = MERGE_EXAMPLE)]
    Merge { a: PathBuf, b: PathBuf },
    /// Write the statistics that the app would show for a backup
    #[command(after_help = SUMMARY_EXAMPLE)]
    Summary { file: PathBuf },
}

impl Command {
    pub fn run(self) -> io::Result<ExitCode> {
        match self {
            Self::Simulate { games, seed } => {
                let (mut bots, meter) = (Bots::new(Seed(seed)), Meter::of(Some(games)));
                for done in (0..games).step_by(100) {
                    let count = (games - done).min(100);
                    meter.during(done, || bots.play(count)).map_err(io::Error::other)?;
                }
                write(&bots.into_backup())?;
            }
            Self::Merge { a, b } => {
                let mut backup = read(&a)?;
                backup.merge(read(&b)?);
                write(&backup)?;
            }
            Self::Summary { file } => {
                lines::write(&statistics(read(&file)?).map_err(io::Error::other)?)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn read(path: &Path) -> io::Result<Backup> {
    files::read(path, |bytes| Backup::read(bytes).map_err(io::Error::other))
}

fn write(backup: &Backup) -> io::Result<()> {
    let text = backup.text();
    if text.len() > Backup::MAX_BYTES {
        return Err(io::Error::other(Error::FileTooLarge { max: Backup::MAX_BYTES }));
    }
    io::stdout().write_all(text.as_bytes())
}

fn statistics(Backup(batch): Backup) -> Reply {
    let mut app = App::open(Vec::new(), Vec::new(), 0, Now::default());
    app.merge(batch, Now::default());
    app.answer(json!({"type": "progress", "command": {"type": "statistics"}}), Now::default)
}
