use super::{Options, Snake, Speed, Twist, stages};
use crate::{
    Achievement,
    Measure::{Levels, Most},
    Played,
};

pub(super) const ALL: &[Achievement<Snake>] = &[
    Achievement::new("snakeLong", 50, Most(apples_at_risk)),
    Achievement::new("snakeFast", 30, Most(fast_apples)),
    Achievement::new("snakeMazes", 12, Levels(is_maze)),
    Achievement::new("snakeJourney", stages::COUNT, Levels(|_| true)),
    Achievement::once("snakeGhost", |game| {
        game.rival_score.is_some() && game.score > game.rival_score
    }),
    Achievement::once("snakeFull", has_filled),
];

/// Only the score is known, and golden apples swell it.
fn apples(Played { options, score, .. }: &Played<Snake>) -> Option<usize> {
    let is_plain = options.contest.is_none() && !options.twists.contains(&Twist::Golden);
    is_plain.then(|| score.unwrap_or(0) as usize / options.speed.points(1))
}

fn apples_at_risk(game: &Played<Snake>) -> usize {
    apples(game).filter(|_| !game.options.peaceful).unwrap_or(0)
}

fn fast_apples(game: &Played<Snake>) -> usize {
    if game.options.speed == Speed::Fast { apples_at_risk(game) } else { 0 }
}

fn is_maze(stage: usize) -> bool {
    (1..).map_while(stages::of_maze).any(|it| it == stage)
}

fn has_filled(game: &Played<Snake>) -> bool {
    let Options { goal, stage, length, .. } = game.options;
    game.won
        && goal.is_none()
        && stage.is_none()
        && apples(game).is_some_and(|it| length + it >= 100)
}
