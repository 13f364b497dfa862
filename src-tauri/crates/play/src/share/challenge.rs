//! Challenges: a board with the sender's run on it, written as a link and taken up.

use ninelives_games::{Outcome, RuleError};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    board::{bare_board, round},
    run,
};
use crate::{
    catalog::{self, AnyGame},
    challenge::{Challenger, Effort},
    data::{Delay, HistoryLine, PlayerData},
    error::{CodeFault, Error},
    progress::Opened,
    record::{Challenge, Record, Timed},
    round::Round,
    table::{Player, Replay},
};

/// A challenge as a code holds it.
pub(super) struct Sent {
    pub game: &'static dyn AnyGame,
    /// Bare, and marked as from a code.
    pub board: Record,
    pub challenge: Box<Challenge>,
}

impl Sent {
    pub fn of(line: &HistoryLine, name: &str, data: &PlayerData) -> Result<Self, Error> {
        let (finished, record) = (&line.finished, &line.finished.record);
        let game = catalog::find(&finished.game)?;
        if game.variant(&record.options)?.is_shared {
            return Err(RuleError::illegal("challenge from two people").into());
        }
        let moves = record.moves.split_whitespace().take(record.cursor);
        let challenge = Box::new(Challenge {
            name: Challenge::tidy_name(name)?,
            outcome: finished.outcome,
            score: finished.score,
            elapsed_ms: record.elapsed_ms,
            idle_clicks: record.idle_clicks,
            assisted: data.had_help(line),
            moves: Some(moves.collect::<Vec<_>>().join(" ")),
        });
        Ok(Self { game, board: bare_board(game.id(), record)?, challenge })
    }

    /// The values of a code. With the run, the board's own move is in that, and the result follows.
    pub fn values(&self, has_run: bool) -> Result<Vec<Value>, Error> {
        let Challenge { name, outcome, score, elapsed_ms, idle_clicks, assisted, .. } =
            &*self.challenge;
        let Record { options, seed, deal, moves, .. } = &self.board;
        let (moves, result) = match self.challenge.run(&self.board).filter(|_| has_run) {
            Some(run) => {
                let (shapes, numbers) = run::pack(&run.read_moves()?);
                (shapes, json!(numbers))
            }
            None => (moves.clone(), json!([outcome, score])),
        };
        let values =
            json!([self.game.id(), options, seed, deal, moves, result, elapsed_ms, assisted, name]);
        let mut values: Vec<_> = serde_json::from_value(values)?;
        values.extend((*idle_clicks > 0).then(|| json!(idle_clicks)));
        Ok(values)
    }

    /// Checks a run by playing it.
    pub fn read(values: &[Value]) -> Result<Self, Error> {
        let (values, idle_clicks) = match values.split_at_checked(9) {
            Some((values, [idle_clicks])) => (values, u32::deserialize(idle_clicks)?),
            _ => (values, 0),
        };
        let [game, options, seed, deal, moves, result, elapsed_ms, assisted, name] = values else {
            return Err(CodeFault::Damaged.into());
        };
        let (elapsed_ms, assisted) = (u64::deserialize(elapsed_ms)?, bool::deserialize(assisted)?);
        let run = result.as_str().map(|numbers| run::unpack(moves.as_str()?, numbers));
        let run = run.map(|run| run.ok_or(CodeFault::Damaged)).transpose()?;
        let moves = run.as_deref().map_or_else(|| moves.clone(), |run| json!(Timed::write(run)));
        let values = [game.clone(), options.clone(), seed.clone(), deal.clone(), moves];
        let (game, record) = round(&values)?;
        let (game, record) = (catalog::find(game)?, Record { elapsed_ms, ..record });
        let (outcome, score) = match &run {
            None => <(Outcome, Option<u64>)>::deserialize(result)?,
            Some(run) => {
                let mut replay = Replay::new(game, record.clone(), None, false)?;
                replay.seek(usize::MAX)?;
                let ending = replay.ending().filter(|_| Timed::total_ms(run) <= elapsed_ms);
                ending.map(|it| (it.outcome, it.score)).ok_or(RuleError::illegal("run"))?
            }
        };
        let board = bare_board(game.id(), &record)?;
        let board = Record { options: game.imported(&board)?, ..board };
        if game.variant(&board.options)?.is_shared {
            return Err(RuleError::illegal("challenge from two people").into());
        }
        let name = Challenge::tidy_name(name.as_str().ok_or(CodeFault::Damaged)?)?;
        let moves = run.map(|_| record.moves);
        let challenge =
            Box::new(Challenge { name, outcome, score, elapsed_ms, idle_clicks, assisted, moves });
        challenge.check_bounds().map_err(RuleError::illegal)?;
        Ok(Self { game, board, challenge })
    }

    /// The player's game on this board: the first answer to this challenge, or else their best.
    fn answer<'a>(&self, data: &'a PlayerData) -> Option<(&'a HistoryLine, Effort)> {
        let (game, board) = (self.game, self.game.board(&self.board));
        let lines = data.history.in_order(|line| {
            line.board == board
                && game.imported(&line.finished.record).is_ok_and(|it| it == self.board.options)
        });
        let is_reply =
            |line: &HistoryLine| line.finished.record.challenge.as_ref() == Some(&self.challenge);
        let efforts = lines.into_iter().filter_map(|line| {
            let round = Round::restore(game, &line.finished.record, None).ok()?;
            Some((
                line,
                Effort::of(round.state(), line.finished.record.elapsed_ms, data.had_help(line)),
            ))
        });
        efforts.min_by(|(one, ours), (other, theirs)| {
            let by_class =
                (!is_reply(one), ours.assisted).cmp(&(!is_reply(other), theirs.assisted));
            by_class.then(theirs.compare(ours, game))
        })
    }

    /// Both results, if the player has one on this board.
    pub fn results(&self, data: &PlayerData) -> Result<Option<Opened>, Error> {
        let Some((line, yours)) = self.answer(data) else { return Ok(None) };
        let challenger = Challenger::new(self.game, &self.board, self.challenge.clone())?;
        let comparison = Box::new(challenger.against(yours, self.game));
        Ok(Some(Opened::Results {
            game: self.game.id(),
            id: data.history.handle(line),
            options: self.board.options.clone(),
            comparison,
        }))
    }

    /// Goes on with this challenge if it has been begun, and else puts it on its table. `daily` is
    /// the same board as a daily whose day is not over.
    pub fn take_up(self, daily: Option<Record>, player: &mut Player) -> Result<Opened, Error> {
        let (game, challenge) = (self.game.id(), Some(self.challenge));
        let (table, data) = player.table(game)?;
        // As an unranked board it would use up the day's first try.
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
                player.open_board(game, record)?;
            }
        }
        Ok(Opened::Table { game })
    }
}
