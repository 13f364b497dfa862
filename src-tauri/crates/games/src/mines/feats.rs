use super::{Grade, Options};
use crate::{Feat, Played, Standing, feats::best_streak};

pub(super) fn standings(games: &[Played<Options>]) -> Vec<Standing> {
    // A win by flags can be found by trial, at no risk.
    let counted = || games.iter().filter(|game| !game.options.win_by_flags);
    let wins = || counted().filter(|game| game.won);
    let wins_on = |preset| wins().filter(move |game| game.preset == Some(preset));
    let is_under = |preset, ms| wins_on(preset).filter_map(|game| game.score).any(|took| took < ms);
    let hard = format!(":{}", Grade::Hard.id());
    let has_flag = |moves: &str| moves.starts_with('f') || moves.contains(" f");
    let mut large = wins_on("intermediate").chain(wins_on("expert"));
    vec![
        Feat::MinesFirst.once(wins().next().is_some()),
        Feat::MinesExpert.once(wins_on("expert").next().is_some()),
        Feat::MinesHard.once(wins().any(|game| game.moves.contains(&hard))),
        Feat::MinesNoFlags.once(large.any(|game| !has_flag(game.moves))),
        Feat::MinesQuick.once(is_under("beginner", 20_000)),
        Feat::MinesSwift.once(is_under("expert", 200_000)),
        Feat::MinesStreak.counted(best_streak(counted().map(|game| game.won)), 10),
    ]
}
