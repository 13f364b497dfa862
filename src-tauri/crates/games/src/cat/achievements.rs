use std::collections::BTreeSet;

use super::{Grid, Mind, Move, Options, levels};
use crate::{AchievementId, AchievementProgress, Played, achievements::best_streak};

pub(super) fn progress(
    games: &[Played<Options, Move>],
    passed: &BTreeSet<usize>,
) -> Vec<AchievementProgress> {
    let mut starred = BTreeSet::new();
    let mut counted = Vec::new();
    for game in games.iter().filter(|game| game.options.players.is_none()) {
        let number = levels::number(game.options);
        // Players' own levels do not count: anyone can draw one that is won with one wall.
        if game.options.level.is_none() || number.is_some() {
            counted.push(game);
        }
        let stars = game.score.and_then(|walls| game.options.stars(walls, false));
        starred.extend(number.filter(|_| stars == Some(3)));
    }
    let wins = || counted.iter().filter(|game| game.won);
    let grids = [Grid::Hex, Grid::Square4, Grid::Square8];
    let won_grids = grids.iter().filter(|&&grid| wins().any(|game| game.options.grid == grid));
    let against_smart = counted.iter().filter(|game| game.options.cat != Mind::Ray);
    vec![
        AchievementId("catFirst").once(wins().next().is_some()),
        AchievementId("catPerfect").once(wins().any(|game| game.options.cat == Mind::Perfect)),
        AchievementId("catMaster")
            .counted(wins().filter(|game| game.preset == Some("master")).count(), 10),
        AchievementId("catGrids").counted(won_grids.count(), grids.len()),
        AchievementId("catStreak").counted(best_streak(against_smart.map(|game| game.won)), 5),
        AchievementId("catStars").counted(starred.len(), 27),
        AchievementId("catLevels").counted(passed.len(), levels::built_in().len()),
    ]
}
