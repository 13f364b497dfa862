//! What the puzzle commands of both games share.

use std::{io, process::ExitCode};

use clap::Args;
use ninelives_games::{Puzzle, Random, Seed, Teacher};
use ninelives_play::text_input::id;
use serde_json::Value;

use crate::{lines, meter::Meter};

#[derive(Args)]
pub struct Puzzles {
    /// Only puzzles of this theme; all themes in turn by default
    #[arg(long)]
    theme: Option<String>,
    /// The seed of the first puzzle; each later one takes the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many puzzles to write
    #[arg(long, default_value_t = 1)]
    count: u64,
}

impl Puzzles {
    /// `describe` gives the keys that are the game's own.
    pub fn write(
        self,
        teacher: &dyn Teacher,
        describe: fn(&Puzzle) -> Value,
    ) -> io::Result<ExitCode> {
        let all: Vec<_> = teacher.themes().iter().map(|theme| theme.id.to_owned()).collect();
        let themes = self.theme.map_or(all.clone(), |theme| vec![id::plain(&theme)]);
        let meter = Meter::of(Some(self.count));
        for (done, theme) in (0..self.count).zip(themes.iter().cycle()) {
            let random = &mut Random::new(Seed(self.seed.wrapping_add(done)));
            let puzzle = meter.during(done, || teacher.puzzle(theme, random)).ok_or_else(|| {
                io::Error::other(format!(
                    "there is no theme {theme:?}; choose from {}",
                    all.join(", ")
                ))
            })?;
            let mut line = describe(&puzzle);
            (line["theme"], line["difficulty"]) = (puzzle.theme.into(), puzzle.difficulty.into());
            lines::write(&line)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
