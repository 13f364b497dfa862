use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    arena::{Arena, Grid},
    spots::{Spot, Spots},
};
use crate::{Cell, Field, RuleError, Size, cat::Refusal};

/// A board with its walls and its cat.
///
/// ```
/// use ninelives_games::{Cell, cat::{Grid, Position}};
///
/// let position = Position::read(Grid::Square4, &["###", "#C.", "###"].map(String::from))?;
/// let exit = Cell::new(1, 2);
/// assert!(position.stepped(exit)?.has_escaped());
/// assert!(position.walled(exit)?.is_caught());
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Drawing", into = "Drawing")]
pub struct Position {
    pub(super) arena: Arc<Arena>,
    /// Every cell without a wall, the cat's own included.
    pub(super) free: Spots,
    pub(super) cat: Spot,
}

#[derive(Serialize, Deserialize)]
struct Drawing {
    grid: Grid,
    board: Vec<String>,
}

impl Position {
    /// Reads rows of `.`, `#` (wall) and one `C` (cat), which must not be on the edge.
    ///
    /// # Errors
    /// If the rows differ in length or hold another symbol, if a side is not from 3 to 13, or if
    /// there is not exactly one cat, away from the edge.
    pub fn read(grid: Grid, board: &[String]) -> Result<Self, RuleError> {
        let (size, symbols) = Size::read(board, ".#C")?;
        Field::ROWS.check(size.rows, 3..=Arena::MAX_SIDE)?;
        Field::COLUMNS.check(size.cols, 3..=Arena::MAX_SIDE)?;
        let holding =
            |symbol| (0..size.area()).filter(|&spot| symbols[spot] == symbol).collect::<Spots>();
        let cats = holding('C');
        let (Some(cat), 1) = (cats.first(), cats.len()) else {
            return Err(Refusal::CatCount { found: cats.len() }.into());
        };
        let arena = Arc::new(Arena::new(grid, size));
        let position = Self { free: arena.all - holding('#'), arena, cat };
        if position.has_escaped() { Err(Refusal::CatOnEdge.into()) } else { Ok(position) }
    }

    /// The rows, as [`read`](Self::read) takes them.
    pub fn board(&self) -> Vec<String> {
        self.size().draw(|spot| match spot {
            _ if spot == self.cat => 'C',
            _ if self.free.has(spot) => '.',
            _ => '#',
        })
    }

    pub fn grid(&self) -> Grid {
        self.arena.grid
    }

    pub fn size(&self) -> Size {
        self.arena.size
    }

    pub fn cat(&self) -> Cell {
        self.size().cell(self.cat)
    }

    pub fn has_escaped(&self) -> bool {
        self.arena.edge.has(self.cat)
    }

    /// The cat has no path to a free edge cell.
    pub fn is_enclosed(&self) -> bool {
        self.arena.distance(self.free, self.cat).is_none()
    }

    /// The cat has no free neighbour.
    pub fn is_caught(&self) -> bool {
        !self.arena.around(self.cat).meets(self.free)
    }

    /// The cat's free neighbours, in reading order.
    pub fn steps(&self) -> Vec<Cell> {
        (self.arena.around(self.cat) & self.free)
            .iter()
            .map(|spot| self.size().cell(spot))
            .collect()
    }

    /// The position after walling a free cell.
    ///
    /// # Errors
    /// If the cell is off the board, or holds a wall or the cat.
    pub fn walled(&self, cell: Cell) -> Result<Self, RuleError> {
        let spot = self.size().locate(cell)?;
        if spot == self.cat || !self.free.has(spot) {
            return Err(RuleError::NoEffect { cell });
        }
        Ok(Self { free: self.free.without(spot), ..self.clone() })
    }

    /// The position after the cat steps to a free neighbour.
    ///
    /// # Errors
    /// If the cell is not a free neighbour of the cat.
    pub fn stepped(&self, cell: Cell) -> Result<Self, RuleError> {
        let cat = self.size().locate(cell)?;
        if !(self.arena.around(self.cat) & self.free).has(cat) {
            return Err(RuleError::illegal(cell));
        }
        Ok(Self { cat, ..self.clone() })
    }
}

impl TryFrom<Drawing> for Position {
    type Error = RuleError;

    fn try_from(drawing: Drawing) -> Result<Self, RuleError> {
        Self::read(drawing.grid, &drawing.board)
    }
}

impl From<Position> for Drawing {
    fn from(position: Position) -> Self {
        Self { grid: position.grid(), board: position.board() }
    }
}
