//! Boards that look drawn rather than scattered: short strokes, mirrored about the cat.

use ninelives_games::{
    Cell, Random, Size,
    cat::{Grid, Position},
};

/// A place as it is seen from the cat: rows down, and half cells to the right.
type Offset = (isize, isize);

#[derive(Clone)]
pub struct Sketch {
    grid: Grid,
    size: Size,
    cat: Cell,
    /// Each holds its mirror image, so that rubbing one out keeps the symmetry.
    pub strokes: Vec<Vec<Cell>>,
}

impl Sketch {
    /// A crowded board.
    pub fn draw(grid: Grid, size: Size, cat: Cell, random: &mut Random) -> Self {
        let mut sketch = Self { grid, size, cat, strokes: Vec::new() };
        let (flip_down, flip_right) = [(1, -1), (-1, 1), (-1, -1)][random.below(3)];
        let (directions, percent): (&[Offset], _) = match grid {
            Grid::Hex => (&[(0, 2), (1, 1), (1, -1)], 36),
            Grid::Square4 => (&[(0, 2), (1, 0)], 30),
            Grid::Square8 => (&[(0, 2), (1, 0)], 48),
        };
        while sketch.walls() * 100 < size.area() * percent {
            let (down, right) = sketch.offset(size.cell(random.below(size.area())));
            let step = directions[random.below(directions.len())];
            let line =
                (0..=random.below(3) as isize).map(|n| (down + n * step.0, right + n * step.1));
            let both = line.flat_map(|at| [at, (at.0 * flip_down, at.1 * flip_right)]);
            let stroke =
                both.filter_map(|at| sketch.cell(at)).filter(|&cell| cell != cat).collect();
            sketch.strokes.push(stroke);
        }
        sketch
    }

    pub fn position(&self) -> Position {
        let board = self.size.draw(|index| match self.size.cell(index) {
            cell if cell == self.cat => 'C',
            cell if self.is_wall(cell) => '#',
            _ => '.',
        });
        Position::read(self.grid, &board).expect("the cat is off the edge")
    }

    pub fn walls(&self) -> usize {
        (0..self.size.area()).filter(|&index| self.is_wall(self.size.cell(index))).count()
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.strokes.iter().any(|stroke| stroke.contains(&cell))
    }

    fn offset(&self, cell: Cell) -> Offset {
        let across =
            |cell: Cell| 2 * cell.col + usize::from(self.grid == Grid::Hex) * (cell.row % 2);
        (
            cell.row as isize - self.cat.row as isize,
            across(cell) as isize - across(self.cat) as isize,
        )
    }

    fn cell(&self, offset: Offset) -> Option<Cell> {
        let row = self.cat.row.checked_add_signed(offset.0).filter(|&row| row < self.size.rows)?;
        (0..self.size.cols).map(|col| Cell::new(row, col)).find(|&cell| self.offset(cell) == offset)
    }
}
