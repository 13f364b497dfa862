use std::sync::LazyLock;

use serde::Deserialize;

use super::Level;
use crate::cat::Options;

pub const CHAPTER_LENGTH: usize = 9;

/// The levels that come with the game, in order. `examples/choose_levels` writes the file.
pub fn built_in() -> &'static [Level] {
    #[derive(Deserialize)]
    struct Pack {
        levels: Vec<Level>,
    }
    static PACK: LazyLock<Pack> = LazyLock::new(|| {
        serde_json::from_str(include_str!("levels.json")).expect("the built-in pack is tested")
    });
    &PACK.levels
}

/// Which built-in level these options play, from 1.
pub(in crate::cat) fn number(options: &Options) -> Option<usize> {
    let board = &options.level.as_ref()?.board;
    let is_played = |level: &Level| level.board == *board && level.options() == *options;
    built_in().iter().position(is_played).map(|index| index + 1)
}

pub(in crate::cat) fn next(options: &Options) -> Option<Options> {
    numbered(number(options)? + 1)
}

pub(in crate::cat) fn numbered(number: usize) -> Option<Options> {
    built_in().get(number.checked_sub(1)?).map(Level::options)
}
