//! The commands for Snake.

use std::{io, process::ExitCode};

use clap::{Args, Subcommand};
use ninelives_games::{
    Game, Outcome, RuleError, Seed,
    snake::{Action, Move, Options, Snake},
};
use serde_json::{Value, json};

use crate::{lines, meter::Meter};

pub const RUN_EXAMPLE: &str = "Example:
  $ ninelives-cli snake run --rows 30 --cols 30 --length 1 --solid-tail --seed 1 --count 3";

#[derive(Subcommand)]
pub enum Command {
    /// Let the pilot play whole games
    ///
    /// Writes the starting snake, head first, the apples in the order they fell, the moves as the
    /// letters U, R, D and L, and whether the board was filled.
    #[command(after_help = RUN_EXAMPLE)]
    Run(Run),
}

#[derive(Args)]
pub struct Run {
    /// From 4 to 40
    #[arg(long, default_value_t = 20)]
    rows: usize,
    /// From 4 to 40
    #[arg(long, default_value_t = 20)]
    cols: usize,
    /// The length at the start, up to half the columns and one
    #[arg(long, default_value_t = 3)]
    length: usize,
    /// Join the edges
    #[arg(long)]
    wrap: bool,
    /// Forbid the cell that the tail is leaving
    #[arg(long)]
    solid_tail: bool,
    /// The seed of the first game; each later one takes the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many games to play
    #[arg(long, default_value_t = 1)]
    count: u64,
}

impl Command {
    pub fn run(self) -> io::Result<ExitCode> {
        let Self::Run(Run { rows, cols, length, wrap, solid_tail, seed, count }) = self;
        let classic = Snake::presets().swap_remove(0).options;
        let options = Options { rows, cols, length, wrap, solid_tail, ..classic };
        let meter = Meter::of(Some(count));
        for done in 0..count {
            let game = meter.during(done, || play(&options, Seed(seed.wrapping_add(done))));
            lines::write(&game.map_err(io::Error::other)?)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn play(options: &Options, seed: Seed) -> Result<Value, RuleError> {
    let mut state = Snake::start(options, &(), seed)?;
    let start = Snake::view(&state);
    let (mut head, mut apples, mut moves) =
        (start.body.first().copied(), start.apples, String::new());
    while Snake::outcome(&state).is_none()
        && let Some(played @ Move::Run(run)) = Snake::decide(&mut state, Action::Fly)?
    {
        Snake::apply(&mut state, &played)?;
        moves.push(run.heading.letter());
        // A view copies the whole body, so one is taken only when an apple falls.
        head = head.and_then(|cell| options.ahead(cell, run.heading));
        if head.as_ref() == apples.last() {
            apples.extend(Snake::view(&state).apples);
        }
    }
    let won = Snake::outcome(&state) == Some(Outcome::Won);
    Ok(json!({ "apples": apples, "moves": moves, "snake": start.body, "won": won }))
}
