use std::sync::Arc;

use ninelives_games::Outcome;
use serde::{Deserialize, Serialize};

use crate::{
    paged::{Line, Paged},
    record::{Record, RoundId},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Finished {
    pub game: String,
    pub ended_unix_ms: u64,
    pub outcome: Outcome,
    pub score: Option<u64>,
    pub record: Record,
}

/// Every finished game. Each is shared, so that a backup can be written without holding the app.
pub(crate) type History = Paged<Arc<Finished>>;

impl Line for Arc<Finished> {
    const PER_PAGE: usize = 100;

    fn id(&self) -> &RoundId {
        &self.record.id
    }

    fn bytes(&self) -> usize {
        self.record.moves.len()
    }
}

impl History {
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Finished> {
        self.lines().map(Arc::as_ref)
    }

    pub fn find(&self, id: &RoundId) -> Option<&Finished> {
        self.get(id.digest()).map(Arc::as_ref)
    }
}
