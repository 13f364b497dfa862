//! A recorded game that can be shown at any step.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{
    catalog::{AnyGame, AnyState},
    data::PlayerData,
    error::{CodeFault, Error},
    record::{Id, MAX_PLAYING_MS, Record, Timed},
    round::Round,
    table::{Ending, Scene},
};

/// Bounds the work that a code can ask for. Filling the largest board takes far fewer ticks.
const MAX_STEPS: usize = 2_000_000;
/// A state is kept this often, so that no seek plays more steps than this.
const CHECKPOINT_STEPS: usize = 4096;
/// The shortest and the longest wait between two moves of a replay. A timed game keeps its real times.
const PAUSE_MS: (u64, u64) = (150, 2000);

/// One step of a replay. A step is a move, or one tick of a real-time game.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Frame {
    /// Names the replay in later requests.
    replay: Id,
    game: &'static str,
    #[ts(type = "Scene<unknown, unknown>")]
    scene: Scene<Value, Value>,
    step: usize,
    steps: usize,
    /// When this step is shown, at normal speed.
    at_ms: u64,
    /// When the next one is.
    next_ms: Option<u64>,
    total_ms: u64,
    /// It is from the history, and not from a code.
    own: bool,
    /// Whether a review would stop this board from setting a record. `null` if the game has no review.
    review_costs: Option<bool>,
}

pub(crate) struct Replay {
    pub id: Id,
    pub game: &'static dyn AnyGame,
    pub record: Record,
    pub own: bool,
    /// What another program's file held besides the moves, ready for the page. Otherwise `null`.
    pub file_details: Value,
    /// The positions that the review has so far chosen for practice, the latest first.
    pub to_practise: Vec<String>,
    /// The round before its first move.
    pub(super) start: Round,
    /// The moves. One that repeats over several ticks is cut down to a single tick.
    pub(super) moves: Vec<Timed>,
    /// For each step, its place in `moves`.
    pub(super) steps: Vec<usize>,
    /// When the start is shown, and then each step.
    times_ms: Vec<u64>,
    checkpoints: Vec<Box<dyn AnyState>>,
    pub(super) step: usize,
    pub(super) state: Box<dyn AnyState>,
}

impl Replay {
    /// Checks the record by playing it.
    pub fn new(
        game: &'static dyn AnyGame,
        record: Record,
        rival: Option<&Record>,
        own: bool,
    ) -> Result<Self, Error> {
        let start = Round::restore(game, &record.clone().with_moves(&[]), rival)?;
        let (mut moves, mut steps) = (Vec::new(), Vec::new());
        for timed in record.read_moves()?.into_iter().take(record.cursor) {
            let (notation, count) = game.split(&timed.notation)?;
            if steps.len() + count > MAX_STEPS {
                return Err(CodeFault::TooLong { max: MAX_STEPS }.into());
            }
            steps.resize(steps.len() + count, moves.len());
            moves.push(Timed { notation, ..timed });
        }
        let (mut state, mut at_ms) = (start.state().copy(), 0);
        let (mut times_ms, mut checkpoints) = (vec![at_ms], vec![state.copy()]);
        let (least, most) = if game.is_timed() { (0, MAX_PLAYING_MS) } else { PAUSE_MS };
        for (timed, step) in steps.iter().map(|&place| &moves[place]).zip(1_usize..) {
            at_ms += state.tick_ms().unwrap_or(timed.after_ms.clamp(least, most));
            times_ms.push(at_ms);
            state.apply(&timed.notation)?;
            if step.is_multiple_of(CHECKPOINT_STEPS) {
                checkpoints.push(state.copy());
            }
        }
        let state = start.state().copy();
        Ok(Self {
            game,
            record,
            own,
            id: Id::default(),
            file_details: Value::Null,
            to_practise: Vec::new(),
            start,
            moves,
            steps,
            times_ms,
            checkpoints,
            step: 0,
            state,
        })
    }

    /// Goes to a step, or else to the last step that is shown by a time.
    pub fn seek_near(&mut self, step: Option<f64>, ms: Option<f64>) -> Result<(), Error> {
        // The casts saturate, so a negative or fractional number needs no check.
        let step_at = |ms: f64| self.times_ms.partition_point(|&at_ms| at_ms <= ms as u64) - 1;
        let step = step.map(|step| step as usize).or(ms.map(step_at));
        step.map_or(Ok(()), |step| self.seek(step).map(drop))
    }

    /// Returns the step that it has reached.
    pub fn seek(&mut self, step: usize) -> Result<usize, Error> {
        let step = step.min(self.steps.len());
        let checkpoint = step / CHECKPOINT_STEPS;
        if step < self.step || checkpoint > self.step / CHECKPOINT_STEPS {
            self.state = self.checkpoints[checkpoint].copy();
            self.step = checkpoint * CHECKPOINT_STEPS;
        }
        for &place in &self.steps[self.step..step] {
            self.state.apply(&self.moves[place].notation)?;
        }
        self.step = step;
        Ok(step)
    }

    pub fn frame(&self, data: &PlayerData) -> Frame {
        let scene = Scene {
            view: self.state.view(),
            moves: self.step,
            elapsed_ms: self.elapsed_ms(self.step),
            paused: false,
            ending: self.ending(),
            ..Scene::of_round(&self.start, data)
        };
        Frame {
            replay: self.id.clone(),
            game: self.game.id(),
            scene,
            step: self.step,
            steps: self.steps.len(),
            at_ms: self.times_ms[self.step],
            next_ms: self.times_ms.get(self.step + 1).copied(),
            total_ms: self.times_ms[self.steps.len()],
            own: self.own,
            review_costs: self.game.teacher().map(|_| self.can_still_count(data)),
        }
    }

    /// Whether a later try at this board could count, as long as the player takes no help. A board from
    /// a code is included, since it may be a challenge or a past daily.
    pub fn can_still_count(&self, data: &PlayerData) -> bool {
        let Round { variant, board, .. } = &self.start;
        !(variant.has_two_players || variant.has_stars || self.game.has_hidden_board())
            && board.is_some_and(|board| !data.is_given_away(board))
    }

    pub fn ending(&self) -> Option<Ending> {
        let (outcome, score) = (self.state.outcome()?, self.state.score(self.record.elapsed_ms));
        let stars =
            score.and_then(|it| self.game.stars(&self.start.variant, it, self.record.assisted));
        let merit = score.and_then(|it| self.state.merit(it, None));
        Some(Ending { stars, merit, ..Ending::plain(outcome, score, self.state.cleared()) })
    }

    /// What the player's clock read at a step.
    pub(super) fn elapsed_ms(&self, step: usize) -> u64 {
        let so_far = match step {
            _ if step == self.steps.len() => u64::MAX,
            _ if self.game.is_real_time() => self.times_ms[step],
            _ => Timed::total_ms(&self.moves[..step]),
        };
        so_far.min(self.record.elapsed_ms)
    }
}
