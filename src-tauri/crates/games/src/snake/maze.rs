//! The maps: mazes, which records of earlier releases name, and boards with portals.

use super::options::{Maze, Options, Speed};
use crate::Preset;

/// The name, the target, the speed and whether the edges join, in the order of the maps.
const PLANS: [(&str, usize, Speed, bool); 12] = [
    ("maze-1", 8, Speed::Slow, false),
    ("maze-2", 10, Speed::Slow, false),
    ("maze-3", 12, Speed::Slow, true),
    ("maze-4", 14, Speed::Slow, false),
    ("maze-5", 14, Speed::Medium, false),
    ("maze-6", 16, Speed::Medium, true),
    ("maze-7", 18, Speed::Medium, false),
    ("maze-8", 20, Speed::Medium, true),
    ("maze-9", 22, Speed::Medium, false),
    ("maze-10", 24, Speed::Medium, true),
    ("maze-11", 26, Speed::Medium, false),
    ("maze-12", 30, Speed::Medium, true),
];

/// Maps with a blank line between them.
fn maps(text: &str) -> impl Iterator<Item = Vec<String>> {
    let mut lines = text.lines();
    std::iter::repeat_with(move || {
        lines.by_ref().take_while(|line| !line.is_empty()).map(String::from).collect()
    })
}

pub(super) fn presets() -> impl Iterator<Item = Preset<Options>> {
    let plans = PLANS.into_iter().zip(1..).zip(maps(include_str!("mazes.txt")));
    plans.map(|(((id, target, speed, wrap), number), map)| {
        let board = Options::plain(map.len(), map[0].len(), speed);
        Preset { id, options: Options { wrap, maze: Some(Maze { number, map, target }), ..board } }
    })
}

pub(super) fn portal_maps() -> impl Iterator<Item = Vec<String>> {
    maps(include_str!("portals.txt"))
}

pub(super) fn is_passed(options: &Options, score: u64) -> bool {
    let apples = score / options.speed.points(1) as u64;
    options.maze.as_ref().is_some_and(|maze| apples >= maze.target as u64)
}
