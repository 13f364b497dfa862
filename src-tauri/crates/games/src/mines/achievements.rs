use std::collections::{BTreeSet, HashSet};

use super::{Clues, Grade, Grid, Move, Options, levels};
use crate::{AchievementId, AchievementProgress, Played, achievements::best_streak};

pub(super) fn progress(games: &[Played<Options, Move>]) -> Vec<AchievementProgress> {
    // Games that flags can win do not count: the player can try flags at no risk.
    let counted = || games.iter().filter(|game| !game.options.win_by_flags);
    let wins = || counted().filter(|game| game.won);
    let wins_on =
        |preset| wins().filter(move |it| it.preset == Some(preset) && it.options.is_classic());
    // A level can be learnt by heart, so it is no part of a streak.
    let dealt = || counted().filter(|game| game.options.level.is_none());
    let faultless =
        wins().filter(|game| game.score == Some(0)).filter_map(|game| game.options.level);
    let faultless = BTreeSet::from_iter(faultless).len();
    let grids = HashSet::<_>::from_iter(dealt().filter(|it| it.won).map(|it| it.options.grid));
    let is_under = |preset, ms| wins_on(preset).filter_map(|game| game.score).any(|took| took < ms);
    let is_hard = |game: &Played<Options, Move>| {
        let dealt = (game.moves)().find(|played| played.layout().is_some());
        dealt.and_then(|played| played.grade()) == Some(Grade::Hard)
    };
    let has_flag = |game: &Played<Options, Move>| (game.moves)().any(|played| !played.is_dig());
    let mut large = wins_on("intermediate").chain(wins_on("expert"));
    vec![
        AchievementId("minesFirst").once(wins().next().is_some()),
        AchievementId("minesExpert").once(wins_on("expert").next().is_some()),
        AchievementId("minesHard").once(wins().any(is_hard)),
        AchievementId("minesNoFlags").once(large.any(|game| !has_flag(game))),
        AchievementId("minesQuick").once(is_under("beginner", 20_000)),
        AchievementId("minesSwift").once(is_under("expert", 200_000)),
        AchievementId("minesStreak").counted(best_streak(dealt().map(|game| game.won)), 10),
        AchievementId("minesProof").counted(faultless, levels::CHAPTER_LENGTH),
        AchievementId("minesJourney").counted(faultless, levels::all().len()),
        AchievementId("minesGrids").counted(grids.len(), Grid::ALL.len()),
        AchievementId("minesLiar")
            .once(wins().any(|it| it.options.clues == Clues::Liar && is_hard(it))),
    ]
}
