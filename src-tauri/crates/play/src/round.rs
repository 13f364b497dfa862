use ninelives_games::{Outcome, Seed};
use serde_json::Value;

use crate::{
    catalog::{AnyGame, AnyState, Decision, Variant},
    challenge::{self, RunResult, TwoRuns},
    clock::{Now, Stopwatch},
    error::Error,
    origin::Origin,
    record::{Id, Names, Record, Timed, digest},
};

/// One game played: its deal, its moves, and a cursor that undo and redo move along them.
pub(crate) struct Round {
    pub game: &'static dyn AnyGame,
    pub variant: Variant,
    pub id: Id,
    pub seed: Seed,
    pub assisted: bool,
    pub rival: Option<Id>,
    pub origin: Origin,
    pub names: Option<Names>,
    /// As [`challenge::pace_ms`] gives it.
    pub friends_pace_ms: Vec<u64>,
    /// As [`AnyGame::board`] names it.
    pub board: Option<u64>,
    deal: Value,
    start: Box<dyn AnyState>,
    moves: Vec<Timed>,
    /// How many moves it took to lay out the board. Undo stops there, so that the board stays the same.
    setup_moves: usize,
    cursor: usize,
    /// The state at the cursor.
    state: Box<dyn AnyState>,
    clock: Stopwatch,
    last_move_ms: u64,
    idle_clicks: u32,
    paused: bool,
}

impl Round {
    /// Checks a record by playing all of it, the undone moves too. The round is paused.
    pub fn restore(
        game: &'static dyn AnyGame,
        record: &Record,
        rival: Option<&Record>,
    ) -> Result<Self, Error> {
        let variant = game.variant(&record.options)?;
        let origin = Origin::of(record, &variant);
        let theirs = origin.friend().and_then(|it| it.run(record));
        let (start, moves) = (game.start(record, theirs.as_ref().or(rival))?, record.read_moves()?);
        let pace_ms = origin.friend().map(|it| challenge::pace_ms(game, record, it));
        let mut round = Self {
            game,
            variant,
            id: record.id.clone(),
            seed: record.seed,
            assisted: record.assisted,
            rival: record.rival.clone(),
            names: record.names.clone(),
            origin,
            friends_pace_ms: pace_ms.transpose()?.unwrap_or_default(),
            board: game.board(record),
            deal: record.deal.clone(),
            state: start.copy(),
            start,
            setup_moves: setup_moves(game, &moves),
            moves,
            cursor: 0,
            clock: Stopwatch::stopped_at(record.elapsed_ms),
            last_move_ms: 0,
            idle_clicks: record.idle_clicks,
            paused: true,
        };
        round.seek(round.moves.len())?;
        if record.cursor != round.cursor {
            round.seek(record.cursor.max(round.setup_moves))?;
        }
        Ok(round)
    }

    pub fn record(&self, now: Now) -> Record {
        Record {
            id: self.id.clone(),
            cursor: self.cursor,
            elapsed_ms: self.elapsed_ms(now),
            idle_clicks: self.idle_clicks,
            assisted: self.assisted,
            rival: self.rival.clone(),
            names: self.names.clone(),
            ..self.origin.written_to(self.dealt()).with_moves(&self.moves)
        }
    }

    /// The same board before anyone has played on it: the deal, and the move that laid it out.
    pub fn bare_board(&self) -> Record {
        let laid = self.moves[..self.setup_moves].last();
        self.dealt().with_moves(laid.map(|it| Timed { after_ms: 0, ..it.clone() }).as_slice())
    }

    fn dealt(&self) -> Record {
        Record::dealt(self.variant.options.clone(), self.seed, self.deal.clone())
    }

    /// Moves the cursor by playing from the start, so no game has to know how to take a move back.
    fn seek(&mut self, cursor: usize) -> Result<(), Error> {
        let standing = self.moves.get(..cursor).ok_or(Error::NothingToRedo)?;
        let mut state = self.start.copy();
        standing.iter().try_for_each(|timed| state.apply(&timed.notation))?;
        self.last_move_ms = Timed::total_ms(standing);
        (self.state, self.cursor) = (state, cursor);
        Ok(())
    }

