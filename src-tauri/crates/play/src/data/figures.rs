//! Figures that are added up from the history, and kept so that a new result costs one step.

use std::{
    any::{Any, TypeId},
    cell::RefCell,
    collections::HashMap,
    sync::Arc,
};

use super::{
    history::{HistoryLine, Order},
    player_data::PlayerData,
};

/// Anything that is computed by going through the finished games, oldest first.
pub(crate) trait Figure: Clone + Default + Send + Sync + 'static {
    /// It may ask `data` whether the line counts, and about older lines. Nothing else would be noticed
    /// when it changed.
    fn add(&mut self, line: &Arc<HistoryLine>, data: &PlayerData);
}

/// Each figure that has been asked for, with the last line that it has seen. It is emptied when a
/// line comes out of order, or an earlier one may have stopped counting.
#[derive(Default)]
pub(super) struct Figures(RefCell<HashMap<TypeId, Kept>>);

type Kept = (Arc<dyn Any + Send + Sync>, Option<Order>);

impl Figures {
    pub fn forget(&mut self) {
        self.0.get_mut().clear();
    }
}

impl PlayerData {
    pub fn figure<F: Figure>(&self) -> Arc<F> {
        let kept = self.figures.0.borrow_mut().remove(&TypeId::of::<F>());
        let kept = kept.and_then(|(figure, seen)| Some((figure.downcast::<F>().ok()?, seen)));
        let (mut figure, seen) = kept.unwrap_or_default();
        self.history.after(seen).for_each(|line| Arc::make_mut(&mut figure).add(line, self));
        let kept = (figure.clone() as _, self.history.last_order());
        self.figures.0.borrow_mut().insert(TypeId::of::<F>(), kept);
        figure
    }
}
