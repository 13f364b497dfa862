use serde::{Deserialize, Serialize};
use ts_rs::TS;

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
    /// One side of a live race. A mine that is dug gets a flag, and the game goes on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub race: bool,
    /// The board came from a file or a code, and sets no records. A file's first dig may be a mine.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub imported: bool,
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
            race: false,
            imported: false,
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows, self.cols)
    }

    pub(super) fn check(&self) -> Result<(), RuleError> {
        Field::ROWS.check(self.rows, 4..=Self::MAX_SIDE)?;
        Field::COLUMNS.check(self.cols, 4..=Self::MAX_SIDE)?;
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
        ]
    }
}
