//! The commands for Trap the Cat.

use std::{io, process::ExitCode};

use clap::{Args, Subcommand};
use ninelives_games::{
    Game, RuleError, Seed,
    cat::{
        Budget, Cat, CatTeacher, Finish, Grid, Mind, Options, Par, Plan, Planner, Position,
        Refusal, Side, Solver, Task, deal_for_cat,
    },
};
use ninelives_play::text_input::id;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{lines, meter::Meter, puzzles::Puzzles};

pub const REPLY_EXAMPLE: &str = r##"Example:
  $ echo '{"grid": "hex", "board": [".#.", "#C.", "..."]}' | ninelives-cli cat reply --cat ray
  {"to":[0,2]}"##;

const SOLVE_EXAMPLE: &str = r###"Example:
  $ echo '{"grid": "hex", "board": [".##", "#C.", ".##"]}' | ninelives-cli cat solve --par
  {"best":[[1,2]],"par":1,"win":true}"###;

const HINT_EXAMPLE: &str = r###"Example:
  $ echo '{"grid": "hex", "board": [".##", "#C.", ".##"]}' | ninelives-cli cat hint
  {"wall":[1,2],"win":true}"###;

const DEAL_EXAMPLE: &str = "Example:
  $ ninelives-cli cat deal --grid hex --size 9 --walls 8 --cat perfect --seed 1 --count 3
  $ ninelives-cli cat deal --for cat --seed 1";

#[derive(Subcommand)]
pub enum Command {
    /// Say where a cat steps from each position
    ///
    /// Reads positions with the cat to move: a grid (hex, square4 or square8) and rows of . (free),
    /// # (wall) and C (cat). Writes {"to": [row, col]}, or {"to": null} if the cat is caught.
    #[command(after_help = REPLY_EXAMPLE)]
    Reply {
        /// The cat: ray, shortest, routes or perfect
        #[arg(long, value_name = "ID", value_parser = id::parse::<Mind>)]
        cat: Mind,
    },
    /// Say whether the player can enclose the cat from each position
    ///
    /// Reads positions with the player to move. Writes {"win": true} or false, or null if the
    /// search runs out of budget.
    #[command(after_help = SOLVE_EXAMPLE)]
    Solve {
        /// Also write par, the fewest walls that win, and best, every first wall that achieves it
        #[arg(long)]
        par: bool,
        /// The cat: ray, shortest, routes or perfect
        #[arg(long, value_name = "ID", default_value = "perfect", value_parser = id::parse::<Mind>)]
        cat: Mind,
    },
    /// Name a wall that keeps the win against the perfect cat
    ///
    /// Reads positions with the player to move. Writes {"wall": [row, col]}, or {"wall": null} if
    /// no wall is proved to win.
    #[command(after_help = HINT_EXAMPLE)]
    Hint,
    /// Deal positions that are proved winnable, as the app does
    #[command(after_help = DEAL_EXAMPLE)]
    Deal(Deal),
    /// Make puzzles, as the app does
    ///
    /// Writes a position with walls: all the walls, one to three, that keep the win against the
    /// perfect cat.
    #[command(after_help = "Example:\n  $ ninelives-cli cat puzzle --seed 1 --count 3")]
    Puzzle(Puzzles),
    /// List the built-in levels, each with its cat and par
    #[command(
        after_help = "Example:\n  $ ninelives-cli cat levels | head -n 1 | ninelives-cli cat solve --par --cat ray"
    )]
    Levels,
}

#[derive(Args)]
pub struct Deal {
    /// hex, square4 or square8
    #[arg(long, default_value = "hex", value_parser = id::parse::<Grid>)]
    grid: Grid,
    /// The side of the board: odd, from 5 to 13
    #[arg(long, default_value_t = 9)]
    size: usize,
    /// How many walls are scattered
    #[arg(long, default_value_t = 8)]
    walls: usize,
    /// The cat to beat: ray, shortest, routes or perfect
    #[arg(long, value_name = "ID", default_value = "perfect", value_parser = id::parse::<Mind>)]
    cat: Mind,
    /// Whom to deal for: walls, or cat. The cat can then force its way out, but not by the shortest way
    #[arg(long = "for", value_name = "SIDE", default_value = "walls", value_parser = id::parse::<Side>)]
    side: Side,
    /// The seed of the first deal; each later one takes the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many positions to write
    #[arg(long, default_value_t = 1)]
    count: u64,
}

impl Command {
    pub fn run(self) -> io::Result<ExitCode> {
        match self {
            Self::Solve { par, cat } => lines::answer_each(|typed: TypedPosition| {
                typed.read().map(|position| solve(&position, cat, par))
            }),
            Self::Hint => lines::answer_each(|typed: TypedPosition| {
                typed.read().map(|position| hint(&position))
            }),
            Self::Deal(deal) => deal.run(),
            Self::Puzzle(puzzles) => puzzles.write(&CatTeacher, |it| {
                json!({ "grid": it.board["grid"], "board": it.board["board"], "walls": it.picks })
            }),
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

fn solve(position: &Position, cat: Mind, with_par: bool) -> Value {
    let mut solver = Solver::new(cat, Budget::THOROUGH);
    let win = solver.wins(position);
    if !with_par {
        return json!({ "win": win });
    }
    match if win == Some(false) { Par::Never } else { solver.par(position) } {
        Par::Exactly(par) => {
            json!({ "best": solver.winning_walls(position, Some(par)), "par": par, "win": true })
        }
        Par::Never => json!({ "best": [], "par": null, "win": false }),
        Par::Unknown => json!({ "best": null, "par": null, "win": win }),
    }
}

fn hint(position: &Position) -> Value {
    let task = Task { mind: Mind::Perfect, finish: Finish::Enclose, left: None };
    let plans = [Budget::QUICK, Budget::THOROUGH].into_iter();
    let mut plans = plans.map(|budget| Planner::new(position, task, budget).plan());
    let plan = plans.find(|&plan| plan != Plan::Unknown);
    let win = plan.map(|plan| plan != Plan::Lost || position.is_caught());
    json!({ "wall": plan.and_then(Plan::wall), "win": win })
}

impl Deal {
    fn run(self) -> io::Result<ExitCode> {
        let Self { grid, size, walls, cat, side, seed, count } = self;
        let (finish, limit, level, players) = (Finish::Enclose, None, None, None);
        let options = Options { grid, size, walls, cat, finish, limit, level, players };
        let deal = if side == Side::Cat { deal_for_cat } else { Cat::deal };
        let meter = Meter::of(Some(count));
        for done in 0..count {
            let deal = meter.during(done, || deal(&options, Seed(seed.wrapping_add(done))));
            lines::write(&deal.map_err(|refusal| io::Error::other(with_advice(&refusal)))?)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn with_advice(refusal: &RuleError) -> String {
    match refusal.own() {
        Some(Refusal::NoFairDeal { nearest: Some(nearest), .. }) => {
            format!("{refusal}; try --walls {}", nearest.walls)
        }
        _ => refusal.to_string(),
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
