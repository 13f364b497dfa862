use super::{
    counting::{self, BLANK, Clues, Counting, Totals},
    options::Options,
    plan::{Plan, Plot},
    sight::Sight,
};
use crate::{Cell, Field, Random, RuleError, Size};

/// Where the mines are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    mined: Vec<bool>,
    numbers: Vec<u8>,
    /// `None` on a classic field.
    pub(super) plan: Option<Plan>,
}

impl Layout {
    pub(super) fn new(size: Size, mined: Vec<bool>) -> Self {
        let mut numbers = vec![0; size.area()];
        for mine in (0..size.area()).filter(|&index| mined[index]) {
            size.around(mine).for_each(|near| numbers[near] += 1);
        }
        Self { size, mined, numbers, plan: None }
    }

    pub(super) fn planned(plan: Plan) -> Self {
        let cells = 0..plan.size.area();
        Self {
            size: plan.size,
            mined: cells.clone().map(|index| plan.is_mine(index)).collect(),
            numbers: cells.map(|index| plan.number(index)).collect(),
            plan: Some(plan),
        }
    }

    /// Places the mines uniformly, away from the first dig. The options must have been checked.
    pub(super) fn scatter(options: &Options, first: usize, random: &mut Random) -> Self {
        let size = options.size();
        let opening: Vec<usize> = size.around(first).filter(|_| options.opening).collect();
        let mut candidates: Vec<usize> =
            (0..size.area()).filter(|index| *index != first && !opening.contains(index)).collect();
        let mut mined = vec![false; size.area()];
        for &mine in random.choose(&mut candidates, options.mines) {
            mined[mine] = true;
        }
        Self::new(size, mined)
    }

    /// Reads rows of `*` (mine) and `.`, as people type them.
    ///
    /// ```
    /// use ninelives_games::mines::Layout;
    ///
    /// let layout = Layout::read(&["* . .".into(), "．．＊".into()])?;
    /// assert_eq!(layout.rows(), ["*..", "..*"]);
    /// assert_eq!(layout.mines(), 2);
    /// # Ok::<(), ninelives_games::RuleError>(())
    /// ```
    ///
    /// # Errors
    /// If the rows differ in length or hold another symbol, or a side is not from 1 to 100.
    pub fn read(rows: &[String]) -> Result<Self, RuleError> {
        Field::ROWS.check(rows.len(), 1..=Options::MAX_SIDE)?;
        let (size, symbols) = Size::read(rows, "*.")?;
        Field::COLUMNS.check(size.cols, 1..=Options::MAX_SIDE)?;
        Ok(Self::new(size, symbols.iter().map(|&symbol| symbol == '*').collect()))
    }

    /// # Errors
    /// If a side is not from 1 to 100, or a mine is off the board.
    pub fn with_mines(
        size: Size,
        mines: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, RuleError> {
        Field::ROWS.check(size.rows, 1..=Options::MAX_SIDE)?;
        Field::COLUMNS.check(size.cols, 1..=Options::MAX_SIDE)?;
        let mut mined = vec![false; size.area()];
        for mine in mines {
            mined[size.locate(mine)?] = true;
        }
        Ok(Self::new(size, mined))
    }

    pub fn rows(&self) -> Vec<String> {
        self.size.draw(|index| if self.mined[index] { '*' } else { '.' })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mines(&self) -> usize {
        self.mined.iter().filter(|&&mined| mined).count()
    }

    pub fn is_mine(&self, index: usize) -> bool {
        self.mined[index]
    }

    /// What a safe cell shows, or [`BLANK`].
    pub fn number(&self, index: usize) -> u8 {
        self.numbers[index]
    }

    pub fn is_classic(&self) -> bool {
        self.plan.is_none()
    }

    pub fn counting(&self) -> Counting {
        self.plan.as_ref().map_or_else(Counting::default, |plan| plan.counting)
    }

    pub fn totals(&self) -> Totals {
        self.plan.as_ref().map_or_else(Totals::default, Plan::totals)
    }

    /// The cells that are open at the start. A classic field has none.
    pub fn open_at_start(&self) -> impl Iterator<Item = Cell> {
        self.plan.iter().flat_map(Plan::opened).map(|index| self.size.cell(index))
    }

    pub(super) fn is_missing(&self, index: usize) -> bool {
        self.numbers[index] == BLANK
            && self.plan.as_ref().is_some_and(|plan| plan.plots[index] == Plot::Missing)
    }

    /// What is seen of it with some cells open.
    pub(super) fn sight(&self, is_open: impl Fn(usize) -> bool) -> Sight {
        let mut sight =
            Sight::new(self.size, self.mines(), |it| is_open(it).then(|| self.numbers[it]));
        sight.rules = self.plan.as_ref().map(|plan| (plan.counting, plan.totals()));
        sight
    }

    /// Whether a safe cell opens its neighbours.
    pub(super) fn floods(&self, index: usize) -> bool {
        self.numbers[index] == 0 && self.counting().clues != Clues::Liar
    }

    /// What a safe cell, or a place without a cell, is written as.
    pub(super) fn symbol(&self, index: usize) -> char {
        if self.is_missing(index) { '_' } else { counting::symbol(self.numbers[index]) }
    }

    /// The rows of the cleared board.
    pub fn solved(&self) -> Vec<String> {
        self.size.draw(|index| if self.mined[index] { '*' } else { self.symbol(index) })
    }

    /// A classic field has four cells to a hexadecimal digit, the first cell in the lowest bit. Any other
    /// is the rows of its plan, with `/` between them.
    pub fn pack(&self) -> String {
        if let Some(plan) = &self.plan {
            return plan.rows().join("/");
        }
        let value = |cells: &[bool]| {
            cells.iter().rev().fold(0, |value, &mined| value * 2 + u32::from(mined))
        };
        self.mined.chunks(4).filter_map(|cells| char::from_digit(value(cells), 16)).collect()
    }

    /// `None` unless the text is just as [`Layout::pack`] writes it, since it names the board.
    pub fn unpack(options: &Options, packed: &str) -> Option<Self> {
        let size = options.size();
        if !options.is_classic() {
            let rows = Vec::from_iter(packed.split('/'));
            return Plan::read(size, options.counting(), &rows).map(Self::planned);
        }
        let value = |digit: char| digit.to_digit(16).filter(|_| !digit.is_ascii_uppercase());
        let digits: Vec<u32> = packed.chars().map(value).collect::<Option<_>>()?;
        let bits = (0..4 * digits.len()).map(|index| digits[index / 4] >> (index % 4) & 1 == 1);
        let mut mined = Vec::from_iter(bits);
        let is_exact = digits.len() == size.area().div_ceil(4)
            && !mined.split_off(size.area()).contains(&true);
        is_exact.then(|| Self::new(size, mined))
    }
}
