//! Where one game is played: its round, and the way back to the one before.

use ninelives_games::{Game, Random, Seed};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    Error, Job, Now, Reply, Step, Thought,
    bests::Bests,
    decision::Decision,
    history::{Finished, History},
    protocol::{Card, Command, Times},
    record::{Record, RoundId},
    round::Round,
    saves::{Delay, Saves, Slot},
    scene, typed,
    typescript::Declarations,
};

/// What all tables share.
pub(crate) struct Shared {
    pub random: Random,
    pub history: History,
    pub saves: Saves,
}

/// A [`Table`] of any game, spoken to in JSON.
pub(crate) trait AnyTable: Send {
    fn game(&self) -> &'static str;
    fn card(&self) -> Card;
    fn handle(&mut self, command: Value, shared: &mut Shared, now: Now) -> Result<Step, Error>;
    fn conclude(&mut self, thought: Thought, shared: &mut Shared, now: Now) -> Reply;
    fn pause(&mut self, shared: &mut Shared, now: Now);
    /// The round on the table.
    fn record(&self, now: Now) -> Option<Record>;
    /// Checks a round from elsewhere and puts it on the table, with a way back to the one before.
    fn adopt(&mut self, record: &Record, shared: &mut Shared, now: Now) -> Result<(), Error>;
    fn store(&self, now: Now) -> Value;
    fn load(&mut self, stored: &Value) -> Result<(), Error>;
    /// Catches up with the history, once every document is loaded.
    fn settle(&mut self, shared: &mut Shared, now: Now);
    fn declare(&self, declarations: &mut Declarations);
}

pub(crate) struct Table<G: Game> {
    round: Option<Round<G>>,
    /// The unfinished round that the present one replaced.
    previous: Option<Round<G>>,
    bests: Bests<G>,
    revision: u64,
    /// A pause came after the last job began, so that job's move must not start the clock.
    paused_since_job: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    round: Option<Record>,
    previous: Option<Record>,
}

enum Conclusion<G: Game> {
    Dealt(Round<G>),
    Decided(Decision<G>),
    Answered(Value),
}

impl<G: Game> Table<G> {
    /// Seeds that the app picks are short enough to read out to a friend.
    const SEEDS: usize = 1_000_000_000;

    pub fn boxed() -> Box<dyn AnyTable> {
        Box::new(Self {
            round: None,
            previous: None,
            bests: Bests::new(),
            revision: 0,
            paused_since_job: false,
        })
    }

    fn round(&mut self) -> Result<&mut Round<G>, Error> {
        self.round.as_mut().ok_or(Error::NoRound)
    }

    /// The round, unless it is one that must be resumed before it takes input.
    fn live_round(&mut self) -> Result<&mut Round<G>, Error> {
        let round = self.round()?;
        if G::REAL_TIME && round.is_paused() { Err(Error::Paused) } else { Ok(round) }
    }

    fn last_options(&self) -> G::Options {
        // The options of a loaded board describe a file, and are not the player's choice.
        let mut rounds = self.round.iter().chain(&self.previous);
        match rounds.find(|round| G::for_dealing(&round.options) == round.options) {
            Some(round) => self.bests.level_after(round).unwrap_or_else(|| round.options.clone()),
            None => G::presets().swap_remove(0).options,
        }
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

    /// Puts a round on the table. An untouched one makes no way back, so a double slip loses nothing.
    fn seat(&mut self, round: Round<G>, now: Now) {
        if let Some(mut replaced) = self.round.replace(round) {
            replaced.set_paused(true, now);
            if replaced.is_under_way() {
                self.previous = Some(replaced);
            } else if replaced.outcome().is_some() {
                self.previous = None;
            }
        }
        self.show(now);
    }

    fn show(&mut self, now: Now) {
        if let Some(round) = &mut self.round {
            round.set_paused(G::REAL_TIME && round.is_under_way(), now);
        }
    }

    fn changed(&mut self, delay: Delay, shared: &mut Shared, now: Now) {
        self.revision += 1;
        shared.saves.mark(Slot::Table(G::ID.to_owned()), delay, now);
    }

    fn commit(
        &mut self,
        decision: Decision<G>,
        shared: &mut Shared,
        now: Now,
    ) -> Result<(), Error> {
        let round = self.live_round()?;
        // Playing on from an undone ending makes a second game; the first stays as it ended.
        if round.commit(decision, now) && shared.history.find(&round.id).is_some() {
            round.id = RoundId::draw(&mut shared.random);
        }
        self.changed(if G::REAL_TIME { Delay::Tick } else { Delay::Move }, shared, now);
        self.file_result(shared, now);
        if self.paused_since_job {
            self.pause(shared, now);
        }
        Ok(())
    }

    /// Adds the round to the history if it has ended and is not there yet.
    fn file_result(&mut self, shared: &mut Shared, now: Now) {
        let Some(round) = &self.round else { return };
        let (Some(outcome), None) = (round.outcome(), shared.history.find(&round.id)) else {
            return;
        };
        let (score, record) = (round.score(now), round.record(now));
        let finished =
            Finished { game: G::ID.to_owned(), ended_unix_ms: now.unix_ms, outcome, score, record };
        self.bests.rank(&finished);
        shared.saves.mark(Slot::History(shared.history.add(finished)), Delay::None, now);
    }

    fn scene(&self, now: Now) -> Reply {
        let round = self.round.as_ref().ok_or(Error::NoRound)?;
        Ok(json!(scene::of(round, &self.bests, self.previous.is_some(), now)))
    }
}

impl<G: Game> AnyTable for Table<G> {
    fn game(&self) -> &'static str {
        G::ID
    }

