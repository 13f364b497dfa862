//! How a match stands. Each round has the score in its options, so the history tells, whichever
//! device played.

use crate::{
    catalog::{AnyGame, Variant},
    data::{HistoryLine, PlayerData},
    record::Id,
};

/// The last round of a match to have ended.
pub(super) struct LastRound {
    pub id: Id,
    /// The round that follows it.
    pub next: Variant,
}

impl LastRound {
    /// Of the match that `round` belongs to.
    pub fn of(game: &dyn AnyGame, round: &Variant, data: &PlayerData) -> Option<Self> {
        round.first_round.as_ref()?;
        Self::find(game, |it| it.first_round == round.first_round, data)
    }

    /// Of the match that was played last, unless that has been decided or has no score yet.
    pub fn of_open_match(game: &dyn AnyGame, data: &PlayerData) -> Option<Self> {
        let last = Self::find(game, |it| it.first_round.is_some(), data)?;
        (last.next.first_round.as_ref() != Some(&last.next.options)).then_some(last)
    }

    fn find(
        game: &dyn AnyGame,
        is_wanted: impl Fn(&Variant) -> bool,
        data: &PlayerData,
    ) -> Option<Self> {
        let is_round = |line: &&HistoryLine| {
            line.finished.game == game.id()
                && line.finished.record.challenge.is_none()
                && line.variant.as_deref().is_some_and(|it| !it.is_imported && is_wanted(it))
        };
        let line = data.history.pages.lines().filter(is_round).max_by_key(|line| line.order)?;
        let next = game.next_round(line.variant.as_deref()?, line.finished.outcome)?;
        Some(Self { id: Id::of(line.key), next })
    }
}
