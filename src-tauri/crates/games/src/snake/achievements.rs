use std::collections::BTreeSet;

use super::{Move, Options, Speed, Twist, stages};
use crate::{AchievementId, AchievementProgress, Played};

pub(super) fn progress(
    games: &[Played<Options, Move>],
    passed: &BTreeSet<usize>,
) -> Vec<AchievementProgress> {
    let alone = || games.iter().filter(|game| game.options.contest.is_none());
    // Only the score is known, and golden apples swell it.
    let counted = || alone().filter(|game| !game.options.twists.contains(&Twist::Golden));
    let at_risk = || counted().filter(|game| !game.options.peaceful);
    let fast = at_risk().filter(|game| game.options.speed == Speed::Fast);
    let beat_ghost = |game: &Played<Options, Move>| {
        game.rival_score.is_some_and(|_| game.score > game.rival_score)
    };
    let filled = |game: &Played<Options, Move>| {
        let Options { goal, stage, length, .. } = game.options;
        game.won && goal.is_none() && stage.is_none() && length + apples(game) >= 100
    };
    let mazes = || (1..).map_while(stages::of_maze);
    vec![
        AchievementId("snakeLong").counted(at_risk().map(apples).max().unwrap_or(0), 50),
        AchievementId("snakeFast").counted(fast.map(apples).max().unwrap_or(0), 30),
        AchievementId("snakeMazes")
            .counted(mazes().filter(|it| passed.contains(it)).count(), mazes().count()),
        AchievementId("snakeJourney").counted(passed.len(), stages::COUNT),
        AchievementId("snakeGhost").once(games.iter().any(beat_ghost)),
        AchievementId("snakeFull").once(counted().any(filled)),
    ]
}

fn apples(game: &Played<Options, Move>) -> usize {
    game.score.unwrap_or(0) as usize / game.options.speed.points(1)
}