    fn card(&self) -> Card {
        let under_way = self.round.as_ref().is_some_and(Round::is_under_way);
        scene::card(&self.last_options(), under_way, &self.bests)
    }

    fn handle(&mut self, command: Value, shared: &mut Shared, now: Now) -> Result<Step, Error> {
        let is_live = self.round.as_ref().is_some_and(|round| round.outcome().is_none());
        match serde_json::from_value(command)? {
            Command::Presets => return Ok(Step::Reply(Ok(json!(scene::presets(&self.bests))))),
            Command::Open if is_live => {
                if G::REAL_TIME {
                    self.pause(shared, now);
                }
                self.show(now);
            }
            Command::Open => return self.deal(None, None, shared),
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
                self.changed(Delay::Move, shared, now);
            }
            Command::Pause => self.pause(shared, now),
            Command::Resume => self.round()?.set_paused(false, now),
            Command::Restart => {
                let mut round = self.round()?.restarted(RoundId::draw(&mut shared.random))?;
                round.race(self.bests.rival(&round.options, &shared.history));
                self.seat(round, now);
                self.changed(Delay::Move, shared, now);
            }
            Command::GoBack => {
                let round = self.previous.take().ok_or(Error::NoWayBack)?;
                self.seat(round, now);
                self.changed(Delay::Move, shared, now);
            }
            Command::Undo => {
                self.round()?.undo(now)?;
                self.changed(Delay::Move, shared, now);
            }
            Command::Redo => {
                self.round()?.redo(now)?;
                self.changed(Delay::Move, shared, now);
            }
        }
        Ok(Step::Reply(self.scene(now)))
    }

    fn conclude(&mut self, thought: Thought, shared: &mut Shared, now: Now) -> Reply {
        if thought.revision != self.revision {
            return Err(Error::Stale);
        }
        match *thought.result?.downcast().map_err(|_| Error::Stale)? {
            Conclusion::Decided(decision) => self.commit(decision, shared, now)?,
            Conclusion::Answered(answer) => {
                let round = self.round()?;
                if round.outcome().is_none() && !std::mem::replace(&mut round.assisted, true) {
                    // The position stands, so a move that is being worked out stays good.
                    shared.saves.mark(Slot::Table(G::ID.to_owned()), Delay::Move, now);
                }
                return Ok(answer);
            }
            Conclusion::Dealt(round) => {
                self.seat(round, now);
                self.changed(Delay::Move, shared, now);
            }
        }
        self.scene(now)
    }

    fn pause(&mut self, shared: &mut Shared, now: Now) {
        self.paused_since_job = true;
        let Some(round) = &mut self.round else { return };
        if round.clock_runs() {
            shared.saves.mark(Slot::Table(G::ID.to_owned()), Delay::None, now);
        }
        round.set_paused(true, now);
    }

    fn record(&self, now: Now) -> Option<Record> {
        self.round.as_ref().map(|round| round.record(now))
    }

    fn adopt(&mut self, record: &Record, shared: &mut Shared, now: Now) -> Result<(), Error> {
        self.seat(Round::restore(record)?, now);
        self.changed(Delay::Move, shared, now);
        Ok(())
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
        shared
            .history
            .games()
            .filter(|finished| finished.game == G::ID)
            .for_each(|finished| self.bests.rank(finished));
        // A crash between the two writes leaves the result in the history and the table behind it.
        if let Some(round) = &mut self.round
            && let Some(finished) = shared.history.find(&round.id)
            && finished.record.moves != round.record(now).moves
            && let Ok(ended) = Round::restore(&finished.record)
        {
            *round = ended;
        }
        for round in self.round.iter_mut().chain(&mut self.previous) {
            let rival = round.rival.as_ref().and_then(|id| shared.history.find(id));
            round.race(rival.map(|finished| &finished.record));
        }
        self.file_result(shared, now);
    }

    fn declare(&self, declarations: &mut Declarations) {
        declarations.add::<G::Options>().add::<G::Action>().add::<G::View>();
        declarations.add::<G::Question>().add::<G::Answer>();
    }
}
