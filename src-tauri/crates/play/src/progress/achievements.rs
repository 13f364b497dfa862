use ninelives_games::{Feat, Ranking, Standing};
use serde::Serialize;
use ts_rs::TS;

use super::{calendar::Dailies, results::in_order};
use crate::{
    catalog::LENSES,
    history::{Finished, History},
    record::RoundId,
};

/// It is earned when `have` reaches `need`, which it never passes.
#[derive(Serialize, TS)]
pub(super) struct Achievement {
    id: Feat,
    game: Option<&'static str>,
    have: usize,
    need: usize,
}

pub(super) fn of(history: &History) -> Vec<Achievement> {
    among(history, &|_| true)
}

/// Those that would not be earned without this game.
pub(super) fn owed_to(id: &RoundId, history: &History) -> Vec<Achievement> {
    let without = among(history, &|game| game.record.id != *id);
    let is_earned = |achievement: &Achievement| achievement.have >= achievement.need;
    let pairs = of(history).into_iter().zip(without);
    pairs
        .filter(|(with, without)| is_earned(with) && !is_earned(without))
        .map(|(it, _)| it)
        .collect()
}

fn among(history: &History, is_counted: &dyn Fn(&Finished) -> bool) -> Vec<Achievement> {
    let mut all = Vec::new();
    let mut add = |game, standings: Vec<Standing>| {
        let named = |Standing { feat, have, need }| Achievement { id: feat, game, have, need };
        all.extend(standings.into_iter().map(named));
    };
    for lens in LENSES {
        let games = in_order(history, &|game| game.game == lens.game() && is_counted(game));
        add(Some(lens.game()), lens.standings(&games, history));
    }
    add(
        None,
        daily_standings(&Dailies::among(history, &|game| {
            !game.record.assisted && is_counted(game)
        })),
    );
    all
}

fn daily_standings(dailies: &Dailies) -> Vec<Standing> {
    let rankings = LENSES.map(|lens| (lens.game(), lens.ranking()));
    let scored = |games: &Vec<&Finished>| {
        let has_score = |&&(id, ranking): &&(&str, Ranking)| {
            let mut scores =
                games.iter().filter(|game| game.game == id).flat_map(|game| game.score);
            scores.any(|score| ranking.beats(score, None))
        };
        rankings.iter().filter(has_score).count()
    };
    vec![
        Feat::DailyWeek.counted(dailies.best_streak(), 7),
        Feat::DailySweep.counted(dailies.0.values().map(scored).max().unwrap_or(0), LENSES.len()),
    ]
}
