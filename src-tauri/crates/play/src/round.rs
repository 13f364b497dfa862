use ninelives_games::{Game, Outcome, RuleError, Seed, Story};
use serde::Deserialize;
use serde_json::json;

use crate::{
    Error, Now,
    clock::Stopwatch,
    decision::Decision,
    record::{Record, RoundId, Timed},
};

/// One game played: its deal, its moves, and a cursor that undo and redo move along them.
pub(crate) struct Round<G: Game> {
    pub id: RoundId,
    pub options: G::Options,
    pub seed: Seed,
    pub assisted: bool,
    /// The game in the history that this one races.
    pub rival: Option<RoundId>,
    pub daily: Option<String>,
    deal: G::Deal,
    start: G::State,
    moves: Vec<Timed<G::Move>>,
    cursor: usize,
    /// The state at the cursor.
    state: G::State,
    clock: Stopwatch,
    last_move_ms: u64,
    paused: bool,
}

impl<G: Game> Round<G> {
    pub fn new(id: RoundId, options: G::Options, seed: Seed, deal: G::Deal) -> Result<Self, Error> {
        let state = G::start(&options, &deal, seed)?;
        let clock = Stopwatch::default();
        let moves = Vec::new();
        Ok(Self {
            id,
            options,
            seed,
            assisted: false,
            rival: None,
            daily: None,
            deal,
            start: state.clone(),
            moves,
            cursor: 0,
            state,
            clock,
            last_move_ms: 0,
            paused: true,
        })
    }

    /// Checks a record by playing all of it, the undone moves too.
    pub fn restore(record: &Record) -> Result<Self, Error> {
        let (options, deal) =
            (G::Options::deserialize(&record.options)?, G::Deal::deserialize(&record.deal)?);
        let mut round = Self::new(record.id.clone(), options, record.seed, deal)?;
        round.moves = record.read_moves()?;
        round.rival = record.rival.clone();
        round.daily = record.daily.clone();
        round.assisted = record.assisted;
        round.clock = Stopwatch::stopped_at(record.elapsed_ms);
        round.seek(round.moves.len())?;
        if record.cursor != round.cursor {
            round.seek(record.cursor)?;
        }
        Ok(round)
    }

    pub fn record(&self, now: Now) -> Record {
        Record {
            id: self.id.clone(),
            options: json!(self.options),
            seed: self.seed,
            deal: json!(self.deal),
            moves: self.moves.iter().map(Timed::to_string).collect::<Vec<_>>().join(" "),
            cursor: self.cursor,
            elapsed_ms: self.elapsed_ms(now),
            assisted: self.assisted,
            rival: self.rival.clone(),
            daily: self.daily.clone(),
        }
    }

    pub fn restarted(&self, id: RoundId) -> Result<Self, Error> {
        let mut round = Self::new(id, self.options.clone(), self.seed, self.deal.clone())?;
        round.assisted = G::SECRET_DEAL && (self.assisted || self.has_begun());
        // A secret deal follows from the first move, so it may not come out as the day's again.
        round.daily = self.daily.clone().filter(|_| !G::SECRET_DEAL);
        Ok(round)
    }

    /// Sets an earlier game beside this one, once. One on another seed, or whose moves cannot be
    /// read, is left out: the round is as good without it.
    pub fn race(&mut self, rival: Option<&Record>) {
        let Some(rival) = rival.filter(|rival| rival.seed == self.seed) else { return };
        let Ok(moves) = rival.read_moves() else { return };
        G::race(&mut self.start, moves.into_iter().map(|timed| timed.played).collect());
        self.rival = self.seek(self.cursor).is_ok().then(|| rival.id.clone());
    }

