//! The journey. `examples/choose_fields` writes its levels.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Layout, Mines, Options};
use crate::Levels;

pub const CHAPTER_LENGTH: usize = 9;

#[derive(Serialize, Deserialize)]
pub struct Level {
    pub options: Options,
    /// What its hints cost, by the measure in `docs/mines-fields.md`.
    pub difficulty: usize,
    /// The rows of [`Layout::pack`].
    pub plan: Vec<String>,
}

impl Level {
    /// # Panics
    /// If the plan does not suit the options. Those of [`all`] are tested.
    pub fn layout(&self) -> Layout {
        Layout::unpack(&self.options, &self.plan.join("/")).expect("the levels are tested")
    }
}

/// In the order of the journey.
///
/// ```
/// use ninelives_games::mines::levels;
///
/// assert_eq!(levels::all()[9].options.level, Some(10));
/// ```
pub fn all() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("levels.json")).expect("the levels are tested")
    });
    &LEVELS
}

fn numbered(number: usize) -> Option<&'static Level> {
    all().get(number.checked_sub(1)?)
}

/// The level that these options play, whether they came from a code or not.
pub(super) fn played(options: &Options) -> Option<&'static Level> {
    let level = numbered(options.level?)?;
    (level.options == Options { imported: false, ..options.clone() }).then_some(level)
}

fn number(options: &Options) -> Option<usize> {
    played(options).and(options.level).filter(|_| !options.imported)
}

pub(super) const LEVELS: Levels<Mines> = Levels {
    noted: |_| None,
    chapter_length: CHAPTER_LENGTH,
    number,
    numbered: |number| Some(numbered(number)?.options.clone()),
    // Only a win has a score.
    is_passed: |_, _| true,
    next: |options| Some(numbered(number(options)? + 1)?.options.clone()),
    stars: |options, mistakes, assisted| {
        number(options).map(|_| 1 + u8::from(mistakes == 0) + u8::from(!assisted))
    },
};
