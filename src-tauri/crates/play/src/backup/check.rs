//! Checks items from outside. Games are checked by playing them, up to a limit on the work.

use std::sync::Arc;

use ninelives_games::{Outcome, cat::levels::Level};

use crate::{
    cat::own_levels::{LevelVersion, tidy},
    cat::{self, Pack},
    catalog::{self, AnyGame, MAX_POSITION_BYTES},
    clock::Now,
    data::{Attempt, Finished, Note, Unfinished},
    day::Period,
    error::{BackupFault, Error},
    record::{FriendRun, Id, MAX_PLAYING_MS, Record, Timed},
    round::Round,
};

/// The end of the year 9999.
const MAX_UNIX_MS: u64 = 253_402_300_799_999;
/// Far beyond any real clock, but still an exact number in JavaScript.
const MAX_ORDER_MS: u64 = 1 << 52;

const MAX_ID_BYTES: usize = 40;

pub(super) struct Referee {
    /// How many more steps may be played.
    allowance: u64,
    /// How many games have been read, to number the one at fault.
    pub games: usize,
    /// How many levels share the search for par.
    levels: usize,
}

/// The result of playing a record through.
struct Replayed {
    /// As this release would write it.
    record: Record,
    outcome: Option<Outcome>,
    score: Option<u64>,
}

impl Referee {
    /// The allowance grows with the file, faster than real games use it.
    pub fn new(bytes: usize, levels: usize) -> Self {
        Self { allowance: 50_000_000 + 8 * bytes as u64, games: 0, levels }
    }

    pub fn finished(&mut self, game: Arc<Finished>) -> Result<Option<Arc<Finished>>, BackupFault> {
        let mut game = Arc::unwrap_or_clone(game);
        let Some(played) = self.replay(&game.game, game.name.as_ref(), &game.record)? else {
            return Ok(None);
        };
        if (played.outcome, played.score) != (Some(game.outcome), game.score) {
            return Err(self.fault("its moves do not lead to its result"));
        }
        game.record = played.record;
        // A wrong clock is no fault of the game, so its times are only clamped.
        game.ended_unix_ms = game.ended_unix_ms.min(MAX_UNIX_MS);
        game.order_ms = game.order_ms.map(|ms| ms.min(MAX_ORDER_MS));
        Ok(Some(Arc::new(game)))
    }

    pub fn unfinished(&mut self, game: Unfinished) -> Result<Option<Unfinished>, BackupFault> {
        let Some(played) = self.replay(&game.game, game.name.as_ref(), &game.record)? else {
            return Ok(None);
        };
        if played.outcome.is_some() || played.record.moves.is_empty() {
            return Err(self.fault("it is not under way"));
        }
        marker(game.version().clone())?;
        Ok(Some(Unfinished { record: played.record, ..game }))
    }

    pub fn level(&mut self, version: LevelVersion) -> Result<Option<LevelVersion>, BackupFault> {
        if version.id.number().is_none() || version.version.number().is_none() {
            return Err(BackupFault::damaged("a level's id is not 16 hexadecimal digits"));
        }
        let level = tidy(version.level)
            .map_err(|it| BackupFault::damaged(format!("a level is bad: {it}")))?;
        // A level is kept even if this solver finds it unwinnable, because it is the player's work.
        let par = cat::par(&level, Pack::nodes_each(self.levels)).unwrap_or_default();
        Ok(Some(LevelVersion { level: Level { par, ..level }, ..version }))
    }

