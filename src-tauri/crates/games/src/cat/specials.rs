//! The boards that a week's special is one of. Their order must never change.

use super::{
    Grid::{self, Hex, Square4, Square8},
    Mind, Options,
};
use crate::{Medals, Random, Seed};

/// A grid, a size, the walls, a cat and a limit, and then the most walls for gold and for silver.
type Board = (Grid, usize, usize, Mind, Option<usize>, [u64; 2]);

const BOARDS: [Board; 5] = [
    (Square4, 9, 4, Mind::Routes, None, [8, 12]),
    (Hex, 9, 10, Mind::Routes, Some(16), [9, 12]),
    (Square8, 11, 44, Mind::Shortest, None, [9, 13]),
    (Hex, 11, 6, Mind::Shortest, Some(18), [10, 14]),
    (Hex, 13, 14, Mind::Routes, None, [12, 16]),
];

fn all() -> [(Options, Medals); 5] {
    BOARDS.map(|(grid, size, walls, cat, limit, [gold, silver])| {
        let options = Options { grid, size, walls, cat, limit, ..Options::DAILY };
        (options, Medals { bronze: None, silver, gold })
    })
}

pub(super) fn of_week(seed: Seed) -> Options {
    all()[Random::new(seed).below(BOARDS.len())].0.clone()
}

pub(super) fn medals(options: &Options) -> Option<Medals> {
    all().into_iter().find(|it| it.0 == *options).map(|it| it.1)
}