    /// Moves the cursor by playing from the start, so no game has to know how to take a move back.
    fn seek(&mut self, cursor: usize) -> Result<(), Error> {
        let standing = self.moves.get(..cursor).ok_or(Error::NothingToRedo)?;
        let mut state = self.start.clone();
        for timed in standing {
            if G::outcome(&state).is_some() {
                return Err(RuleError::GameOver.into());
            }
            G::apply(&mut state, &timed.played)?;
        }
        self.last_move_ms =
            standing.iter().fold(0, |total, timed| total.saturating_add(timed.after_ms));
        (self.state, self.cursor) = (state, cursor);
        Ok(())
    }

    /// Returns whether a move was recorded.
    pub fn commit(&mut self, decision: Decision<G>, now: Now) -> bool {
        self.state = decision.state;
        self.assisted |= decision.assists;
        if decision.played.is_empty() {
            return false;
        }
        self.moves.truncate(self.cursor);
        decision.played.into_iter().for_each(|played| self.write(played, now));
        self.cursor = self.moves.len();
        self.set_paused(false, now);
        true
    }

    fn write(&mut self, played: G::Move, now: Now) {
        if !self.moves.last_mut().is_some_and(|last| G::absorb(&mut last.played, &played)) {
            // Ticks keep their own time.
            let after_ms = if G::REAL_TIME {
                0
            } else {
                self.elapsed_ms(now).saturating_sub(self.last_move_ms)
            };
            self.last_move_ms += after_ms;
            self.moves.push(Timed { played, after_ms });
        }
    }

    /// Undoes until `moves` stand.
    pub fn rewind(&mut self, moves: usize, now: Now) -> Result<(), Error> {
        if !self.can_undo() || moves >= self.cursor {
            return Err(Error::NothingToUndo);
        }
        let revealed = self.moves[moves..self.cursor].iter().any(|timed| G::reveals(&timed.played));
        self.seek(moves)?;
        self.assisted |= revealed;
        self.set_paused(false, now);
        Ok(())
    }

    pub fn undo(&mut self, now: Now) -> Result<(), Error> {
        self.rewind(self.cursor.saturating_sub(1), now)
    }

    pub fn redo(&mut self, now: Now) -> Result<(), Error> {
        self.seek(self.cursor + 1)?;
        self.set_paused(false, now);
        Ok(())
    }

    pub fn set_paused(&mut self, paused: bool, now: Now) {
        self.paused = paused;
        if paused {
            G::pause(&mut self.state);
        }
        self.clock.set_running(!paused && self.has_begun() && self.outcome().is_none(), now);
    }

    pub fn state(&self) -> &G::State {
        &self.state
    }

    pub fn story(&self, now: Now) -> Story<G> {
        let start = self.start.clone();
        let moves = self.moves[..self.cursor].iter().map(|timed| timed.played.clone()).collect();
        Story { start, moves, now: self.state.clone(), elapsed_ms: self.elapsed_ms(now) }
    }

    /// The options of the level after this one, once it has ended with a pass.
    pub fn next_options(&self) -> Option<G::Options> {
        let has_passed = self.outcome().is_some() && G::has_passed(&self.state);
        has_passed.then(|| G::next_options(&self.options)).flatten()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        G::outcome(&self.state)
    }

    pub fn score(&self, now: Now) -> Option<u64> {
        G::score(&self.state, self.elapsed_ms(now))
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn elapsed_ms(&self, now: Now) -> u64 {
        self.clock.read(now)
    }

    pub fn clock_runs(&self) -> bool {
        self.clock.is_running()
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn can_undo(&self) -> bool {
        !G::REAL_TIME && self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// Whether a record of the same game starts from the same board.
    pub fn is_on_board_of(&self, record: &Record) -> bool {
        self.seed == record.seed
            && json!(self.options) == record.options
            && json!(self.deal) == record.deal
    }

    /// The player has put moves into it and it has not ended.
    pub fn is_under_way(&self) -> bool {
        !self.moves.is_empty() && self.outcome().is_none()
    }

    fn has_begun(&self) -> bool {
        self.cursor > 0 && G::has_begun(&self.state)
    }
}
