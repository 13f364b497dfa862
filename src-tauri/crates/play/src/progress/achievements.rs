use serde::Serialize;
use ts_rs::TS;

use super::{calendar::best_streak, standing::Standing};
use crate::{
    catalog::{AnyGame, GAMES},
    data::PlayerData,
    record::Id,
};

/// A constant, so that adding a game does not take the achievement from those who have it.
const SWEEP_BOARDS: usize = 3;
const WEEKS_IN_A_MONTH: usize = 4;

/// It is earned when `have` reaches `need`, which it never passes.
#[derive(Serialize, TS)]
pub(super) struct Achievement {
    id: &'static str,
    game: Option<&'static str>,
    pub have: usize,
    pub need: usize,
}

impl Achievement {
    pub fn all(standing: &Standing, data: &PlayerData) -> Vec<Self> {
        let of_games = GAMES.iter().flat_map(|&game| Self::of_game(game, standing, data));
        of_games.chain(Self::of_dailies(standing)).collect()
    }

    /// Those that would not be earned without this round.
    pub fn owed_to(round: &Id, data: &PlayerData) -> Vec<Self> {
        let [with, without] =
            [Standing::of(data), Standing::without(round, data)].map(|it| Self::all(&it, data));
        let pairs = with.into_iter().zip(without);
        pairs
            .filter(|(with, without)| with.is_earned() && !without.is_earned())
            .map(|it| it.0)
            .collect()
    }

    pub fn is_earned(&self) -> bool {
        self.have == self.need
    }

    fn new(game: Option<&'static str>, (id, have, need): (&'static str, usize, usize)) -> Self {
        Self { id, game, have: have.min(need), need }
    }

    fn of_game(game: &dyn AnyGame, standing: &Standing, data: &PlayerData) -> Vec<Self> {
        let mut own = standing.in_game(game);
        own.passed.extend(data.noted_levels(game));
        let progress = game.achievements(&own.counts, &own.passed);
        progress.into_iter().map(|it| Self::new(Some(game.id()), it)).collect()
    }

    fn of_dailies(standing: &Standing) -> [Self; 6] {
        let streak = best_streak(&standing.streak_days);
        let scored = Vec::from_iter(&standing.scored_dailies);
        let most_in_a_day = scored.chunk_by(|one, next| one.0 == next.0).map(<[_]>::len).max();
        let progress = [
            ("dailyWeek", streak, 7),
            ("dailyMonth", streak, 30),
            ("dailyHundred", streak, 100),
            ("dailyYear", streak, 365),
            ("weeklyMonth", best_streak(&standing.special_days) / 7, WEEKS_IN_A_MONTH),
            ("dailySweep", most_in_a_day.unwrap_or(0), SWEEP_BOARDS),
        ];
        progress.map(|it| Self::new(None, it))
    }
}
