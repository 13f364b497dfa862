use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::spots::{Spot, Spots};
use crate::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Grid {
    /// Odd rows are shifted right by half a cell.
    Hex,
    Square4,
    Square8,
}

impl Grid {
    /// The steps from a cell in `row`, in the order that breaks ties.
    fn steps(self, row: usize) -> &'static [(isize, isize)] {
        const SQUARE: [(isize, isize); 8] =
            [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        match self {
            Self::Hex if row % 2 == 1 => &[(0, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0)],
            Self::Hex => &[(0, -1), (-1, -1), (-1, 0), (0, 1), (1, 0), (1, -1)],
            Self::Square4 => &SQUARE[..4],
            Self::Square8 => &SQUARE,
        }
    }
}

/// The geometry of an empty board, worked out once.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Arena {
    pub grid: Grid,
    pub size: Size,
    pub all: Spots,
    pub edge: Spots,
    odd_rows: Spots,
    first_col: Spots,
    last_col: Spots,
    steps: Vec<Vec<Spot>>,
    around: Vec<Spots>,
}

impl Arena {
    pub const MAX_SIDE: usize = 13;

    pub fn new(grid: Grid, size: Size) -> Self {
        let spots_where = |test: &dyn Fn(Cell) -> bool| -> Spots {
            (0..size.area()).filter(|&spot| test(size.cell(spot))).collect()
        };
        let steps_from = |spot| {
            let cell = size.cell(spot);
            let targets = grid.steps(cell.row).iter().filter_map(|&step| size.offset(cell, step));
            targets.map(|target| size.index(target)).collect()
        };
        let steps: Vec<Vec<Spot>> = (0..size.area()).map(steps_from).collect();
        let first_col = spots_where(&|cell| cell.col == 0);
        let last_col = spots_where(&|cell| cell.col == size.cols - 1);
        Self {
            grid,
            size,
            all: spots_where(&|_| true),
            edge: first_col
                | last_col
                | spots_where(&|cell| cell.row == 0 || cell.row == size.rows - 1),
            odd_rows: spots_where(&|cell| cell.row % 2 == 1),
            first_col,
            last_col,
            around: steps.iter().map(|targets| targets.iter().copied().collect()).collect(),
            steps,
        }
    }

    /// A cell's neighbours in tie-breaking order. For a cell that is not on the edge, the same
    /// index always means the same direction.
    pub fn steps(&self, spot: Spot) -> &[Spot] {
        &self.steps[spot]
    }

    pub fn around(&self, spot: Spot) -> Spots {
        self.around[spot]
    }

    /// The cells in `spots` with all their neighbours.
    pub fn spread(&self, spots: Spots) -> Spots {
        let left = (spots - self.first_col).lowered(1);
        let right = (spots - self.last_col).raised(1);
        let to_next_rows = match self.grid {
            Grid::Hex => spots | (left - self.odd_rows) | (right & self.odd_rows),
            Grid::Square4 => spots,
            Grid::Square8 => spots | left | right,
        };
        let cols = self.size.cols;
        (spots | left | right | to_next_rows.lowered(cols) | to_next_rows.raised(cols)) & self.all
    }

    /// The cells with at least two neighbours in `spots`. The set may also have bits that are not
    /// on the board.
    pub fn next_to_two(&self, spots: Spots) -> Spots {
        let left = (spots - self.first_col).lowered(1);
        let right = (spots - self.last_col).raised(1);
        let (mut once, mut twice) = (left | right, left & right);
        let mut count_in_next_rows = |spots: Spots| {
            for moved in [spots.lowered(self.size.cols), spots.raised(self.size.cols)] {
                twice = twice | (once & moved);
                once = once | moved;
            }
        };
        count_in_next_rows(spots);
        match self.grid {
            Grid::Hex => count_in_next_rows((left - self.odd_rows) | (right & self.odd_rows)),
            Grid::Square4 => {}
            Grid::Square8 => [left, right].into_iter().for_each(count_in_next_rows),
        }
        twice
    }

    /// The cells of one shortest path from `cat` to the edge, or `None` if it is enclosed.
    pub fn way_out(&self, free: Spots, cat: Spot) -> Option<Spots> {
        let start = Spots::only(cat);
        self.way_from(start, free - start).map(|(_, way)| way)
    }

    /// The cell of `ring` that is nearest the edge, and its way there.
    fn way_from(&self, ring: Spots, unreached: Spots) -> Option<(Spot, Spots)> {
        if let Some(exit) = (ring & self.edge).first() {
            return Some((exit, Spots::only(exit)));
        }
        let next = Some(self.spread(ring) & unreached).filter(|next| !next.is_empty())?;
        let (onward, way) = self.way_from(next, unreached - next)?;
        let spot = (self.around(onward) & ring).first()?;
        Some((spot, way.with(spot)))
    }

    /// Visits the cells of every shortest path from `starts` to the edge, a layer at a time from the edge
    /// back, each with the layer that it leads to. Returns the starts that lie on one.
    pub fn shortest_ways(
        &self,
        starts: Spots,
        unreached: Spots,
        visit: &mut impl FnMut(Spots, Spots),
    ) -> Option<Spots> {
        let (layer, onward) = if starts.meets(self.edge) {
            (starts & self.edge, Spots::NONE)
        } else {
            let next = Some(self.spread(starts) & unreached).filter(|next| !next.is_empty())?;
            let onward = self.shortest_ways(next, unreached - next, visit)?;
            (self.spread(onward) & starts, onward)
        };
        visit(layer, onward);
        Some(layer)
    }

    /// The cells of every shortest path from `start` to the edge.
    pub fn all_ways_out(&self, free: Spots, start: Spot) -> Option<Spots> {
        let mut ways = Spots::NONE;
        self.shortest_ways(Spots::only(start), free.without(start), &mut |layer, _| {
            ways = ways | layer
        })?;
        Some(ways)
    }

    /// The cells that a cat can walk to. It stops at the edge.
    pub fn reach(&self, free: Spots, cat: Spot) -> Spots {
        let mut reached = Spots::only(cat);
        loop {
            let grown = reached | (self.spread(reached - self.edge) & free);
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    /// A shortest path from `start` to one of `goals`, in order, with both its ends.
    pub fn path(&self, free: Spots, start: Spot, goals: Spots) -> Option<Vec<Spot>> {
        let distance = self.rings_around(goals, free).position(|ring| ring.has(start))?;
        let nearer: Vec<Spots> = self.rings_around(goals, free).take(distance).collect();
        let mut path = vec![start];
        for ring in nearer.iter().rev() {
            path.push(*self.steps(*path.last()?).iter().find(|&&step| ring.has(step))?);
        }
        Some(path)
    }

    /// The free cells by their distance from a free edge cell, nearest first.
    pub fn rings(&self, free: Spots) -> impl Iterator<Item = Spots> {
        self.rings_around(self.edge, free)
    }

    fn rings_around(&self, goals: Spots, free: Spots) -> impl Iterator<Item = Spots> {
        let mut ring = free & goals;
        let mut unreached = free;
        std::iter::from_fn(move || {
            let current = ring;
            unreached = unreached - current;
            ring = self.spread(current) & unreached;
            (!current.is_empty()).then_some(current)
        })
    }

    /// The steps from `cat` to the nearest free edge cell, or `None` if it is enclosed.
    pub fn distance(&self, free: Spots, cat: Spot) -> Option<usize> {
        self.rings(free).position(|ring| ring.has(cat))
    }
}
