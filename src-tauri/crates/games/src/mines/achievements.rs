use super::{Clues, Grade, Grid, Mines, levels::CHAPTER_LENGTH};
use crate::{
    Achievement,
    Measure::{Different, WinsInARow},
    Played,
};

pub(super) const ALL: &[Achievement<Mines>] = &[
    Achievement::once("minesFirst", is_win),
    Achievement::once("minesExpert", |game| is_win_on("expert", game)),
    Achievement::once("minesHard", is_hard_win),
    Achievement::once("minesNoFlags", is_large_without_flags),
    Achievement::once("minesQuick", |game| is_under("beginner", 20_000, game)),
    Achievement::once("minesSwift", |game| is_under("expert", 200_000, game)),
    Achievement::new("minesStreak", 10, WinsInARow(is_dealt)),
    Achievement::new("minesProof", CHAPTER_LENGTH, Different(faultless_level)),
    Achievement::new("minesJourney", 9 * CHAPTER_LENGTH, Different(faultless_level)),
    Achievement::new("minesGrids", Grid::ALL.len(), Different(won_grid)),
    Achievement::once("minesLiar", |game| game.options.clues == Clues::Liar && is_hard_win(game)),
];

/// Games that flags can win do not count: the player can try flags at no risk.
fn counts(game: &Played<Mines>) -> bool {
    !game.options.win_by_flags
}

fn is_win(game: &Played<Mines>) -> bool {
    game.won && counts(game)
}

/// A level can be learnt by heart, so it is no part of a streak.
fn is_dealt(game: &Played<Mines>) -> bool {
    counts(game) && game.options.level.is_none()
}

fn is_win_on(preset: &str, game: &Played<Mines>) -> bool {
    is_win(game) && game.preset == Some(preset) && game.options.is_classic()
}

fn is_under(preset: &str, ms: u64, game: &Played<Mines>) -> bool {
    is_win_on(preset, game) && game.score.is_some_and(|took| took < ms)
}

fn is_hard_win(game: &Played<Mines>) -> bool {
    let dealt = || (game.moves)().find(|played| played.layout().is_some());
    is_win(game) && dealt().and_then(|played| played.grade()) == Some(Grade::Hard)
}

fn is_large_without_flags(game: &Played<Mines>) -> bool {
    (is_win_on("intermediate", game) || is_win_on("expert", game))
        && (game.moves)().all(|played| played.is_dig())
}

fn faultless_level(game: &Played<Mines>) -> Option<usize> {
    game.options.level.filter(|_| is_win(game) && game.score == Some(0))
}

fn won_grid(game: &Played<Mines>) -> Option<usize> {
    (game.won && is_dealt(game)).then_some(game.options.grid as usize)
}
