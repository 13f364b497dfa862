//! The boards that are offered by name, each at every speed.

use std::sync::LazyLock;

use super::{
    maze,
    options::{Options, Speed},
    twists::Twist,
};
use crate::{Preset, Random, Seed};

/// A board's name, its rows and columns, and the snake's length. The default is first.
const OPEN: [(&str, usize, usize, usize); 6] = [
    ("classic", 20, 20, 3),
    ("garden", 12, 10, 3),
    ("small", 10, 10, 3),
    ("meadow", 15, 15, 2),
    ("tall", 24, 14, 3),
    ("large", 30, 30, 3),
];
/// In the order of their maps.
const MAPPED: [&str; 3] = ["gates", "islands", "crossing"];
const SPEEDS: [(&str, Speed); 5] = [
    ("rising", Speed::Rising),
    ("relaxed", Speed::Relaxed),
    ("slow", Speed::Slow),
    ("medium", Speed::Medium),
    ("fast", Speed::Fast),
];
/// The apples that win a player's first game.
const FIRST_GOAL: usize = 5;

static BOARDS: LazyLock<Vec<(String, Options)>> = LazyLock::new(|| {
    let plain = |rows, cols| Options::plain(rows, cols, Speed::Medium);
    let open =
        OPEN.map(|(name, rows, cols, length)| (name, Options { length, ..plain(rows, cols) }));
    let mapped = maze::portal_maps()
        .map(|map| Options { map: Some(map.clone()), ..plain(map.len(), map[0].len()) });
    let at_speeds = |(name, board): (&str, Options)| {
        SPEEDS.map(|(word, speed)| (id(name, word), Options { speed, ..board.clone() }))
    };
    open.into_iter().chain(MAPPED.into_iter().zip(mapped)).flat_map(at_speeds).collect()
});

fn id(board: &str, speed: &str) -> String {
    match (board, speed) {
        ("classic", "rising") => board.to_owned(),
        ("meadow", "relaxed") => speed.to_owned(),
        (_, "medium") if MAPPED.contains(&board) => board.to_owned(),
        _ => format!("{board}-{speed}"),
    }
}

impl Options {
    pub(super) fn presets() -> Vec<Preset<Self>> {
        let boards = BOARDS.iter().map(|(id, options)| Preset { id, options: options.clone() });
        boards.chain(maze::presets()).collect()
    }

    /// Upright, with large cells on a phone.
    pub(super) fn garden() -> Self {
        let (_, rows, cols, _) = OPEN[1];
        Self::plain(rows, cols, Speed::Slow)
    }

    /// Two or three twists on an upright board. The choice for a week must never change.
    pub(super) fn weekly(seed: Seed) -> Self {
        let (random, mut twists) = (&mut Random::new(seed), Twist::ALL);
        let count = 2 + random.below(2);
        let twists = random.choose(&mut twists, count).iter().copied().collect();
        Self { twists, wrap: random.below(3) == 0, ..Self::plain(20, 14, Speed::Rising) }
    }

    /// A short game in which a crash only stops the snake.
    pub(super) fn first() -> Self {
        Self { peaceful: true, goal: Some(FIRST_GOAL), ..Self::garden() }
    }
}
