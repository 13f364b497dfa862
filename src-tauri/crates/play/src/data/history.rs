use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Bound::{Excluded, Unbounded},
    sync::Arc,
};

use fnv::FnvHashMap;
use ninelives_games::Outcome;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::pages::{Line, Pages};
use crate::{
    catalog::{self, AnyGame, Variant},
    day::Period,
    error::Error,
    origin::Origin,
    record::{Id, Record, digest, run_id},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Finished {
    pub game: String,
    pub ended_unix_ms: u64,
    /// The time to sort by, if the clock read earlier than a result that was already in the history.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub order_ms: Option<u64>,
    /// The name that it was kept under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub outcome: Outcome,
    pub score: Option<u64>,
    pub record: Record,
}

impl Finished {
    /// A digest of its id, moves and time, so that two endings of one round are two games.
    pub fn key(&self) -> u64 {
        let Record { id, moves, elapsed_ms, .. } = &self.record;
        digest(&[id.as_str(), moves, &elapsed_ms.to_string()])
    }

    /// Identifies this run in a link that answers it.
    pub fn run_id(&self) -> Id {
        run_id(self.outcome, self.score, self.record.elapsed_ms)
    }

    pub fn time_ms(&self) -> u64 {
        self.order_ms.unwrap_or(self.ended_unix_ms)
    }

    /// The day or the week whose board it was played on.
    pub fn period(&self) -> Option<Period> {
        self.record.daily.as_deref().and_then(Period::parse)
    }

    /// Whether it was finished outside that period.
    pub fn is_late(&self) -> bool {
        self.period().is_some_and(|it| !it.days().any(|day| day.is_current_at(self.ended_unix_ms)))
    }
}

/// A finished game, with values that are computed once when it is added.
pub(crate) struct HistoryLine {
    /// Shared, so that a backup can be written without holding the app.
    pub finished: Arc<Finished>,
    pub key: u64,
    pub order: Order,
    pub board: Option<u64>,
    pub game: &'static dyn AnyGame,
    pub variant: Arc<Variant>,
    pub origin: Origin,
}

impl HistoryLine {
    /// `None` if it is neither a win nor a loss.
    pub fn is_win(&self) -> Option<bool> {
        if let (Some(seat), Outcome::Winner(winner)) = (self.origin.seat(), self.finished.outcome) {
            return Some(winner == seat);
        }
        self.game.is_win(&self.variant, self.finished.outcome, self.finished.score)
    }

    pub fn has_scored(&self) -> bool {
        self.finished.score.is_some_and(|score| self.variant.ranking.beats(score, None))
    }

    /// Whether it belongs in the player's own figures.
    pub fn is_own(&self) -> bool {
        self.origin.is_own(&self.variant)
    }
}

/// Sorts games the same on every device, whatever order they were merged in: a time, an id, a key.
pub(crate) type Order = (u64, u64, u64);

impl Line for Arc<HistoryLine> {
    const PER_PAGE: usize = 100;

    fn digest(&self) -> u64 {
        self.key
    }

    fn bytes(&self) -> usize {
        self.finished.record.moves.len()
    }
}

/// Every finished game. It only grows.
#[derive(Default)]
pub(crate) struct History {
    pub pages: Pages<Arc<HistoryLine>>,
    ordered: BTreeMap<Order, Arc<HistoryLine>>,
    /// The digest of each game's id, with its key.
    ids: BTreeSet<(u64, u64)>,
    /// Thousands of games share a few sets of options, so each is read once.
    variants: FnvHashMap<&'static str, FnvHashMap<Value, Arc<Variant>>>,
}

impl History {
    /// Reads a game's options. Fails if this release does not know the game or one of them.
    fn variant(
        &mut self,
        finished: &Finished,
    ) -> Result<(&'static dyn AnyGame, Arc<Variant>), Error> {
        let (game, options) = (catalog::find(&finished.game)?, &finished.record.options);
        let known = self.variants.entry(game.id()).or_default();
        if let Some(variant) = known.get(options) {
            return Ok((game, variant.clone()));
        }
        game.check_known(options)?;
        let variant = Arc::new(game.variant(options)?);
        known.insert(options.clone(), variant.clone());
        Ok((game, variant))
    }

    /// Fails as [`History::variant`] does.
    pub fn line(&mut self, finished: Arc<Finished>) -> Result<Arc<HistoryLine>, Error> {
        let (key, record) = (finished.key(), &finished.record);
        let (game, variant) = self.variant(&finished)?;
        let order = (finished.time_ms(), record.id.number().unwrap_or(0), key);
        let (board, origin) = (game.board(record), Origin::of(record, &variant));
        Ok(Arc::new(HistoryLine { finished, key, order, board, game, variant, origin }))
    }

    /// Returns whether it is new.
    pub fn put(&mut self, page: u32, line: &Arc<HistoryLine>) -> bool {
        let is_new = self.pages.put(page, line.clone());
        if is_new {
            self.ids.insert((line.finished.record.id.digest(), line.key));
            self.ordered.insert(line.order, line.clone());
        }
        is_new
    }

    /// Oldest first.
    pub fn in_order(&self) -> impl DoubleEndedIterator<Item = &HistoryLine> + Clone {
        self.ordered.values().map(Arc::as_ref)
    }

    /// The lines after `seen`, or all, oldest first.
    pub fn after(&self, seen: Option<Order>) -> impl Iterator<Item = &Arc<HistoryLine>> {
        self.ordered.range((seen.map_or(Unbounded, Excluded), Unbounded)).map(|(_, line)| line)
    }

    pub fn last_order(&self) -> Option<Order> {
        self.ordered.keys().next_back().copied()
    }

    pub fn get(&self, key: u64) -> Option<&HistoryLine> {
        self.pages.get(key).map(Arc::as_ref)
    }

    /// The endings of a round. There are several if devices that had not synced each finished it.
    pub fn endings(&self, id: &Id) -> impl Iterator<Item = &HistoryLine> + use<'_> {
        let digest = id.digest();
        self.ids.range((digest, 0)..=(digest, u64::MAX)).filter_map(|&(_, key)| self.get(key))
    }

    /// The id that the page uses for a game. That is its key if several endings share the round's id.
    pub fn handle(&self, line: &HistoryLine) -> Id {
        let id = &line.finished.record.id;
        if self.endings(id).count() > 1 { Id::of(line.key) } else { id.clone() }
    }

    pub fn find(&self, handle: &Id) -> Option<&HistoryLine> {
        self.endings(handle).next().or_else(|| self.get(handle.number()?))
    }

    /// The game that a round races. Of several endings it is the best, as when the race was dealt.
    pub fn rival(&self, rival: Option<&Id>) -> Option<&Finished> {
        self.endings(rival?).map(|line| &*line.finished).max_by_key(|finished| finished.score)
    }
}
