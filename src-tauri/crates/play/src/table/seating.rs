//! How a round comes to the table, and where it goes from there.

use std::sync::Arc;

use ninelives_games::Game;

use super::{Shared, Table};
use crate::{
    Error, Now,
    history::{Finished, History},
    ledger::Ledger,
    paged::Fill,
    record::Record,
    round::Round,
    saves::{Delay, Slot},
};

impl<G: Game> Table<G> {
    /// The round, unless it was carried on or given up on another device.
    pub(super) fn current(&self, ledger: &Ledger) -> Option<&Round<G>> {
        self.round.as_ref().filter(|round| !ledger.is_removed(&round.id))
    }

    /// The same of the round before.
    pub(super) fn way_back(&self, ledger: &Ledger) -> Option<&Round<G>> {
        self.previous.as_ref().filter(|round| !ledger.is_removed(&round.id))
    }

    /// The game from another device that opening the table would seat.
    pub(super) fn next_arrival<'a>(&self, ledger: &'a Ledger) -> Option<&'a Record> {
        ledger.arrival(G::ID).filter(|_| !self.current(ledger).is_some_and(Round::is_under_way))
    }

    /// Puts a round on the table. An untouched one makes no way back, so a double slip loses nothing.
    pub(super) fn seat(&mut self, mut round: Round<G>, shared: &mut Shared, now: Now) {
        round.assisted |= Self::is_given_away(&round, &shared.history);
        let replaced = self.round.replace(round);
        if let Some(mut replaced) = replaced.filter(|round| !shared.ledger.is_removed(&round.id)) {
            replaced.set_paused(true, now);
            shared.give_up(&mut replaced.id, now);
            if replaced.is_under_way() || replaced.outcome().is_some() {
                self.keep_previous_if_daily(&replaced, shared, now);
                self.previous = Some(replaced).filter(Round::is_under_way);
            }
        }
        let seated = self.round.as_ref().map(|round| &round.id);
        self.previous.take_if(|previous| Some(&previous.id) == seated);
        shared.note_seating(G::ID, now);
        self.show(now);
        self.changed(Delay::Move, shared, now);
    }

    /// A secret board is shown as a game on it ends, so every other game begun on it knows too much.
    fn is_given_away(round: &Round<G>, history: &History) -> bool {
        let shows_it =
            |ended: &Finished| ended.game == G::ID && round.is_on_board_of(&ended.record);
        G::SECRET_DEAL && round.is_under_way() && history.games().any(shows_it)
    }

    /// A day's secret board that left no trace could be tried again as if for the first time.
    fn keep_previous_if_daily(&self, replaced: &Round<G>, shared: &mut Shared, now: Now) {
        let Some(previous) = &self.previous else { return };
        let is_known = shared.is_over(&previous.id) || shared.ledger.find(&previous.id).is_some();
        let is_seated = self.round.as_ref().is_some_and(|round| round.id == previous.id);
        if G::SECRET_DEAL && previous.daily.is_some() && !is_known && !is_seated {
            let mut record = previous.record(now);
            record.assisted |= replaced.seed == previous.seed;
            shared.enter(G::ID, None, record, now);
        }
    }

    pub(super) fn restore(record: &Record, history: &History) -> Result<Round<G>, Error> {
        let mut round = Round::restore(record)?;
        Self::meet_rival(&mut round, history);
        Ok(round)
    }

    pub(super) fn show(&mut self, now: Now) {
        if let Some(round) = &mut self.round {
            round.set_paused(G::REAL_TIME && round.is_under_way(), now);
        }
    }

    /// Adds the round to the history if it has ended and is not there yet.
    pub(super) fn file_result(&mut self, shared: &mut Shared, now: Now) {
        let Some(round) = &self.round else { return };
        let (Some(outcome), None) = (round.outcome(), shared.history.find(&round.id)) else {
            return;
        };
        let (score, record) = (round.score(now), round.record(now));
        let finished =
            Finished { game: G::ID.to_owned(), ended_unix_ms: now.unix_ms, outcome, score, record };
        self.bests.rank(&finished);
        let page = shared.history.add(Arc::new(finished), Fill::Small);
        shared.saves.mark(Slot::History(page), Delay::None, now);
    }

    pub(super) fn catch_up(&mut self, shared: &mut Shared, now: Now) {
        shared.history.games().for_each(|finished| self.rank(finished));
        // A crash between the two writes leaves the result in the history and the table behind it.
        if let Some(round) = &mut self.round
            && let Some(finished) = shared.history.find(&round.id)
            && finished.record.moves != round.record(now).moves
            && let Ok(ended) = Round::restore(&finished.record)
        {
            *round = ended;
        }
        for round in self.round.iter_mut().chain(&mut self.previous) {
            Self::meet_rival(round, &shared.history);
        }
        self.file_result(shared, now);
    }

    pub(super) fn rank(&mut self, finished: &Finished) {
        if finished.game == G::ID {
            self.bests.rank(finished);
        }
    }

    fn meet_rival(round: &mut Round<G>, history: &History) {
        let rival = round.rival.as_ref().and_then(|id| history.find(id));
        round.race(rival.map(|finished| &finished.record));
    }
}