    /// `None` if only a later release knows the game, its options or its deal.
    fn replay(
        &mut self,
        game: &str,
        name: Option<&String>,
        record: &Record,
    ) -> Result<Option<Replayed>, BackupFault> {
        if !record.rival.iter().chain([&record.id]).all(|id| id.number().is_some()) {
            return Err(self.fault("its id is not 16 hexadecimal digits"));
        }
        if name.is_some_and(|name| name.chars().count() > Unfinished::MAX_NAME_CHARS) {
            return Err(self.fault("its name is too long"));
        }
        let mut names = record.names.iter().flat_map(|names| names.iter());
        if record.seat > Some(1) || !names.all(|name| FriendRun::is_tidy(name)) {
            return Err(self.fault("its players are impossible"));
        }
        if record.daily.as_deref().is_some_and(|day| Period::parse(day).is_none()) {
            return Err(self.fault("its day is not a date"));
        }
        let moves = record.read_moves().map_err(|error| self.fault(error))?;
        if record.elapsed_ms.max(Timed::total_ms(&moves)) > MAX_PLAYING_MS {
            return Err(self.fault("its playing time is impossible"));
        }
        let Ok(game) = catalog::find(game) else { return Ok(None) };
        match self.check_challenge(game, record).and_then(|()| self.play(game, record)) {
            Err(BackupFault::Newer) => Ok(None),
            played => played.map(Some),
        }
    }

    fn check_challenge(
        &mut self,
        game: &'static dyn AnyGame,
        record: &Record,
    ) -> Result<(), BackupFault> {
        let Some(challenge) = &record.challenge else { return Ok(()) };
        challenge.check_bounds().map_err(|error| self.fault(error))?;
        let Some(run) = challenge.run(record) else { return Ok(()) };
        let Replayed { outcome, score, .. } = self.play(game, &run)?;
        let is_true = (outcome, score) == (Some(challenge.outcome), challenge.score)
            && game.board(&run) == game.board(record);
        if is_true {
            Ok(())
        } else {
            Err(self.fault("its challenge's moves do not lead to its result"))
        }
    }

    fn play(
        &mut self,
        game: &'static dyn AnyGame,
        record: &Record,
    ) -> Result<Replayed, BackupFault> {
        let moves = record.read_moves().map_err(|error| self.fault(error))?;
        let steps =
            moves.iter().flat_map(|it| game.split(&it.notation)).map(|(_, count)| count as u64);
        self.allowance = (self.allowance.checked_sub(steps.sum()))
            .ok_or_else(|| self.fault("it would take too long to play through"))?;
        let rewritten = game.rewrite(record.clone()).map_err(|error| match error {
            Error::Newer => BackupFault::Newer,
            _ => self.fault(error),
        })?;
        let round = Round::restore(game, &rewritten, None).map_err(|error| self.fault(error))?;
        let (outcome, score) = (round.outcome(), round.score(Now::default()));
        Ok(Replayed { record: rewritten, outcome, score })
    }

    fn fault(&self, detail: impl ToString) -> BackupFault {
        BackupFault::BadGame { number: self.games, detail: detail.to_string() }
    }
}

pub(super) fn marker(version: Id) -> Result<Id, BackupFault> {
    let version = Some(version).filter(|it| it.number().is_some());
    version.ok_or_else(|| BackupFault::damaged("a version is not 16 hexadecimal digits"))
}

pub(super) fn note(note: Note) -> Result<Note, BackupFault> {
    let is_long = matches!(note, Note::Looked { elapsed_ms, .. } if elapsed_ms > MAX_PLAYING_MS);
    if is_long || note.time_ms() > MAX_ORDER_MS {
        return Err(BackupFault::damaged("a note's time is impossible"));
    }
    Ok(note)
}

/// The position is not solved here. If it has no answer, it is skipped when it is due for practice.
pub(super) fn attempt(attempt: Attempt) -> Result<Attempt, BackupFault> {
    let Attempt { at_ms, id, game, theme, position, rush, .. } = &attempt;
    let is_long = game.len().max(theme.len()) > MAX_ID_BYTES
        || position.as_ref().is_some_and(|it| it.len() > MAX_POSITION_BYTES);
    if is_long || rush.iter().chain([id]).any(|it| it.number().is_none()) || *at_ms > MAX_ORDER_MS {
        return Err(BackupFault::damaged("an attempt at a puzzle is impossible"));
    }
    Ok(attempt)
}
