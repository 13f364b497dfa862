//! What each chapter asks of its levels.

use ninelives_games::cat::{Grid, Mind};

/// The lesson that a board must hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Idea {
    /// Any board with the right par.
    Plain,
    /// No wall next to the cat achieves par.
    Distance,
    /// A perfect cat would escape, so the win must use this cat's habits.
    Lead,
    OffCentre,
    /// The limit starts at two walls over par, and tightens to par.
    Limit,
    /// It takes more walls than against `shortest`, or cannot begin with the same one.
    Outwit,
}

pub struct Chapter {
    pub idea: Idea,
    pub grid: Grid,
    pub cat: Mind,
    pub sides: [usize; 9],
    pub pars: [usize; 9],
}

pub const CHAPTERS: [Chapter; 9] = {
    use Grid::{Hex, Square4, Square8};
    use Idea::{Distance, Lead, Limit, OffCentre, Outwit, Plain};
    use Mind::{Perfect, Ray, Routes, Shortest};
    const fn chapter(
        idea: Idea,
        grid: Grid,
        cat: Mind,
        sides: [usize; 9],
        pars: [usize; 9],
    ) -> Chapter {
        Chapter { idea, grid, cat, sides, pars }
    }
    [
        chapter(Plain, Hex, Ray, [5, 5, 5, 5, 5, 5, 7, 7, 7], [1, 2, 2, 3, 3, 3, 3, 4, 4]),
        chapter(Distance, Hex, Ray, [7; 9], [3, 3, 3, 3, 4, 4, 4, 5, 5]),
        chapter(Lead, Hex, Shortest, [7; 9], [4, 4, 4, 4, 5, 5, 5, 5, 6]),
        chapter(Plain, Square4, Shortest, [5, 5, 5, 5, 5, 7, 7, 7, 7], [3, 3, 4, 4, 4, 5, 5, 5, 5]),
        chapter(OffCentre, Hex, Shortest, [7, 7, 7, 7, 7, 9, 9, 9, 9], [4, 4, 5, 5, 5, 5, 6, 6, 6]),
        chapter(Limit, Hex, Shortest, [7, 7, 9, 9, 9, 9, 9, 9, 9], [4, 5, 5, 5, 6, 6, 6, 6, 6]),
        chapter(Plain, Square8, Shortest, [7, 7, 7, 9, 9, 9, 9, 9, 9], [4, 5, 5, 6, 6, 6, 7, 7, 8]),
        chapter(Outwit, Hex, Routes, [7; 9], [4, 5, 5, 5, 6, 6, 6, 6, 7]),
        chapter(Plain, Hex, Perfect, [7, 7, 9, 9, 9, 9, 9, 9, 9], [5, 6, 6, 7, 7, 7, 8, 8, 8]),
    ]
};
