//! What a table does at the page's request.

use ninelives_games::{Game, Seed};
use serde_json::{Value, json};

use super::{AnyTable, Shared, Table};
use crate::{
    Error, Job, Now, Reply, Step, Thought,
    decision::Decision,
    ledger::Ledger,
    protocol::{Command, Times},
    record::RoundId,
    round::Round,
    saves::Delay,
    scene, typed,
};

enum Conclusion<G: Game> {
    Dealt(Round<G>),
    Decided(Decision<G>),
    Answered(Value),
}

impl<G: Game> Table<G> {
    /// Seeds that the app picks are short enough to read out to a friend.
    const SEEDS: usize = 1_000_000_000;

    pub(super) fn obey(
        &mut self,
        command: Value,
        shared: &mut Shared,
        now: Now,
    ) -> Result<Step, Error> {
        let is_live = self.current(&shared.ledger).is_some_and(|round| round.outcome().is_none());
        match serde_json::from_value(command)? {
            Command::Presets => return Ok(Step::Reply(Ok(json!(scene::presets(&self.bests))))),
            Command::Open => match self.next_arrival(&shared.ledger).cloned() {
                Some(record) => self.seat(Self::restore(&record, &shared.history)?, shared, now),
                None if is_live => {
                    if G::REAL_TIME {
                        self.pause(shared, now);
                    }
                    self.show(now);
                }
                None => return self.deal(None, None, shared),
            },
            Command::New { options, seed } => return self.deal(options, seed, shared),
            Command::Load { bytes } => {
                let id = RoundId::draw(&mut shared.random);
                return Ok(self.think(move || {
                    let (options, deal) = G::load(typed::board::rows(&bytes)?)?;
                    Round::new(id, options, Seed(0), deal).map(Conclusion::Dealt)
                }));
            }
            Command::Play { action, times } => {
                let state = self.live_round()?.state().clone();
                let Times(times) = times.unwrap_or(Times(1));
                let work = move || Ok(Conclusion::Decided(Decision::make(state, &action, times)?));
                return Ok(self.think(work));
            }
            Command::Ask { question } => {
                let story = self.round()?.story(now);
                let work =
                    move || Ok(Conclusion::<G>::Answered(json!(G::advise(&story, question)?)));
                return Ok(Step::Think(Job::new(G::ID, self.revision, work)));
            }
            Command::Rewind { moves } => {
                self.round()?.rewind(moves, now)?;
                self.moved(Delay::Move, shared, now);
            }
            Command::Pause => self.pause(shared, now),
            Command::Resume => self.round()?.set_paused(false, now),
            Command::Restart => {
                let mut round = self.round()?.restarted(RoundId::draw(&mut shared.random))?;
                round.race(self.bests.rival(&round.options, &shared.history));
                self.seat(round, shared, now);
            }
            Command::GoBack => {
                let round = self.previous.take_if(|round| !shared.ledger.is_removed(&round.id));
                self.seat(round.ok_or(Error::NoWayBack)?, shared, now);
            }
            Command::Undo => {
                self.round()?.undo(now)?;
                self.moved(Delay::Move, shared, now);
            }
            Command::Redo => {
                self.round()?.redo(now)?;
                self.moved(Delay::Move, shared, now);
            }
        }
        Ok(Step::Reply(self.scene(&shared.ledger, now)))
    }

    pub(super) fn accept(&mut self, thought: Thought, shared: &mut Shared, now: Now) -> Reply {
        if thought.revision != self.revision {
            return Err(Error::Stale);
        }
        match *thought.result?.downcast().map_err(|_| Error::Stale)? {
            Conclusion::Decided(decision) => self.commit(decision, shared, now)?,
            Conclusion::Answered(answer) => {
                let round = self.round()?;
                if round.outcome().is_none() && !std::mem::replace(&mut round.assisted, true) {
                    shared.carry_on(round, Delay::Move, now);
                    // The position stands, so a move that is being worked out stays good.
                    Self::save(Delay::Move, shared, now);
                }
                return Ok(answer);
            }
            Conclusion::Dealt(round) => self.seat(round, shared, now),
        }
        self.scene(&shared.ledger, now)
    }

    /// The round, unless it is one that must be resumed before it takes input.
    fn live_round(&mut self) -> Result<&mut Round<G>, Error> {
        let round = self.round()?;
        if G::REAL_TIME && round.is_paused() { Err(Error::Paused) } else { Ok(round) }
    }

    fn think(
        &mut self,
        work: impl FnOnce() -> Result<Conclusion<G>, Error> + Send + 'static,
    ) -> Step {
        self.paused_since_job = false;
        Step::Think(Job::new(G::ID, self.revision, work))
    }

    fn deal(
        &mut self,
        options: Option<G::Options>,
        seed: Option<Seed>,
        Shared { random, history, .. }: &mut Shared,
    ) -> Result<Step, Error> {
        let asked_for = options.is_some();
        let options = G::for_dealing(&options.unwrap_or_else(|| self.last_options()));
        // A level that is already on the table stays playable, even if the history is lost.
        if asked_for && self.bests.is_locked(&options) {
            return Err(Error::LevelLocked);
        }
        let rival = self.bests.rival(&options, history).cloned();
        let seed = rival.as_ref().map(|rival| rival.seed).or(seed);
        let seed = seed.unwrap_or_else(|| Seed(random.below(Self::SEEDS) as u64));
        let id = RoundId::draw(random);
        Ok(self.think(move || {
            let deal = G::deal(&options, seed)?;
            let mut round = Round::new(id, options, seed, deal)?;
            round.race(rival.as_ref());
            Ok(Conclusion::Dealt(round))
        }))
    }

    fn commit(
        &mut self,
        decision: Decision<G>,
        shared: &mut Shared,
        now: Now,
    ) -> Result<(), Error> {
        let round = self.live_round()?;
        let delay = if G::REAL_TIME { Delay::Tick } else { Delay::Move };
        if round.commit(decision, now) {
            // Playing on from an undone ending makes a second game; the first stays as it ended.
            if shared.history.find(&round.id).is_some() {
                round.id = RoundId::draw(&mut shared.random);
            }
            self.moved(delay, shared, now);
        } else {
            self.changed(delay, shared, now);
        }
        if self.paused_since_job {
            self.pause(shared, now);
        }
        Ok(())
    }

    /// Follows every change to the round's moves or cursor.
    fn moved(&mut self, delay: Delay, shared: &mut Shared, now: Now) {
        if let Some(round) = &mut self.round {
            shared.carry_on(round, delay, now);
        }
        self.changed(delay, shared, now);
        self.file_result(shared, now);
    }

    fn scene(&self, ledger: &Ledger, now: Now) -> Reply {
        let round = self.round.as_ref().ok_or(Error::NoRound)?;
        Ok(json!(scene::of(round, &self.bests, self.way_back(ledger).is_some(), now)))
    }
}
