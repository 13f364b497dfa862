//! What the finished games have earned: stars, days played and steps towards achievements.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use ninelives_games::Count;

use crate::{
    catalog::{AnyGame, CountedGame},
    data::{Figure, HistoryLine, PlayerData},
    day::{Day, Period},
    record::Id,
};

/// A loss with no score and fewer moves than this does not count for the streak.
const REAL_TRY_MOVES: usize = 5;

#[derive(Clone, Default)]
pub(super) struct Standing {
    games: HashMap<&'static str, GameStanding>,
    /// The days on which a board was really played and finished.
    pub streak_days: BTreeSet<Day>,
    /// The days of each week in which a special got a score.
    pub special_days: BTreeSet<Day>,
    /// The games whose board of a day got a score, however late.
    pub scored_dailies: BTreeSet<(Day, &'static str)>,
}

#[derive(Clone, Default)]
pub(super) struct GameStanding {
    /// The most stars on each level that is done, by its number.
    pub stars: BTreeMap<usize, u8>,
    /// The levels that were passed in a game that counts.
    pub passed: BTreeSet<usize>,
    /// In the order of the game's achievements.
    pub counts: Vec<Count>,
}

/// The standing before the last result is kept too, since a result shows what it has earned.
#[derive(Clone, Default)]
struct Latest {
    now: Arc<Standing>,
    before_last: Arc<Standing>,
}

impl Figure for Latest {
    fn add(&mut self, line: &Arc<HistoryLine>, data: &PlayerData) {
        if Some(line.order) == data.history.last_order() {
            self.before_last = self.now.clone();
        }
        Arc::make_mut(&mut self.now).add(line, data);
    }
}

impl Standing {
    pub fn of(data: &PlayerData) -> Arc<Self> {
        data.figure::<Latest>().now.clone()
    }

    /// As it would be if this round had not been finished.
    pub fn without(round: &Id, data: &PlayerData) -> Arc<Self> {
        let endings = Vec::from_iter(data.history.endings(round).map(|line| line.order));
        match endings[..] {
            [] => Self::of(data),
            [only] if Some(only) == data.history.last_order() => {
                data.figure::<Latest>().before_last.clone()
            }
            _ => {
                let mut standing = Self::default();
                let others = data.history.in_order().filter(|it| it.finished.record.id != *round);
                others.for_each(|line| standing.add(line, data));
                Arc::new(standing)
            }
        }
    }

    pub fn in_game(&self, game: &dyn AnyGame) -> GameStanding {
        self.games.get(game.id()).cloned().unwrap_or_default()
    }

    fn add(&mut self, line: &HistoryLine, data: &PlayerData) {
        if !line.is_own() {
            return;
        }
        let counts = data.counts(line);
        self.games.entry(line.game.id()).or_default().add(line, counts, data);
        let Some(period) = line.finished.period().filter(|_| counts) else { return };
        let (has_scored, is_on_time) = (line.has_scored(), !line.finished.is_late());
        match period {
            Period::Day(day) => {
                let is_real_try = has_scored || line.finished.record.cursor >= REAL_TRY_MOVES;
                self.streak_days.extend((is_real_try && is_on_time).then_some(day));
                self.scored_dailies.extend(has_scored.then_some((day, line.game.id())));
            }
            Period::Week(_) if has_scored && is_on_time => self.special_days.extend(period.days()),
            Period::Week(_) => {}
        }
    }
}

impl GameStanding {
    /// A level that was won with help is done too. One that was passed, without help, before it had
    /// stars has one.
    fn add(&mut self, line: &HistoryLine, counts: bool, data: &PlayerData) {
        let HistoryLine { game, variant, finished, .. } = line;
        if let Some(score) = finished.score
            && let Some(number) = game.passed_level(variant, score)
            && (variant.has_stars || counts)
        {
            let stars = game.stars(variant, score, finished.record.assisted).unwrap_or(1);
            let most = self.stars.entry(number).or_default();
            *most = stars.max(*most);
            self.passed.extend(counts.then_some(number));
        }
        if counts && !variant.is_imported {
            let rivals = finished.record.rival.iter().flat_map(|id| data.history.endings(id));
            let raced = rivals.filter(|it| it.order < line.order);
            let counted = CountedGame {
                variant,
                record: &finished.record,
                outcome: finished.outcome,
                score: finished.score,
                rival_score: raced.filter_map(|it| it.finished.score).max(),
            };
            game.count(&counted, &mut self.counts);
        }
    }
}
