//! Opening a challenge: to play it, or to compare it with a game that has been played.

use super::Opened;
use crate::{
    app_state::AppState,
    catalog::AnyGame,
    challenge::{Comparison, RunResult, TwoRuns, pace_ms},
    data::{Delay, HistoryLine, PlayerData},
    error::Error,
    record::{FriendRun, Id, Record, run_id},
};

/// A board with the sender's run on it.
pub(crate) struct ChallengeLink {
    pub game: &'static dyn AnyGame,
    /// The board without moves, marked as imported.
    pub board: Record,
    pub friend: FriendRun,
    pub answered: Option<Answered>,
}

/// The run that a link answers, as the link's sender saw it, so that both players get the same verdict.
pub(crate) struct Answered {
    pub result: RunResult,
    pub elapsed_ms: u64,
    /// How much the answering run cleared. It is sent because a long run's moves are left out of the
    /// link.
    pub cleared_by_answer: Option<u8>,
}

impl Answered {
    fn run(&self) -> Option<Id> {
        Some(run_id(self.result.outcome?, self.result.score, self.elapsed_ms))
    }
}

impl ChallengeLink {
    /// Compares the link with the player's game on this board, if there is one, and stores the
    /// comparison.
    pub(super) fn results(&self, data: &mut PlayerData) -> Result<Option<Opened>, Error> {
        let (game, board) = (self.game, self.game.board(&self.board));
        let lines = data.history.in_order().filter(|line| {
            line.board == board
                && game.imported(&line.finished.record).is_ok_and(|it| it == self.board.options)
        });
        let lines = Vec::from_iter(lines);
        // A reply to the player's answer holds the run that they first played against, perhaps under a
        // new name.
        let answered = lines.iter().filter(|line| self.answered_in(line).is_some());
        let mut taken_up = answered.filter_map(|line| line.origin.friend());
        let is_same = |it: &&FriendRun| {
            it.run_id() == self.friend.run_id() && it.assisted == self.friend.assisted
        };
        let run = taken_up.find(is_same).unwrap_or(&self.friend).id();
        if lines.iter().all(|line| data.compared_with(line, &run).is_none())
            && let Some(line) = lines.iter().find(|line| self.was_made_from(line, data))
        {
            return Ok(Some(Opened::OwnChallenge { id: data.history.handle(line) }));
        }
        // Prefers the game that the link answers, then one already compared with it, then the player's
        // best.
        let played = lines.into_iter().filter_map(|line| {
            let yours = data.result_of(line)?;
            let is_new = data.compared_with(line, &run).is_none();
            Some(((self.answered_in(line).is_none(), is_new, yours.assisted), line, yours))
        });
        let chosen = played.min_by(|a, b| a.0.cmp(&b.0).then_with(|| b.2.compare(&a.2, game)));
        let Some((_, line, yours)) = chosen else { return Ok(None) };
        let (id, key) = (data.history.handle(line), line.key);
        let runs = match data.compared_with(line, &run) {
            Some(runs) => runs,
            None => {
                let runs = self.compare(yours, self.answered_in(line))?;
                data.add_comparison(key, runs.clone());
                runs
            }
        };
        let (options, comparison) = (self.board.options.clone(), Comparison::of(runs, game).into());
        Ok(Some(Opened::Results { game: game.id(), id, options, comparison }))
    }

    fn answered_in(&self, line: &HistoryLine) -> Option<&Answered> {
        self.answered.as_ref().filter(|it| it.run() == Some(line.finished.run_id()))
    }

    fn was_made_from(&self, line: &HistoryLine, data: &PlayerData) -> bool {
        let record = &line.finished.record;
        let has_same_moves =
            |run: Record| run.notations().eq(record.notations().take(record.cursor));
        let has_answered = |answered: &Answered| {
            data.compared(line).iter().any(|it| Some(it.friend.run_id()) == answered.run())
        };
        line.finished.run_id() == self.friend.run_id()
            && self.friend.run(&self.board).is_none_or(has_same_moves)
            && self.answered.as_ref().is_none_or(has_answered)
    }

    fn compare(&self, yours: RunResult, answered: Option<&Answered>) -> Result<TwoRuns, Error> {
        let pace_ms = pace_ms(self.game, &self.board, &self.friend)?;
        let mut runs = TwoRuns::new(yours, &self.friend, &pace_ms);
        if let Some(Answered { result, cleared_by_answer, .. }) = answered {
            runs.yours.assisted = result.assisted;
            runs.yours.cleared = result.cleared.and(runs.yours.cleared);
            runs.theirs.cleared = runs.theirs.cleared.or(*cleared_by_answer);
        }
        Ok(runs)
    }

    /// Resumes this challenge if it has been begun, and otherwise puts it on its table. `daily` is set
    /// if its board is a current daily.
    pub(super) fn take_up(
        self,
        daily: Option<Record>,
        app: &mut AppState,
    ) -> Result<Opened, Error> {
        let (game, challenge) = (self.game.id(), Some(Box::new(self.friend)));
        let (table, data) = app.table(game)?;
        // Played as the daily if that is unfinished, since playing the board uses up the day's first
        // try.
        let daily =
            daily.filter(|it| self.game.board(it).is_some_and(|it| !data.has_finished_on(it)));
        if let Some(day) = daily.as_ref().and_then(|it| it.daily.as_ref())
            && table.resume_daily(day, data)?
        {
            let seat = table.seat()?;
            seat.round =
                data.restore(game, &Record { challenge, ..seat.round.record(data.now) })?;
            seat.is_changed = true;
            table.changed(Delay::Move, data);
        } else {
            let record = Record { challenge, ..daily.unwrap_or(self.board) };
            let board = self.game.board(&record);
            let is_same =
                |it: &Record| it.challenge == record.challenge && self.game.board(it) == board;
            if !table.resume_where(is_same, data)? {
                app.open_board(game, record)?;
            }
        }
        Ok(Opened::Table { game })
    }
}
