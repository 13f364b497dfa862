//! Every wall against every reply, with no pruning but a table of positions already seen.

use std::collections::HashMap;

use ninelives_games::{
    Cell, Random, Seed, Size,
    cat::{Finish, Grid, Mind, Position},
};

pub const MINDS: [Mind; 4] = [Mind::Ray, Mind::Shortest, Mind::Routes, Mind::Perfect];
/// The number of walls for a game that cannot be won.
pub const NEVER: usize = usize::MAX;

pub struct Minimax {
    mind: Mind,
    finish: Finish,
    seen: HashMap<Vec<String>, usize>,
}

impl Minimax {
    pub fn new(mind: Mind, finish: Finish) -> Self {
        Self { mind, finish, seen: HashMap::new() }
    }

    /// The fewest walls that win, with the player to move.
    pub fn fewest(&mut self, position: &Position) -> usize {
        if position.has_escaped() {
            return NEVER;
        }
        if let Some(&known) = self.seen.get(&position.board()) {
            return known;
        }
        let fewest = self.by_wall(position).into_iter().map(|(_, walls)| walls).min().unwrap();
        self.seen.insert(position.board(), fewest);
        fewest
    }

    /// Each first wall, with the fewest walls that win by it.
    pub fn by_wall(&mut self, position: &Position) -> Vec<(Cell, usize)> {
        let walled = cells(position).filter_map(|wall| Some((wall, position.walled(wall).ok()?)));
        walled.map(|(wall, next)| (wall, self.after_wall(&next).saturating_add(1))).collect()
    }

    /// The walls still needed, with the cat to move.
    pub fn after_wall(&mut self, position: &Position) -> usize {
        if position.is_caught() || (self.finish == Finish::Enclose && position.is_enclosed()) {
            return 0;
        }
        let steps: Vec<Cell> = if self.mind == Mind::Perfect && self.finish == Finish::Enclose {
            cells(position).collect()
        } else {
            self.mind.reply(position).into_iter().collect()
        };
        let stepped = steps.into_iter().filter_map(|step| position.stepped(step).ok());
        stepped.map(|next| self.fewest(&next)).max().unwrap()
    }
}

pub fn cells(position: &Position) -> impl Iterator<Item = Cell> + use<> {
    let size = position.size();
    (0..size.area()).map(move |index| size.cell(index))
}

/// `count` boards on each grid, with few enough free cells for minimax, and a way out.
pub fn small_positions(seed: u64, count: usize) -> Vec<Position> {
    let mut random = Random::new(Seed(seed));
    let mut scatter = |grid| {
        let size = Size::new(5, 5 + random.below(2));
        let cat = size.index(Cell::new(2, 2));
        let mut others: Vec<usize> = (0..size.area()).filter(|&index| index != cat).collect();
        let free = random.choose(&mut others, 10);
        let symbol = |index| match index {
            _ if index == cat => 'C',
            _ if free.contains(&index) => '.',
            _ => '#',
        };
        Position::read(grid, &size.draw(symbol)).unwrap()
    };
    let mut positions = Vec::new();
    for grid in [Grid::Hex, Grid::Square4, Grid::Square8] {
        let scattered = std::iter::repeat_with(|| scatter(grid));
        positions.extend(scattered.filter(|position| !position.is_enclosed()).take(count));
    }
    positions
}
