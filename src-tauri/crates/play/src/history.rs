use std::collections::{BTreeMap, HashMap};

use ninelives_games::Outcome;
use serde::{Deserialize, Serialize};

use crate::record::{Record, RoundId};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Finished {
    pub game: String,
    pub ended_unix_ms: u64,
    pub outcome: Outcome,
    pub score: Option<u64>,
    pub record: Record,
}

/// Every finished game, in small pages: adding one rewrites only the last, however long it grows.
#[derive(Default)]
pub(crate) struct History {
    pages: BTreeMap<u32, Vec<Finished>>,
    places: HashMap<RoundId, (u32, usize)>,
}

impl History {
    const PAGE_GAMES: usize = 100;
    const PAGE_MOVE_BYTES: usize = 128 * 1024;

    pub fn load_page(&mut self, page: u32, games: Vec<Finished>) {
        games.into_iter().for_each(|game| self.put(page, game));
    }

    pub fn page(&self, page: u32) -> &[Finished] {
        self.pages.get(&page).map_or(&[], Vec::as_slice)
    }

    pub fn games(&self) -> impl Iterator<Item = &Finished> {
        self.pages.values().flatten()
    }

    pub fn find(&self, id: &RoundId) -> Option<&Finished> {
        self.places.get(id).and_then(|&(page, line)| self.page(page).get(line))
    }

    /// Returns the page that must be saved.
    pub fn add(&mut self, game: Finished) -> u32 {
        let last = self.pages.last_key_value().map_or(0, |(&page, _)| page);
        let games = self.page(last);
        let move_bytes: usize = games.iter().map(|game| game.record.moves.len()).sum();
        let is_full = games.len() >= Self::PAGE_GAMES || move_bytes >= Self::PAGE_MOVE_BYTES;
        let page = last.saturating_add(u32::from(is_full));
        self.put(page, game);
        page
    }

    fn put(&mut self, page: u32, game: Finished) {
        if !self.places.contains_key(&game.record.id) {
            let games = self.pages.entry(page).or_default();
            self.places.insert(game.record.id.clone(), (page, games.len()));
            games.push(game);
        }
    }
}
