use std::collections::BTreeSet;

use super::{Options, Speed, maze};
use crate::{Feat, Played, Standing};

pub(super) fn standings(games: &[Played<Options>]) -> Vec<Standing> {
    let at_risk = || games.iter().filter(|game| !game.options.peaceful);
    let fast = at_risk().filter(|game| game.options.speed == Speed::Fast);
    let mazes: BTreeSet<_> = games.iter().filter_map(passed_maze).collect();
    let beat_ghost =
        |game: &Played<Options>| game.rival_score.is_some_and(|_| game.score > game.rival_score);
    let filled = |game: &Played<Options>| game.won && game.options.length + apples(game) >= 100;
    vec![
        Feat::SnakeLong.counted(at_risk().map(apples).max().unwrap_or(0), 50),
        Feat::SnakeFast.counted(fast.map(apples).max().unwrap_or(0), 30),
        Feat::SnakeMazes.counted(mazes.len(), maze::presets().count()),
        Feat::SnakeGhost.once(games.iter().any(beat_ghost)),
        Feat::SnakeFull.once(games.iter().any(filled)),
    ]
}

fn apples(game: &Played<Options>) -> usize {
    game.score.unwrap_or(0) as usize / game.options.speed.points(1)
}

fn passed_maze(game: &Played<Options>) -> Option<&'static str> {
    let maze = game.options.maze.as_ref()?;
    game.preset.filter(|_| apples(game) >= maze.target)
}
