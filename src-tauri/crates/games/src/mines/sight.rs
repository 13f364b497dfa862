use super::{
    counting::{BLANK, Counting, Totals},
    options::Options,
    refusal::Refusal,
};
use crate::{Field, RuleError, Size};

/// All that a solver may know: the open numbers and, if it was given, the total of mines. Flags
/// can be wrong, so they are no part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    size: Size,
    mines: Option<usize>,
    numbers: Vec<Option<u8>>,
    /// `None` on a classic field.
    pub(super) rules: Option<(Counting, Totals)>,
}

impl Sight {
    /// `number` gives what a cell shows, or `None` while it is covered. No side may be longer than
    /// [`Options::MAX_SIDE`].
    pub fn new(
        size: Size,
        mines: impl Into<Option<usize>>,
        number: impl FnMut(usize) -> Option<u8>,
    ) -> Self {
        let numbers = (0..size.area()).map(number).collect();
        Self { size, mines: mines.into(), numbers, rules: None }
    }

    /// Reads rows of `.` for a covered cell and `0` to `8` for an open one.
    ///
    /// ```
    /// use ninelives_games::mines::Sight;
    ///
    /// let sight = Sight::read(&["1.".into(), "..".into()], 1)?;
    /// assert_eq!((sight.number(0), sight.number(1)), (Some(1), None));
    /// # Ok::<(), ninelives_games::RuleError>(())
    /// ```
    ///
    /// # Errors
    /// If the rows differ in length or hold another symbol, or a side is not from 1 to 100.
    pub fn read(rows: &[String], mines: impl Into<Option<usize>>) -> Result<Self, RuleError> {
        Self::of_symbols(rows, mines.into(), ".012345678")
    }

    /// Reads a view of any field. It may also have `9`, `a` to `c`, `?` for a blank and `_` for no cell.
    ///
    /// ```
    /// use ninelives_games::{Cell, mines::{Clues, Counting, Sight, Totals, safe_cells}};
    ///
    /// // This 1 is really 0 or 2, and counts only one cell.
    /// let liar = Counting { clues: Clues::Liar, ..Counting::default() };
    /// let sight = Sight::read_field(&["1._.".into()], None, liar, Totals::default())?;
    /// assert_eq!(safe_cells(&sight)?, [Cell::new(0, 1)]);
    /// # Ok::<(), ninelives_games::RuleError>(())
    /// ```
    ///
    /// # Errors
    /// As [`Sight::read`], or if the clues do not suit the grid, or a list of totals has another length
    /// than its side.
    pub fn read_field(
        rows: &[String],
        mines: Option<usize>,
        counting: Counting,
        totals: Totals,
    ) -> Result<Self, RuleError> {
        let rules = (counting, totals);
        let has_blanks = rows.iter().any(|row| row.contains(['?', '_', '？', '＿']));
        if rules == Default::default() && !has_blanks {
            return Self::read(rows, mines);
        }
        counting.check()?;
        let sight = Self::of_symbols(rows, mines, ".0123456789ABC?_")?;
        let (Totals { row_totals, col_totals }, Size { rows, cols }) = (&rules.1, sight.size);
        if ![0, rows].contains(&row_totals.len()) || ![0, cols].contains(&col_totals.len()) {
            return Err(Refusal::UnevenTotals.into());
        }
        Ok(Self { rules: Some(rules), ..sight })
    }

    fn of_symbols(
        rows: &[String],
        mines: Option<usize>,
        known: &'static str,
    ) -> Result<Self, RuleError> {
        let (size, symbols) = Size::read(rows, known)?;
        Field::ROWS.check(size.rows, 1..=Options::MAX_SIDE)?;
        Field::COLUMNS.check(size.cols, 1..=Options::MAX_SIDE)?;
        let number = |symbol: char| symbol.to_digit(13).map_or(BLANK, |digit| digit as u8);
        Ok(Self::new(size, mines, |index| (symbols[index] != '.').then(|| number(symbols[index]))))
    }

    pub(super) fn is_classic(&self) -> bool {
        self.rules.is_none()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mines(&self) -> Option<usize> {
        self.mines
    }

    /// What a cell shows, which may be [`BLANK`], or `None` while it is covered.
    pub fn number(&self, index: usize) -> Option<u8> {
        self.numbers[index]
    }

    /// Shows the number of a cell that has been opened.
    pub fn reveal(&mut self, index: usize, number: u8) {
        self.numbers[index] = Some(number);
    }
}
