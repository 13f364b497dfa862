//! Trap the Cat on rows of characters, written to be read rather than to be fast.

use std::collections::{BTreeMap, VecDeque};

use ninelives_games::{
    Cell,
    cat::{Grid, Mind},
};

pub struct Model {
    pub grid: Grid,
    pub walls: Vec<Vec<bool>>,
    pub cat: Cell,
}

impl Model {
    pub fn new(grid: Grid, board: &[String]) -> Self {
        let walls = board.iter().map(|row| row.chars().map(|c| c == '#').collect()).collect();
        let cat = board.iter().enumerate().find_map(|(row, text)| Some((row, text.find('C')?)));
        Self { grid, walls, cat: cat.unwrap().into() }
    }

    pub fn board(&self) -> Vec<String> {
        let symbol = |cell| match (cell == self.cat, self.is_free(cell)) {
            (true, _) => 'C',
            (_, true) => '.',
            _ => '#',
        };
        let cols = 0..self.walls[0].len();
        let draw = |row| cols.clone().map(|col| symbol(Cell::new(row, col))).collect();
        (0..self.walls.len()).map(draw).collect()
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        !self.walls[cell.row][cell.col]
    }

    pub fn is_edge(&self, Cell { row, col }: Cell) -> bool {
        row == 0 || col == 0 || row == self.walls.len() - 1 || col == self.walls[0].len() - 1
    }

    /// The neighbours of an inner cell, in the order that breaks ties.
    fn neighbours(&self, Cell { row, col }: Cell) -> Vec<Cell> {
        let (up, down, left, right) = (row - 1, row + 1, col - 1, col + 1);
        let (west, east) = if row % 2 == 1 { (col, right) } else { (left, col) };
        let sides = [(up, col), (down, col), (row, left), (row, right)];
        let corners = [(up, left), (up, right), (down, left), (down, right)];
        let hex = [(row, left), (up, west), (up, east), (row, right), (down, east), (down, west)];
        let cells = match self.grid {
            Grid::Hex => hex.to_vec(),
            Grid::Square4 => sides.to_vec(),
            Grid::Square8 => [sides, corners].concat(),
        };
        cells.into_iter().map(Cell::from).collect()
    }

    pub fn steps(&self, cell: Cell) -> Vec<Cell> {
        self.neighbours(cell).into_iter().filter(|&near| self.is_free(near)).collect()
    }

    /// The length and the number of the shortest paths from a cell to the edge.
    pub fn ways_out(&self, from: Cell) -> Option<(usize, u64)> {
        let mut reached = BTreeMap::from([(from, (0, 1))]);
        let mut queue = VecDeque::from([from]);
        while let Some(cell) = queue.pop_front() {
            let (length, paths) = reached[&cell];
            if self.is_edge(cell) {
                let exits =
                    reached.iter().filter(|&(&at, way)| self.is_edge(at) && way.0 == length);
                return Some((length, exits.map(|(_, way)| way.1).sum()));
            }
            for next in self.steps(cell) {
                let way = reached.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    (length + 1, 0)
                });
                way.1 += if way.0 == length + 1 { paths } else { 0 };
            }
        }
        None
    }

    fn ray_score(&self, direction: usize) -> f64 {
        let (mut cell, mut steps) = (self.cat, 0.0);
        loop {
            cell = self.neighbours(cell)[direction];
            steps += 1.0;
            if !self.is_free(cell) {
                return -1.0 / steps;
            }
            if self.is_edge(cell) {
                return 1.0 / steps;
            }
        }
    }

    pub fn reply(&self, mind: Mind) -> Option<Cell> {
        let distance = self.ways_out(self.cat).map(|(length, _)| length);
        let mut best: Option<(Cell, f64)> = None;
        for (direction, step) in self.neighbours(self.cat).into_iter().enumerate() {
            if !self.is_free(step) {
                continue;
            }
            let score = match (mind, self.ways_out(step)) {
                (Mind::Ray, _) => self.ray_score(direction),
                (_, None) => self.steps(step).len() as f64,
                (_, Some((length, _))) if Some(length + 1) != distance => continue,
                (Mind::Shortest, _) => 0.0,
                (Mind::Routes, Some((_, paths))) => paths as f64,
                (Mind::Perfect, _) => unreachable!("the perfect cat follows no simple rule"),
            };
            if best.is_none_or(|(_, high)| score > high) {
                best = Some((step, score));
            }
        }
        best.map(|(step, _)| step)
    }
}
