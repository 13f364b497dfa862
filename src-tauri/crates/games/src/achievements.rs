//! Achievements, and how they are counted: one finished game at a time.

use std::collections::BTreeSet;

use crate::Game;

/// The page looks up its text by `id`. `docs/progress.md` says what earns each.
pub struct Achievement<G: Game> {
    pub id: &'static str,
    pub need: usize,
    pub measure: Measure<G>,
}

/// What has to reach an achievement's `need`.
pub enum Measure<G: Game> {
    /// How many games pass a test.
    Games(fn(&Played<G>) -> bool),
    /// The highest figure of any one game.
    Most(fn(&Played<G>) -> usize),
    /// How many different numbers the games have given.
    Different(fn(&Played<G>) -> Option<usize>),
    /// The most wins in a row, among the games that pass a test.
    WinsInARow(fn(&Played<G>) -> bool),
    /// How many of the passed levels have a number that passes a test.
    Levels(fn(usize) -> bool),
}

/// What is known of a finished game without replaying it.
pub struct Played<'a, G: Game> {
    pub options: &'a G::Options,
    pub preset: Option<&'static str>,
    /// Its number, if it is one of the game's levels.
    pub level: Option<usize>,
    pub won: bool,
    pub score: Option<u64>,
    /// The score of the game that it raced.
    pub rival_score: Option<u64>,
    /// Reads its moves as they are needed, since most achievements need none.
    pub moves: &'a dyn Fn() -> Box<dyn Iterator<Item = G::Move> + 'a>,
}

/// What the games so far have done for one achievement.
#[derive(Clone, Default)]
pub struct Count {
    have: usize,
    streak: usize,
    seen: BTreeSet<usize>,
}

impl<G: Game> Achievement<G> {
    pub const fn new(id: &'static str, need: usize, measure: Measure<G>) -> Self {
        Self { id, need, measure }
    }

    /// Earned by the first game that passes a test.
    pub const fn once(id: &'static str, test: fn(&Played<G>) -> bool) -> Self {
        Self::new(id, 1, Measure::Games(test))
    }

    /// Takes the games that count, oldest first.
    pub fn add(&self, game: &Played<G>, count: &mut Count) {
        if count.have >= self.need {
            return;
        }
        let reached = match self.measure {
            Measure::Games(test) => count.have + usize::from(test(game)),
            Measure::Most(figure) => figure(game),
            Measure::Different(number) => {
                count.seen.extend(number(game));
                count.seen.len()
            }
            Measure::WinsInARow(test) if test(game) => {
                count.streak = if game.won { count.streak + 1 } else { 0 };
                count.streak
            }
            Measure::WinsInARow(_) | Measure::Levels(_) => 0,
        };
        count.have = count.have.max(reached);
    }

    /// `passed` holds the numbers of the levels that were passed. The answer may be over `need`.
    pub fn have(&self, count: &Count, passed: &BTreeSet<usize>) -> usize {
        match self.measure {
            Measure::Levels(test) => passed.iter().filter(|&&number| test(number)).count(),
            _ => count.have,
        }
    }
}
