use ninelives_games::{Game, Outcome};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Shared, Table};
use crate::{
    Error, Now, Reply, Step, Thought,
    history::Finished,
    ledger::Ledger,
    protocol::Card,
    record::{Record, RoundId},
    round::Round,
    saves::Delay,
    scene,
};

/// A [`Table`] of any game, spoken to in JSON.
pub(crate) trait AnyTable: Send {
    fn game(&self) -> &'static str;
    fn card(&self, ledger: &Ledger) -> Card;
    fn handle(&mut self, command: Value, shared: &mut Shared, now: Now) -> Result<Step, Error>;
    fn conclude(&mut self, thought: Thought, shared: &mut Shared, now: Now) -> Reply;
    fn pause(&mut self, shared: &mut Shared, now: Now);
    /// The round on the table.
    fn record(&self, now: Now) -> Option<Record>;
    /// The same, if it is under way and no other device has taken it over.
    fn under_way(&self, ledger: &Ledger, now: Now) -> Option<Record>;
    /// The unfinished round that it replaced, unless another device has taken that over.
    fn previous(&self, ledger: &Ledger, now: Now) -> Option<Record>;
    /// The id of the game under way that opening the table would show.
    fn showing(&self, ledger: &Ledger) -> Option<RoundId>;
    /// Checks a round from elsewhere and puts it on the table. A game under way joins the kept ones.
    fn adopt(&mut self, record: &Record, shared: &mut Shared, now: Now) -> Result<(), Error>;
    /// Enters the round under way in the ledger, and returns its id there.
    fn seal(&mut self, shared: &mut Shared, now: Now) -> Option<RoundId>;
    /// Counts a finished game, if it is of this table's kind.
    fn learn(&mut self, finished: &Finished);
    /// Plays a record through, leaving the table as it is.
    fn replay(&self, record: &Record) -> Result<Replayed, Error>;
    fn preset(&self, options: &Value) -> Option<&'static str>;
    fn erase(&mut self, shared: &mut Shared, now: Now);
    fn store(&self, now: Now) -> Value;
    fn load(&mut self, stored: &Value) -> Result<(), Error>;
    /// Catches up with the history, once every document is loaded.
    fn settle(&mut self, shared: &mut Shared, now: Now);
}

/// What the rules make of a record.
pub(crate) struct Replayed {
    /// As this release would write it.
    pub record: Record,
    pub outcome: Option<Outcome>,
    pub score: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    round: Option<Record>,
    previous: Option<Record>,
}

impl<G: Game> AnyTable for Table<G> {
    fn game(&self) -> &'static str {
        G::ID
    }

    fn card(&self, ledger: &Ledger) -> Card {
        let arriving = self.next_arrival(ledger);
        let options = arriving.and_then(|record| G::Options::deserialize(&record.options).ok());
        let options = options.unwrap_or_else(|| self.last_options());
        scene::card(&options, self.showing(ledger).is_some(), &self.bests)
    }

    fn handle(&mut self, command: Value, shared: &mut Shared, now: Now) -> Result<Step, Error> {
        self.obey(command, shared, now)
    }

    fn conclude(&mut self, thought: Thought, shared: &mut Shared, now: Now) -> Reply {
        self.accept(thought, shared, now)
    }

    fn pause(&mut self, shared: &mut Shared, now: Now) {
        self.paused_since_job = true;
        let Some(round) = &mut self.round else { return };
        if round.clock_runs() {
            Self::save(Delay::None, shared, now);
        }
        round.set_paused(true, now);
    }

    fn record(&self, now: Now) -> Option<Record> {
        self.round.as_ref().map(|round| round.record(now))
    }

    fn under_way(&self, ledger: &Ledger, now: Now) -> Option<Record> {
        self.current(ledger).filter(|round| round.is_under_way()).map(|round| round.record(now))
    }

    fn previous(&self, ledger: &Ledger, now: Now) -> Option<Record> {
        self.way_back(ledger).map(|round| round.record(now))
    }

    fn showing(&self, ledger: &Ledger) -> Option<RoundId> {
        let here = self.current(ledger).filter(|round| round.is_under_way()).map(|round| &round.id);
        here.or(self.next_arrival(ledger).map(|record| &record.id)).cloned()
    }

    fn adopt(&mut self, record: &Record, shared: &mut Shared, now: Now) -> Result<(), Error> {
        let round = Self::restore(record, &shared.history)?;
        // A round that is kept under a name needs no second place in the list.
        if self.record(now).is_some_and(|shown| !shared.ledger.has_named(G::ID, &shown))
            && let Some(displaced) = self.seal(shared, now)
        {
            shared.ledger.set_aside(&displaced);
        }
        self.seat(round, shared, now);
        Ok(())
    }

    fn seal(&mut self, shared: &mut Shared, now: Now) -> Option<RoundId> {
        let round = self.round.as_mut().filter(|round| round.is_under_way())?;
        // An ending that was only undone is in the history already.
        if shared.is_over(&round.id) {
            return None;
        }
        if shared.ledger.find(&round.id).is_none() {
            round.id = shared.seal(G::ID, round.record(now), now);
            Self::save(Delay::None, shared, now);
        }
        Some(round.id.clone())
    }

    fn learn(&mut self, finished: &Finished) {
        self.rank(finished);
    }

    fn replay(&self, record: &Record) -> Result<Replayed, Error> {
        let (round, now) = (Round::<G>::restore(record)?, Now::default());
        let (outcome, score) = (round.outcome(), round.score(now));
        Ok(Replayed { record: round.record(now), outcome, score })
    }

    fn preset(&self, options: &Value) -> Option<&'static str> {
        scene::preset_of::<G>(&G::Options::deserialize(options).ok()?)
    }

    fn erase(&mut self, shared: &mut Shared, now: Now) {
        *self = Self::empty(self.revision);
        self.changed(Delay::None, shared, now);
    }

    fn store(&self, now: Now) -> Value {
        let record = |round: &Option<Round<G>>| round.as_ref().map(|round| round.record(now));
        json!(Stored { round: record(&self.round), previous: record(&self.previous) })
    }

    fn load(&mut self, stored: &Value) -> Result<(), Error> {
        let stored = Stored::deserialize(stored)?;
        let restore = |record: Option<Record>| record.as_ref().map(Round::restore).transpose();
        (self.round, self.previous) = (restore(stored.round)?, restore(stored.previous)?);
        Ok(())
    }

    fn settle(&mut self, shared: &mut Shared, now: Now) {
        self.catch_up(shared, now);
    }
}
