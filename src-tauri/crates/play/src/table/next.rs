//! What a table deals next: the next level, the next round of a match, or the last options.

use std::{collections::HashMap, sync::Arc};

use ninelives_games::Outcome;
use serde_json::Value;

use super::{matches::Match, state::Table};
use crate::{
    catalog::Variant,
    data::{Figure, HistoryLine, PlayerData},
    round::Round,
};

/// By game, the options of the finished games that the player chose, oldest first and without
/// neighbours that repeat.
#[derive(Clone, Default)]
struct Chosen(HashMap<&'static str, Arc<Vec<Arc<Variant>>>>);

impl Figure for Chosen {
    fn add(&mut self, line: &Arc<HistoryLine>, _: &PlayerData) {
        let chosen = Arc::make_mut(self.0.entry(line.game.id()).or_default());
        if line.origin.is_chosen() && chosen.last().is_none_or(|it| !Arc::ptr_eq(it, &line.variant))
        {
            chosen.push(line.variant.clone());
        }
    }
}

impl Table {
    /// What the ended round on the table leads on to: the next level, or the game after an introduction.
    pub fn next_step(&self, data: &PlayerData) -> Option<Variant> {
        let round = &self.seat.as_ref().filter(|seat| seat.round.origin.friend().is_none())?.round;
        let is_won = round.outcome()? == Outcome::Won;
        let after_introduction = self.game.after_introduction(&round.variant).filter(|_| is_won);
        after_introduction.or_else(|| self.level_after(&round.variant, round.score(data.now)?))
    }

    fn level_after(&self, level: &Variant, score: u64) -> Option<Variant> {
        self.game.passed_level(level, score)?;
        self.game.next_level(level)
    }

    /// What was chosen before the daily or the friend's board that is now on the table, or the level
    /// after it if that has been passed.
    fn chosen_earlier(&self, data: &PlayerData) -> Option<Variant> {
        let chosen = self.chosen.as_ref()?;
        let next = match data.bests().get(self.game, chosen) {
            Some(best) => self.level_after(chosen, best.score),
            None => self.game.after_introduction(chosen).filter(|_| !self.is_new(data)),
        };
        Some(next.unwrap_or_else(|| chosen.clone()))
    }

    /// Whether the player has yet to finish a game of their own choice.
    pub fn is_new(&self, data: &PlayerData) -> bool {
        self.played(data).is_empty()
    }

    /// The round of a match that follows the one on the table, if that has ended.
    pub fn next_round(&self) -> Option<Variant> {
        let round = &self.seat.as_ref().filter(|seat| seat.round.origin.is_chosen())?.round;
        self.game.next_round(&round.variant, round.outcome()?)
    }

    /// The round that the match of `round` has reached, if it has moved on from `round`.
    fn later_round(&self, round: &Variant, data: &PlayerData) -> Option<Variant> {
        round.first_round.as_ref()?;
        let matches = Match::all(self.game, data);
        // The round on the table is matched by id and not by time, since another device's clock may be
        // behind.
        let seated = self.seat.as_ref().map(|seat| &seat.round);
        let seated = seated.filter(|it| it.variant.options == round.options);
        let ended =
            matches.iter().rfind(|it| seated.is_some_and(|seated| it.has_ending_of(&seated.id)));
        let played_elsewhere = || {
            let last = matches.iter().rfind(|it| it.has_had(round))?;
            let is_to_come = match round.rounds_won {
                0 => self.match_began_ms >= Some(last.since_ms),
                _ => matches.iter().any(|it| it.waits_for(round)),
            };
            (!is_to_come).then_some(last)
        };
        let next_round = &ended.or_else(played_elsewhere)?.next_round;
        (next_round.options != round.options).then(|| next_round.clone())
    }

    /// The round on the table, unless it has ended, was removed, or is an unplayed round of a match
    /// that has moved on.
    pub fn open_round(&self, data: &PlayerData) -> Option<&Round> {
        let round = &self.seat.as_ref().filter(|seat| !seat.is_gone(data))?.round;
        let is_behind =
            || round.origin.is_chosen() && self.later_round(&round.variant, data).is_some();
        (round.outcome().is_none() && (round.is_under_way() || !is_behind())).then_some(round)
    }

    /// What a new game is dealt with, unless the player says otherwise.
    pub fn next_variant(&self, data: &PlayerData) -> Variant {
        let round =
            self.seat.as_ref().map(|seat| &seat.round).filter(|round| round.origin.is_chosen());
        let chosen = round.map(|it| it.variant.clone()).or_else(|| self.chosen_earlier(data));
        let chosen = chosen.map(|it| self.later_round(&it, data).unwrap_or(it));
        self.next_step(data).or(chosen).unwrap_or_else(|| match self.is_new(data) {
            true => self.game.first_variant(),
            false => self.game.presets().swap_remove(0),
        })
    }

    /// The options that the new-game panel starts with. It skips the easy first game and the board of a
    /// match, since the player did not choose those for ordinary games.
    pub fn options_to_offer(&self, data: &PlayerData) -> Value {
        let (next, first) = (self.next_variant(data), self.game.first_variant().options);
        let played = self.played(data);
        let last_alone = || played.iter().rfind(|it| !it.has_sides);
        let next = if next.has_sides {
            last_alone().map_or(&first, |it| &it.options)
        } else {
            &next.options
        }
        .clone();
        let is_unchosen = next == first && played.iter().all(|it| it.options == first);
        let usual = || {
            let after_introduction = self.game.after_introduction(&self.game.first_variant());
            after_introduction.unwrap_or_else(|| self.game.presets().swap_remove(0)).options
        };
        if is_unchosen { usual() } else { next }
    }

    fn played(&self, data: &PlayerData) -> Arc<Vec<Arc<Variant>>> {
        data.figure::<Chosen>().0.get(self.game.id()).cloned().unwrap_or_default()
    }
}
