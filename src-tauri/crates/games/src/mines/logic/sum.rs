/// What one clue asks of its undecided cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sum {
    /// What it shows, less the mines that are known.
    pub need: i16,
    /// The cells add up to one more or one less than `need`.
    pub lies: bool,
    /// How many of the cells count one, and how many count two.
    pub cells: [i16; 2],
}

impl Sum {
    pub fn room(self) -> i16 {
        self.cells[0] + self.cells[1]
    }

    /// Whether mines on some of the cells add up to this.
    pub fn reaches(self, value: i16) -> bool {
        let [ones, twos] = self.cells;
        (0..=ones + 2 * twos).contains(&value) && (ones > 0 || value % 2 == 0)
    }

    pub fn can_be_met(self) -> bool {
        match self.lies {
            true => self.reaches(self.need - 1) || self.reaches(self.need + 1),
            false => self.reaches(self.need),
        }
    }

    /// What is left once some of the cells are decided, and add up to `value`.
    pub fn less(self, [ones, twos]: [i16; 2], value: i16) -> Self {
        Self {
            need: self.need - value,
            cells: [self.cells[0] - ones, self.cells[1] - twos],
            ..self
        }
    }

    /// Whether it has a cell of this kind, an index into `cells`, which can be a mine or can be safe.
    pub fn allows(self, kind: usize, mine: bool) -> bool {
        let value = if mine { kind as i16 + 1 } else { 0 };
        self.cells[kind] > 0 && self.less([[1, 0], [0, 1]][kind], value).can_be_met()
    }
}
