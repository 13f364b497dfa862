//! The journey: stages against the clock, four to a chapter.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Snake, maze,
    options::{Options, Speed},
    twists::Twist::{self, Bricks, Flip, Golden, Keys, Mice, Toadstools},
};
use crate::Levels;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[ts(rename = "SnakeStage")]
pub struct Stage {
    /// From 1.
    pub number: usize,
    /// It ends after so many.
    pub ticks: u32,
    /// The points that earn one, two and three stars.
    pub stars: [u64; 3],
}

impl Stage {
    pub(super) fn stars_for(&self, points: u64) -> u8 {
        self.stars.iter().filter(|&&needed| points >= needed).count() as u8
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    /// Rows and columns.
    Open(usize, usize),
    /// From 1.
    Maze(usize),
    Portals(usize),
}

use Ground::{Maze, Open, Portals};
use Speed::{Medium, Slow};

/// Each with its seconds, and the apples that earn three stars. Those are three quarters of what the
/// program in `tests/snake_stages.rs` eats with a person's reaction time.
#[rustfmt::skip]
const PLANS: [(Ground, Speed, &[Twist], usize, u64); 36] = [
    (Open(12, 10), Slow, &[], 60, 20),
    (Maze(1), Slow, &[], 60, 16),
    (Maze(2), Slow, &[], 60, 15),
    (Maze(3), Slow, &[], 75, 24),

    (Open(14, 12), Slow, &[Golden], 60, 42),
    (Open(18, 14), Medium, &[Golden], 60, 51),
    (Maze(4), Slow, &[Golden], 75, 40),
    (Maze(5), Medium, &[Golden], 75, 55),

    (Portals(1), Slow, &[], 75, 18),
    (Maze(6), Medium, &[], 75, 30),
    (Portals(2), Medium, &[], 75, 26),
    (Portals(3), Medium, &[], 90, 31),

    (Open(12, 10), Slow, &[Mice], 60, 15),
    (Open(16, 12), Medium, &[Mice], 60, 18),
    (Open(18, 14), Medium, &[Mice], 75, 19),
    (Maze(7), Medium, &[Mice], 90, 19),

    (Open(12, 10), Slow, &[Toadstools], 60, 20),
    (Open(10, 10), Medium, &[Toadstools], 60, 29),
    (Open(20, 8), Medium, &[Toadstools], 75, 30),
    (Maze(8), Medium, &[Toadstools], 90, 35),

    (Open(12, 10), Slow, &[Keys], 60, 9),
    (Open(14, 12), Medium, &[Keys], 75, 15),
    (Open(20, 8), Medium, &[Keys], 75, 15),
    (Maze(9), Medium, &[Keys], 105, 14),

    (Open(14, 12), Slow, &[Bricks], 60, 18),
    (Open(18, 14), Medium, &[Bricks], 75, 25),
    (Open(12, 10), Medium, &[Bricks], 60, 24),
    (Maze(10), Medium, &[Bricks], 105, 24),

    (Open(14, 12), Slow, &[Flip], 60, 22),
    (Open(12, 10), Slow, &[Flip], 75, 27),
    (Open(18, 14), Medium, &[Flip], 75, 30),
    (Maze(11), Medium, &[Flip], 105, 27),

    (Open(16, 12), Medium, &[Mice, Golden], 75, 57),
    (Open(18, 14), Medium, &[Bricks, Toadstools, Keys], 90, 15),
    (Maze(12), Medium, &[Toadstools, Golden], 120, 52),
    (Open(20, 14), Medium, &Twist::ALL, 120, 40),
];

/// Records hold their stage whole, but only these earn stars: a released stage must never change.
static STAGES: LazyLock<Vec<Options>> = LazyLock::new(|| {
    let stage = |((ground, speed, twists, seconds, apples), number): (
        (_, Speed, &[Twist], usize, u64),
        _,
    )| {
        let mapped = |map: Vec<String>| Options {
            map: Some(map.clone()),
            ..Options::plain(map.len(), map[0].len(), speed)
        };
        let board = match ground {
            Open(rows, cols) => Options::plain(rows, cols, speed),
            Maze(number) => {
                let former = maze::presets().nth(number - 1).expect("twelve mazes").options;
                Options { wrap: former.wrap, ..mapped(former.maze.expect("a maze").map) }
            }
            Portals(number) => mapped(maze::portal_maps().nth(number - 1).expect("three maps")),
        };
        let stars = [1, 2, 3].map(|stars| (apples * stars).div_ceil(3) * speed.points(1) as u64);
        let stage = Stage { number, ticks: (1000 * seconds / speed.tick_ms(0)) as u32, stars };
        Options { twists: twists.iter().copied().collect(), stage: Some(stage), ..board }
    };
    PLANS.into_iter().zip(1..).map(stage).collect()
});

pub(super) const COUNT: usize = PLANS.len();

fn numbered(number: usize) -> Option<Options> {
    STAGES.get(number.checked_sub(1)?).cloned()
}

/// The stage that has this maze's map. Whoever passed the maze has passed the stage.
pub(super) fn of_maze(number: usize) -> Option<usize> {
    PLANS.iter().position(|plan| plan.0 == Maze(number)).map(|index| index + 1)
}

fn own(options: &Options) -> Option<&Stage> {
    options.stage.as_ref().filter(|it| STAGES.get(it.number.wrapping_sub(1)) == Some(options))
}

fn number(options: &Options) -> Option<usize> {
    own(options).map(|it| it.number).or_else(|| of_maze(options.maze.as_ref()?.number))
}

pub(super) fn is_passed(options: &Options, score: u64) -> bool {
    options.stage.as_ref().is_some_and(|it| it.stars_for(score) > 0)
        || maze::is_passed(options, score)
}

pub(super) const LEVELS: Levels<Snake> = Levels {
    chapter_length: 4,
    number,
    numbered,
    noted: of_maze,
    is_passed,
    next: |options| numbered(number(options)? + 1),
    stars: |options, score, assisted| {
        Some(own(options)?.stars_for(score).min(if assisted { 1 } else { 3 }))
    },
};
