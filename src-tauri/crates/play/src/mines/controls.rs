//! Minesweeper's part of the settings.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Has no `Default`, because the page holds the default values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MinesControls {
    hold_ms: u16,
    /// In Flag mode, holding a cell digs it.
    hold_digs: bool,
    /// A tap on a number flags its neighbours, if they must all be mines.
    flags_around: bool,
    question_marks: bool,
    /// A loss starts the next game at once.
    instant_restart: bool,
    no_animation: bool,
    /// A win's result gives 3BV and efficiency.
    #[serde(default)]
    shows_figures: bool,
    /// The largest side of a cell, in CSS pixels. At 0 the field fills its space.
    #[serde(default)]
    cell_size: u8,
}
