//! The summary at the top of the home screen.

use ninelives_games::Difficulty;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{
    calendar::{Calendar, CalendarDay},
    journey::{Journey, NextLevel},
    standing::Standing,
};
use crate::{
    app_state::AppState,
    catalog::GAMES,
    day::{Day, Period},
    learn::PuzzlesToday,
};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Today {
    streak: usize,
    /// `None` until one of its boards has been begun.
    played: Option<CalendarDay>,
    /// The same for this week's specials.
    specials: Option<CalendarDay>,
    boards: Vec<DailyBoard>,
    next_levels: Vec<NextLevel>,
    puzzles: PuzzlesToday,
}

#[derive(Serialize, TS)]
struct DailyBoard {
    game: &'static str,
    #[ts(type = "unknown")]
    options: Value,
    difficulty: Difficulty,
}

impl Today {
    pub fn of(app: &AppState, today: Day) -> Self {
        let Calendar { streak, mut days, week, .. } = Calendar::of(app, today, today);
        let specials = days.extract_if(.., |it| it.day == week).next();
        let standing = Standing::of(&app.data);
        let next = GAMES.iter().filter_map(|&game| Journey::of(game, &standing, &app.data).next());
        let boards = GAMES.iter().map(|game| {
            let (options, difficulty) = game.daily(today.seed());
            DailyBoard { game: game.id(), options, difficulty }
        });
        Self {
            streak,
            boards: boards.collect(),
            specials,
            played: days.into_iter().find(|it| it.day == Period::Day(today)),
            next_levels: next.collect(),
            puzzles: PuzzlesToday::of(today, &app.data),
        }
    }
}
