//! The commands for Snake.

use std::{io, process::ExitCode};

use clap::{Args, Subcommand};
use ninelives_games::{
    Game, Outcome, RuleError, Seed,
    snake::{Action, Contest, Driver, Heading, Move, Options, Snake, State, Twist},
};
use ninelives_play::text_input::id;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{lines, meter::Meter};

pub const RUN_EXAMPLE: &str = "Example:
  $ ninelives-cli snake run --rows 30 --cols 30 --length 1 --solid-tail --seed 1 --count 3";

/// Snakes that circle for ever must not hang the command.
const MAX_DUEL_TICKS: u32 = 20_000;

#[derive(Subcommand)]
pub enum Command {
    /// Let the pilot play whole games
    ///
    /// Writes the starting snake, head first, the apples in the order they fell, the moves as the
    /// letters U, R, D and L, and whether the board was filled.
    #[command(after_help = RUN_EXAMPLE)]
    Run(Run),
    /// Let another program play one game
    ///
    /// Writes the first view. Then it reads {"heading": "U"}, or R, D or L, and writes the view one tick
    /// later, until the game is over.
    #[command(
        after_help = "Example:\n  $ echo '{\"heading\": \"U\"}' | ninelives-cli snake play --twists keys,mice --seed 1"
    )]
    Play(Play),
    /// Let computer snakes play rounds against each other
    ///
    /// Writes the winner, counted from 0 and null for a draw, and the number of ticks.
    #[command(
        after_help = "Example:\n  $ ninelives-cli snake duel --rivals hard,easy --seed 1 --count 3"
    )]
    Duel(Duel),
}

#[derive(Args)]
pub struct Play {
    /// Any of bricks, flip, mice, toadstools, keys and golden, with commas between
    #[arg(long, value_delimiter = ',', value_parser = id::parse::<Twist>)]
    twists: Vec<Twist>,
    /// From 4 to 40
    #[arg(long, default_value_t = 20)]
    rows: usize,
    /// From 4 to 40
    #[arg(long, default_value_t = 20)]
    cols: usize,
    /// With the moves, it fixes all that appears
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Deserialize)]
struct Turn {
    heading: String,
}

#[derive(Args)]
pub struct Duel {
    /// Two to four of easy, medium and hard, with commas between
    #[arg(long, required = true, value_delimiter = ',', value_parser = rival)]
    rivals: Vec<Driver>,
    /// From 10 to 40
    #[arg(long, default_value_t = 20)]
    rows: usize,
    /// From 10 to 40
    #[arg(long, default_value_t = 20)]
    cols: usize,
    /// Add two pairs of portals
    #[arg(long)]
    portals: bool,
    #[command(flatten)]
    games: Games,
}

#[derive(Args)]
struct Games {
    /// The seed of the first game; each later one takes the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many games to play
    #[arg(long, default_value_t = 1)]
    count: u64,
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
    #[command(flatten)]
    games: Games,
}

impl Command {
    pub fn run(self) -> io::Result<ExitCode> {
        let classic = Snake::presets().swap_remove(0).options;
        match self {
            Self::Run(Run { rows, cols, length, wrap, solid_tail, games }) => {
                games.write(&Options { rows, cols, length, wrap, solid_tail, ..classic }, play)
            }
            Self::Play(Play { twists, rows, cols, seed }) => {
                let options =
                    Options { rows, cols, twists: twists.into_iter().collect(), ..classic };
                converse(Snake::start(&options, &(), Seed(seed)).map_err(io::Error::other)?)
            }
            Self::Duel(Duel { rivals, rows, cols, portals, games }) => {
                let contest = Some(Contest::new(rivals));
                games.write(&Options { rows, cols, portals, contest, ..classic }, duel)
            }
        }
    }
}

impl Games {
    fn write(
        self,
        options: &Options,
        play: fn(&Options, Seed) -> Result<Value, RuleError>,
    ) -> io::Result<ExitCode> {
        let meter = Meter::of(Some(self.count));
        for done in 0..self.count {
            let game = meter.during(done, || play(options, Seed(self.seed.wrapping_add(done))));
            lines::write(&game.map_err(io::Error::other)?)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn converse(mut state: State) -> io::Result<ExitCode> {
    lines::write(&seen(&state))?;
    let answer = |Turn { heading }| {
        let is_meant =
            |it: &Heading| id::plain(&heading) == it.letter().to_ascii_lowercase().to_string();
        let heading = Heading::ALL
            .into_iter()
            .find(is_meant)
            .ok_or("heading must be U, R, D or L".to_owned())?;
        tick(&mut state, heading).map(|()| seen(&state)).map_err(|refusal| refusal.to_string())
    };
    lines::answer_until(answer, |view| view["over"] == true)
}

fn tick(state: &mut State, heading: Heading) -> Result<(), RuleError> {
    Snake::decide(state, Action::Steer(heading))?;
    let played = Snake::decide(state, Action::Tick)?;
    // A turn that came while the snake waited is not kept for the next tick.
    Snake::TICKS.iter().for_each(|ticks| (ticks.pause)(state));
    played.map_or(Ok(()), |played| Snake::apply(state, &played))
}

fn seen(state: &State) -> Value {
    let view = Snake::view(state);
    let items = view.items.unwrap_or_default();
    let food = view.apples.into_iter().chain(items.locks.iter().map(|lock| lock.apple));
    json!({
        "snake": view.body, "food": Vec::from_iter(food), "walls": items.bricks, "hazards": items.toadstools,
        "keys": Vec::from_iter(items.keys()), "golden": items.golden, "score": view.points,
        "over": Snake::outcome(state).is_some(),
    })
}

fn rival(typed: &str) -> Result<Driver, &'static str> {
    let driver = id::parse(typed).ok().filter(|&driver| driver != Driver::Player);
    driver.ok_or("expected easy, medium or hard")
}

fn duel(options: &Options, seed: Seed) -> Result<Value, RuleError> {
    let (mut state, mut ticks) = (Snake::start(options, &(), seed)?, 0);
    while Snake::outcome(&state).is_none()
        && ticks < MAX_DUEL_TICKS
        && let Some(played) = Snake::decide(&mut state, Action::Tick)?
    {
        Snake::apply(&mut state, &played)?;
        ticks += 1;
    }
    let winner =
        if let Some(Outcome::Winner(snake)) = Snake::outcome(&state) { Some(snake) } else { None };
    Ok(json!({ "ticks": ticks, "winner": winner }))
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
        moves.extend(run.headings.iter().map(Heading::letter));
        // A view copies the whole body, so one is taken only when an apple falls.
        head = head.and_then(|cell| options.ahead(cell, run.headings.iter().next()?));
        if head.as_ref() == apples.last() {
            apples.extend(Snake::view(&state).apples);
        }
    }
    let won = Snake::outcome(&state) == Some(Outcome::Won);
    Ok(json!({ "apples": apples, "moves": moves, "snake": start.body, "won": won }))
}
