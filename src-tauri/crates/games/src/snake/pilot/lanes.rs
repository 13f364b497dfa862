//! One-way lanes for a board with two even sides. They make it easy to tell whether the body lies
//! on a *tour*: a loop that visits every cell once.
//!
//! Every cell belongs to two *hubs*: its 2×2 block, and the corner of that block which it touches.
//! All corners on the edge of the board are one hub. Every step keeps one hub and changes the other,
//! and so draws a link. A body lies on a tour of the board exactly if its links close no loop.

use super::Sight;
use crate::{Cell, Size};

/// The step that stays in its block and changes corner.
pub(super) const CORNER: usize = 0;
/// The step that changes block.
pub(super) const BLOCK: usize = 1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Junction {
    pub cell: Cell,
    /// By kind of step, like `exits`.
    pub hubs: [usize; 2],
    pub exits: [Option<usize>; 2],
    /// The other cell with the same two exits, from which a link is travelled the opposite way.
    pub twin: Option<usize>,
}

#[derive(Debug)]
pub(super) struct Lanes {
    pub size: Size,
    /// By cell number.
    pub junctions: Vec<Junction>,
    pub hubs: usize,
}

impl Lanes {
    /// The lanes on which the snake already lies, if there are any.
    pub fn fit(sight: &Sight) -> Option<Self> {
        let Size { rows, cols } = sight.size;
        if rows % 2 == 1 || cols % 2 == 1 {
            return None;
        }
        let trail = sight.trail();
        let mut both_ways = [1, -1].into_iter().map(|turn| Self::new(sight.size, turn));
        both_ways.find(|lanes| lanes.has_tour_through(&trail))
    }

    /// Blocks are circled clockwise if `turn` is 1, and the other way if it is -1.
    fn new(size: Size, turn: isize) -> Self {
        let (high, wide) = (size.rows / 2, size.cols / 2);
        let junction = |cell: Cell| {
            let right = if cell.row.is_multiple_of(2) { turn } else { -turn };
            let down = if cell.col.is_multiple_of(2) { -turn } else { turn };
            let reach = |step| size.offset(cell, step).map(|next| size.index(next));
            let mut exits = [reach((0, right)), reach((down, 0))];
            if cell.col.is_multiple_of(2) != (right == 1) {
                exits.reverse();
            }
            let (row, col) = (cell.row.div_ceil(2) % high, cell.col.div_ceil(2) % wide);
            let corner = if row == 0 || col == 0 { 0 } else { row * wide + col };
            let block = (high + cell.row / 2) * wide + cell.col / 2;
            Junction { cell, hubs: [corner, block], exits, twin: reach((down, right)) }
        };
        let junctions = (0..size.area()).map(|index| junction(size.cell(index))).collect();
        Self { size, junctions, hubs: 2 * high * wide }
    }

    /// Whether a body, tail first, keeps to the lanes and closes no loop of links.
    pub fn has_tour_through(&self, trail: &[usize]) -> bool {
        let mut last_at = vec![None; self.hubs];
        trail.windows(2).all(|step| {
            let (from, to) = (&self.junctions[step[0]], &self.junctions[step[1]]);
            from.hubs.iter().for_each(|&hub| last_at[hub] = Some(step[0]));
            let kind = from.exits.iter().position(|&exit| exit == Some(step[1]));
            kind.map(|kind| last_at[to.hubs[kind]])
                .is_some_and(|last| last.is_none() || last == from.twin || last == Some(step[0]))
        })
    }

    /// Every free cell, in the order of the tour that takes the `liked` kind of step wherever that
    /// closes no loop. Such a tour keeps close to the body.
    pub fn walk(&self, trail: &[usize], liked: usize) -> impl Iterator<Item = usize> {
        let mut last_at = self.last_at(trail);
        let onward = move |&at: &usize| {
            let Junction { hubs, exits, twin, .. } = self.junctions[at];
            hubs.iter().for_each(|&hub| last_at[hub] = Some(at));
            let is_open = |&to: &usize| {
                let last = last_at[self.junctions[to].hubs[liked]];
                last.is_none() || last == twin
            };
            exits[liked].filter(is_open).or(exits[1 - liked]).or(exits[liked])
        };
        let free = self.junctions.len() - trail.len();
        std::iter::successors(trail.last().copied(), onward).skip(1).take(free)
    }

    /// The body's newest cell at each hub.
    pub fn last_at(&self, trail: &[usize]) -> Vec<Option<usize>> {
        let mut last_at = vec![None; self.hubs];
        for &cell in trail {
            self.junctions[cell].hubs.iter().for_each(|&hub| last_at[hub] = Some(cell));
        }
        last_at
    }
}
