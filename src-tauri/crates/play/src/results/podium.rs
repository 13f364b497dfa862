use std::sync::Arc;

use super::entries::{Entry, by_score};
use crate::data::{HistoryLine, PlayerData};

const PLACES: usize = 5;

/// The best few games on one kind of board, best first. Of equal scores, the earlier leads.
#[derive(Clone, Default)]
pub(crate) struct Podium(Vec<Arc<HistoryLine>>);

impl Podium {
    /// Lines come oldest first. `qualifies` is asked only of one that is good enough.
    pub fn add_if(&mut self, line: &Arc<HistoryLine>, qualifies: impl FnOnce() -> bool) {
        let place = self.0.partition_point(|it| by_score(line.variant.ranking, it, line).is_le());
        if place < PLACES && line.has_scored() && qualifies() {
            self.0.insert(place, line.clone());
            self.0.truncate(PLACES);
        }
    }

    pub fn entries(&self, data: &PlayerData) -> Vec<Entry> {
        Entry::list(self.0.iter().map(Arc::as_ref), data)
    }
}
