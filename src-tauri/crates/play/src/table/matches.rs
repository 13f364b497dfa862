//! How a match stands. Each round has the score in its options, so the history tells, whichever
//! device played.

use crate::{
    catalog::{AnyGame, Variant},
    data::{HistoryLine, PlayerData},
};

pub(super) struct Standing {
    pub next_round: Variant,
    /// When the round before that ended.
    pub since_ms: u64,
}

impl Standing {
    /// Of the last match with the options of `round`. A round that was left behind and finished
    /// late does not set it back.
    pub fn of(game: &dyn AnyGame, round: &Variant, data: &PlayerData) -> Option<Self> {
        round.first_round.as_ref()?;
        let mut rounds = rounds(game, data);
        rounds.retain(|(_, it)| it.first_round == round.first_round);
        let first = rounds.iter().rposition(|(_, it)| it.rounds_won == 0).unwrap_or(0);
        let (line, furthest) = rounds[first..].iter().max_by_key(|(_, it)| it.rounds_won)?;
        let next_round = game.next_round(furthest, line.finished.outcome)?;
        Some(Self { next_round, since_ms: line.finished.time_ms() })
    }

    /// Of the match that was played last, unless that has been decided or has no score yet.
    pub fn of_open_match(game: &dyn AnyGame, data: &PlayerData) -> Option<Self> {
        let (_, last) = rounds(game, data).pop()?;
        Self::of(game, last, data).filter(|it| it.next_round.rounds_won > 0)
    }
}

/// The finished rounds of a game's matches, oldest first. A friend's round is part of none.
fn rounds<'a>(game: &dyn AnyGame, data: &'a PlayerData) -> Vec<(&'a HistoryLine, &'a Variant)> {
    let lines = data.history.in_order(|line| {
        line.variant.as_ref().is_some_and(|it| it.first_round.is_some() && !it.is_imported)
            && line.finished.game == game.id()
            && line.finished.record.challenge.is_none()
    });
    lines.into_iter().filter_map(|line| Some((line, line.variant.as_deref()?))).collect()
}
