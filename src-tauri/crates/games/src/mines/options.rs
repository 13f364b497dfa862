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
}

impl Options {
    pub const MAX_SIDE: usize = 100;

    pub fn size(&self) -> Size {
        Size::new(self.rows, self.cols)
    }

    pub(super) fn check(&self) -> Result<(), RuleError> {
        Field::Rows.check(self.rows, 4..=Self::MAX_SIDE)?;
        Field::Columns.check(self.cols, 4..=Self::MAX_SIDE)?;
        let kept_safe = if self.opening { 9 } else { 1 };
        Field::Mines.check(self.mines, 1..=self.size().area() - kept_safe)
    }

    pub(super) fn presets() -> Vec<Preset<Self>> {
        let preset = |id, rows, cols, mines| Preset {
            id,
            options: Self { rows, cols, mines, opening: true, win_by_flags: false },
        };
        vec![
            preset("starter", 10, 10, 15),
            preset("beginner", 9, 9, 10),
            preset("intermediate", 16, 16, 40),
            preset("expert", 16, 30, 99),
        ]
    }
}
