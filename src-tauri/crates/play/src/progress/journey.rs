//! How far the player has come through a game's numbered levels.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::standing::Standing;
use crate::{catalog::AnyGame, data::PlayerData};

pub(super) struct Journey {
    game: &'static dyn AnyGame,
    /// The most stars on each level that is done, by its number.
    done: BTreeMap<usize, u8>,
}

#[derive(Serialize, TS)]
pub(super) struct NextLevel {
    game: &'static str,
    number: usize,
    #[ts(type = "unknown")]
    options: Value,
}

/// A level on the map.
#[derive(Serialize, TS)]
pub(super) struct JourneyStop {
    #[ts(type = "unknown")]
    options: Value,
    /// `None` until it is done.
    stars: Option<u8>,
}

impl Journey {
    /// A level that only a note marks as passed has one star.
    pub fn of(game: &'static dyn AnyGame, standing: &Standing, data: &PlayerData) -> Self {
        let mut done = standing.in_game(game).stars;
        for number in data.noted_levels(game) {
            let most = done.entry(number).or_default();
            *most = 1.max(*most);
        }
        Self { game, done }
    }

    /// Every level, in order.
    pub fn stops(&self) -> Vec<JourneyStop> {
        let stop = |number| {
            let stars = self.done.get(&number).copied();
            Some(JourneyStop { options: self.game.level(number)?.options, stars })
        };
        (1..).map_while(stop).collect()
    }

    pub fn stars(&self) -> usize {
        self.done.values().copied().map(usize::from).sum()
    }

    /// The first level that is not done. `None` at the journey's end, or if the game has no levels.
    pub fn next(&self) -> Option<NextLevel> {
        let number = (1..).find(|number| !self.done.contains_key(number))?;
        Some(NextLevel { game: self.game.id(), number, options: self.game.level(number)?.options })
    }

    /// The chapter, from 1, that is complete now and was not in `earlier`.
    pub fn chapter_finished_since(&self, earlier: &Self) -> Option<usize> {
        let length = self.game.chapter_length()?;
        let chapter = self.done.keys().find(|it| !earlier.done.contains_key(it))?.div_ceil(length);
        let mut levels = chapter.checked_sub(1)? * length + 1..=chapter * length;
        levels.all(|number| self.done.contains_key(&number)).then_some(chapter)
    }
}