    /// Returns whether a move was recorded.
    pub fn commit(&mut self, Decision { state, moves, assists }: Decision, now: Now) -> bool {
        self.state = state;
        self.assisted |= assists;
        if moves.is_empty() {
            return false;
        }
        self.moves.truncate(self.cursor);
        for notation in moves {
            // A real-time game stores no times, since its ticks give them.
            let at_ms = if self.game.is_real_time() { 0 } else { self.elapsed_ms(now) };
            let after_ms = at_ms.saturating_sub(self.last_move_ms);
            self.last_move_ms += after_ms;
            Self::append(self.game, &mut self.moves, Timed { notation, after_ms });
        }
        self.cursor = self.moves.len();
        if self.board.is_none() {
            self.setup_moves = setup_moves(self.game, &self.moves);
            self.board = self.game.board(&self.record(now));
        }
        self.set_paused(false, now);
        true
    }

    /// Only a timed game counts clicks that did nothing, for its efficiency figure.
    pub fn count_idle_click(&mut self) {
        let counts = self.game.is_timed() && self.clock_runs();
        self.idle_clicks = self.idle_clicks.saturating_add(counts.into());
    }

    /// Adds a move to a list, joined to the last one where the game allows it.
    pub fn append(game: &dyn AnyGame, moves: &mut Vec<Timed>, next: Timed) {
        match moves.last_mut().and_then(|it| Some((game.join(&it.notation, &next.notation)?, it))) {
            Some((joined, last)) => last.notation = joined,
            None => moves.push(next),
        }
    }

    /// Undoes until only `moves` moves are in effect.
    pub fn rewind(&mut self, moves: usize, now: Now) -> Result<(), Error> {
        if !self.can_undo() || !(self.setup_moves..self.cursor).contains(&moves) {
            return Err(Error::NothingToUndo);
        }
        let undone = &self.moves[moves..self.cursor];
        let revealed = undone.iter().any(|timed| self.game.reveals(&timed.notation));
        self.assisted |= revealed || self.outcome().is_some();
        self.seek(moves)?;
        self.set_paused(false, now);
        Ok(())
    }

    pub fn redo(&mut self, now: Now) -> Result<(), Error> {
        self.seek(self.cursor + 1)?;
        self.set_paused(false, now);
        Ok(())
    }

    pub fn set_paused(&mut self, paused: bool, now: Now) {
        self.paused = paused;
        if paused {
            self.state.pause();
        }
        self.clock.set_running(!paused && self.has_begun() && self.outcome().is_none(), now);
    }

    /// Puts the clock forward to `elapsed_ms`, if it reads less.
    pub fn advance_clock(&mut self, elapsed_ms: u64, now: Now) {
        self.clock.add(elapsed_ms.saturating_sub(self.elapsed_ms(now)));
    }

    pub fn state(&self) -> &dyn AnyState {
        &*self.state
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    pub fn score(&self, now: Now) -> Option<u64> {
        self.state.score(self.elapsed_ms(now))
    }

    pub fn result(&self, assisted: bool, now: Now) -> RunResult {
        RunResult::of(self.state(), self.elapsed_ms(now), assisted)
    }

    pub fn against_friend(&self, assisted: bool, now: Now) -> Option<TwoRuns> {
        let friend = self.origin.friend()?;
        Some(TwoRuns::new(self.result(assisted, now), friend, &self.friends_pace_ms))
    }

    /// The id that release 0.2.0 gave this board in its notes, if the board came from a file.
    pub fn former_board(&self) -> Option<u64> {
        Some(digest(&[self.game.id(), &self.state.as_deal()?.to_string()]))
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
        // A finished round of a match cannot be undone, because the history has already scored it.
        let is_counted = self.variant.is_match_round() && self.outcome().is_some();
        !self.game.is_real_time() && self.is_past_setup() && !is_counted
    }

    /// An assisted level can always be restarted, since the next attempt can still earn its stars.
    pub fn can_restart(&self) -> bool {
        self.is_past_setup() || (self.assisted && self.variant.has_stars)
    }

    pub fn is_past_setup(&self) -> bool {
        self.cursor > self.setup_moves
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// It has moves and has not ended.
    pub fn is_under_way(&self) -> bool {
        !self.moves.is_empty() && self.outcome().is_none()
    }

    pub fn has_begun(&self) -> bool {
        self.cursor > 0 && self.state.has_begun()
    }
}

fn setup_moves(game: &dyn AnyGame, moves: &[Timed]) -> usize {
    moves.iter().position(|timed| game.layout(&timed.notation).is_some()).map_or(0, |at| at + 1)
}
