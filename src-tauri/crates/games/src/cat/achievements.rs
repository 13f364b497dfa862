use super::{Cat, Mind, levels::CHAPTER_LENGTH};
use crate::{
    Achievement,
    Measure::{Different, Games, Levels, WinsInARow},
    Played,
};

pub(super) const ALL: &[Achievement<Cat>] = &[
    Achievement::once("catFirst", is_win),
    Achievement::once("catPerfect", |game| is_win(game) && game.options.cat == Mind::Perfect),
    Achievement::new("catMaster", 10, Games(|game| is_win(game) && game.preset == Some("master"))),
    Achievement::new("catGrids", 3, Different(|it| is_win(it).then_some(it.options.grid as usize))),
    Achievement::new("catStreak", 5, WinsInARow(|it| counts(it) && it.options.cat != Mind::Ray)),
    Achievement::new("catStars", 27, Different(three_starred_level)),
    Achievement::new("catLevels", 9 * CHAPTER_LENGTH, Levels(|_| true)),
];

/// Players' own levels do not count: anyone can draw one that is won with one wall.
fn counts(game: &Played<Cat>) -> bool {
    game.options.players.is_none() && (game.options.level.is_none() || game.level.is_some())
}

fn is_win(game: &Played<Cat>) -> bool {
    game.won && counts(game)
}

fn three_starred_level(game: &Played<Cat>) -> Option<usize> {
    let (number, walls) = (game.level?, game.score?);
    (game.options.stars(walls, false) == Some(3)).then_some(number)
}
