//! What never moves: the edges, the walls and the portals.

use super::{heading::Heading, options::Options};
use crate::{Cell, Field, RuleError, Size};

/// In a map, each of these marks the two ends of a portal.
const PORTALS: &str = "ABCD";

#[derive(Clone, Debug)]
pub(super) struct Ground {
    pub size: Size,
    /// The cells that no snake or apple can lie on. The ends of portals are among them.
    pub walls: Vec<bool>,
    /// How many cells are not walls.
    pub floor: usize,
    pub portals: Vec<[Cell; 2]>,
    /// For each cell, where a step in each direction leads.
    ways: Vec<[Option<u16>; 4]>,
}

impl Ground {
    /// The options must have been checked.
    pub fn new(options: &Options) -> Result<Self, RuleError> {
        let size = options.size();
        let (mut walls, portals) = match (&options.maze, &options.map) {
            (Some(maze), _) => read(&maze.map, ".#", size)?,
            (None, Some(map)) => read(map, ".#ABCD", size)?,
            (None, None) if options.portals => (vec![false; size.area()], open_portals(size)),
            (None, None) => (vec![false; size.area()], Vec::new()),
        };
        portals.iter().flatten().for_each(|&end| walls[size.index(end)] = true);
        let way = |from: usize, heading| {
            let mut cell = options.ahead(size.cell(from), heading)?;
            if let Some(&[one, other]) = portals.iter().find(|ends| ends.contains(&cell)) {
                cell = options.ahead(if cell == one { other } else { one }, heading)?;
            }
            Some(size.index(cell) as u16).filter(|&index| !walls[usize::from(index)])
        };
        let ways = (0..size.area()).map(|from| Heading::ALL.map(|it| way(from, it))).collect();
        let floor = walls.iter().filter(|&&wall| !wall).count();
        Ok(Self { size, walls, floor, portals, ways })
    }

    /// Turns a free cell into a wall.
    pub fn build(&mut self, index: usize) {
        (self.walls[index], self.floor) = (true, self.floor - 1);
        self.ways
            .iter_mut()
            .flatten()
            .filter(|it| **it == Some(index as u16))
            .for_each(|it| *it = None);
    }

    /// The cell that a step enters, or `None` at a wall. A step into a portal enters the cell beyond
    /// its other end.
    pub fn ahead(&self, from: usize, heading: Heading) -> Option<usize> {
        self.ways[from][heading as usize].map(usize::from)
    }
}

/// The walls and the portals of a map that must fit the board.
fn read(
    map: &[String],
    allowed: &'static str,
    board: Size,
) -> Result<(Vec<bool>, Vec<[Cell; 2]>), RuleError> {
    let (size, symbols) = Size::read(map, allowed)?;
    Field::ROWS.check(board.rows, size.rows..=size.rows)?;
    Field::COLUMNS.check(board.cols, size.cols..=size.cols)?;
    let mut portals = Vec::new();
    for letter in PORTALS.chars() {
        let ends = (0..size.area()).filter(|&index| symbols[index] == letter);
        match ends.map(|index| size.cell(index)).collect::<Vec<_>>()[..] {
            [] => {}
            [one, other] => portals.push([one, other]),
            _ => return Err(RuleError::illegal(format!("portal {letter}"))),
        }
    }
    Ok((symbols.into_iter().map(|symbol| symbol == '#').collect(), portals))
}

/// Two pairs across the diagonals, clear of where any snake starts. Records do not hold them, so
/// this choice is part of the rules and must not change.
fn open_portals(size: Size) -> Vec<[Cell; 2]> {
    let (top, left) = ((size.rows / 4).max(3), (size.cols / 4).max(3));
    let (bottom, right) = (size.rows - 1 - top, size.cols - 1 - left);
    vec![
        [Cell::new(top, left), Cell::new(bottom, right)],
        [Cell::new(top, right), Cell::new(bottom, left)],
    ]
}
