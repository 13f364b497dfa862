use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::counting::{Clues, Counting, Grid};
use crate::{Field, Preset, RuleError, Size};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesOptions")]
pub struct Options {
    pub rows: usize,
    pub cols: usize,
    pub mines: usize,
    /// The first dig's neighbours are safe too.
    pub opening: bool,
    /// Flags on exactly the mines also win. That allows probing without risk, so it sets no records.
    pub win_by_flags: bool,
    /// Logic alone clears the board from the first dig.
    #[serde(default)]
    pub no_guess: bool,
    /// Counts only with `no_guess`.
    #[serde(default)]
    pub grade: WantedGrade,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<Grid>", optional)]
    pub grid: Grid,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<Clues>", optional)]
    pub clues: Clues,
    /// Some safe cells show no number.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub blanks: bool,
    /// Some rows and columns show their number of mines.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub totals: bool,
    /// A level of the journey, from 1. Its score is the number of mistakes.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(optional)]
    pub level: Option<usize>,
    /// One side of a live race. A mine that is dug gets a flag, and the game goes on.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub race: bool,
    /// The board came from a file or a code, and sets no records. A file's first dig may be a mine.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub imported: bool,
}

/// What is left out of a record, so that an earlier release still reads the games that it could play.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The hardest reasoning that a board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesGrade")]
pub enum Grade {
    /// Single numbers, and that the rest is safe once every mine is found.
    Easy,
    /// Two overlapping numbers.
    Tricky,
    /// A chain, or the mine count together with the numbers.
    Hard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesWantedGrade")]
pub enum WantedGrade {
    #[default]
    Any,
    Easy,
    Tricky,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Tricky, Self::Hard];

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Tricky => "tricky",
            Self::Hard => "hard",
        }
    }
}

impl WantedGrade {
    pub fn exactly(self) -> Option<Grade> {
        match self {
            Self::Any => None,
            Self::Easy => Some(Grade::Easy),
            Self::Tricky => Some(Grade::Tricky),
            Self::Hard => Some(Grade::Hard),
        }
    }
}

impl Options {
    pub const MAX_SIDE: usize = 100;
    /// Of a field that is not classic.
    pub const MAX_OTHER_SIDE: usize = 30;

    /// A uniformly random board with an opening.
    pub fn classic(rows: usize, cols: usize, mines: usize) -> Self {
        Self {
            rows,
            cols,
            mines,
            opening: true,
            win_by_flags: false,
            no_guess: false,
            grade: WantedGrade::Any,
            grid: Grid::Square,
            clues: Clues::Plain,
            blanks: false,
            totals: false,
            level: None,
            race: false,
            imported: false,
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows, self.cols)
    }

    pub fn counting(&self) -> Counting {
        Counting { grid: self.grid, clues: self.clues }
    }

    /// A rectangle of plain numbers that count the eight cells around them.
    pub fn is_classic(&self) -> bool {
        self.counting() == Counting::default()
            && !self.blanks
            && !self.totals
            && self.level.is_none()
    }

    pub(super) fn check(&self) -> Result<(), RuleError> {
        let longest = if self.is_classic() { Self::MAX_SIDE } else { Self::MAX_OTHER_SIDE };
        Field::ROWS.check(self.rows, 4..=longest)?;
        Field::COLUMNS.check(self.cols, 4..=longest)?;
        self.counting().check()?;
        let kept_safe = if self.opening { 9 } else { 1 };
        Field("mines").check(self.mines, 1..=self.size().area() - kept_safe)
    }

    pub(super) fn presets() -> Vec<Preset<Self>> {
        let preset = |id, rows, cols, mines| Preset {
            id,
            options: Self { no_guess: true, ..Self::classic(rows, cols, mines) },
        };
        vec![
            preset("starter", 10, 10, 15),
            preset("beginner", 9, 9, 10),
            preset("intermediate", 16, 16, 40),
            preset("expert", 16, 30, 99),
            // It fills an upright phone.
            preset("tall", 14, 12, 27),
            // For the other fields. With its totals, the largest fits an upright phone.
            preset("small", 7, 6, 8),
            preset("medium", 10, 8, 16),
            preset("large", 13, 10, 27),
        ]
    }
}
