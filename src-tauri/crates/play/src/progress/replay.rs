//! A recorded game that can be shown at any step.

use ninelives_games::{Game, RuleError};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::Lens;
use crate::{
    CodeFault, Error, Now,
    bests::Bests,
    protocol::{Ending, Scene},
    record::{Record, Timed},
    round::Round,
    scene,
};

/// Bounds the work that a code can ask for. Filling the largest Snake board takes far fewer.
const MAX_STEPS: usize = 2_000_000;
/// A state is kept this often, so that no seek plays more steps than this.
const CHECKPOINT_STEPS: usize = 4096;
/// A pause for thought is shown no shorter and no longer than this.
const PAUSE_MS: (u64, u64) = (150, 2000);

/// One step of a replay. A step is a move, or one tick of a real-time game.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Frame {
    pub game: &'static str,
    #[ts(type = "Scene<unknown, unknown>")]
    pub scene: Value,
    pub step: usize,
    pub steps: usize,
    /// When this step is shown, at normal speed.
    pub at_ms: u64,
    /// When the next one is.
    pub next_ms: Option<u64>,
    pub total_ms: u64,
    /// It is from the history, and not from a code.
    pub own: bool,
}

pub(crate) trait AnyReplay: Send {
    fn lens(&self) -> &'static dyn Lens;
    fn record(&self) -> &Record;
    /// The last step that is shown by this time.
    fn step_at(&self, ms: u64) -> usize;
    fn seek(&mut self, step: usize) -> Result<(), Error>;
    fn frame(&self) -> Frame;
    /// An assisted round that goes on from this step, or from the one before an ending.
    fn branch(&self) -> Result<Record, Error>;
}

pub(super) struct Replay<G: Game> {
    lens: &'static dyn Lens,
    record: Record,
    own: bool,
    /// The round before its first move.
    start: Round<G>,
    steps: Vec<Timed<G::Move>>,
    /// When the start is shown, and then each step.
    times_ms: Vec<u64>,
    checkpoints: Vec<G::State>,
    step: usize,
    state: G::State,
}

impl<G: Game> Replay<G> {
    pub fn new(
        lens: &'static dyn Lens,
        record: Record,
        rival: Option<&Record>,
        own: bool,
    ) -> Result<Self, Error> {
        let (options, deal) =
            (G::Options::deserialize(&record.options)?, G::Deal::deserialize(&record.deal)?);
        let mut start = Round::<G>::new(record.id.clone(), options, record.seed, deal)?;
        start.race(rival);
        let steps = split::<G>(&record)?;
        let (mut state, mut at_ms) = (start.state().clone(), 0);
        let (mut times_ms, mut checkpoints) = (vec![at_ms], vec![state.clone()]);
        for (timed, step) in steps.iter().zip(1_usize..) {
            if G::outcome(&state).is_some() {
                return Err(RuleError::GameOver.into());
            }
            at_ms += G::step_ms(&state).unwrap_or(timed.after_ms.clamp(PAUSE_MS.0, PAUSE_MS.1));
            times_ms.push(at_ms);
            G::apply(&mut state, &timed.played)?;
            if step.is_multiple_of(CHECKPOINT_STEPS) {
                checkpoints.push(state.clone());
            }
        }
        let state = start.state().clone();
        Ok(Self { lens, record, own, start, steps, times_ms, checkpoints, step: 0, state })
    }

    /// What the player's clock read at a step.
    fn elapsed_ms(&self, step: usize) -> u64 {
        let so_far = match step {
            _ if step == self.steps.len() => u64::MAX,
            _ if G::REAL_TIME => self.times_ms[step],
            _ => self.steps[..step].iter().fold(0, |sum, timed| timed.after_ms.saturating_add(sum)),
        };
        so_far.min(self.record.elapsed_ms)
    }

    fn ending(&self) -> Option<Ending> {
        let outcome = G::outcome(&self.state)?;
        let score = G::score(&self.state, self.record.elapsed_ms);
        let stars =
            score.and_then(|score| G::stars(&self.start.options, score, self.record.assisted));
        let id = self.record.id.as_str().to_owned();
        Some(Ending { id, outcome, score, stars, is_best: false, has_next: false })
    }
}

/// The moves that stand, a step at a time.
fn split<G: Game>(record: &Record) -> Result<Vec<Timed<G::Move>>, Error> {
    let mut steps = Vec::new();
    for Timed { played, after_ms } in record.read_moves()?.into_iter().take(record.cursor) {
        let (played, count) = G::steps(played);
        if steps.len() + count > MAX_STEPS {
            return Err(CodeFault::TooLong { max: MAX_STEPS }.into());
        }
        steps.resize(steps.len() + count, Timed { played, after_ms });
    }
    Ok(steps)
}

impl<G: Game> AnyReplay for Replay<G> {
    fn lens(&self) -> &'static dyn Lens {
        self.lens
    }

    fn record(&self) -> &Record {
        &self.record
    }

    fn step_at(&self, ms: u64) -> usize {
        self.times_ms.partition_point(|&at_ms| at_ms <= ms) - 1
    }

    fn seek(&mut self, step: usize) -> Result<(), Error> {
        let step = step.min(self.steps.len());
        let checkpoint = step / CHECKPOINT_STEPS;
        if step < self.step || checkpoint > self.step / CHECKPOINT_STEPS {
            self.state = self.checkpoints[checkpoint].clone();
            self.step = checkpoint * CHECKPOINT_STEPS;
        }
        for timed in &self.steps[self.step..step] {
            G::apply(&mut self.state, &timed.played)?;
        }
        self.step = step;
        Ok(())
    }

    fn frame(&self) -> Frame {
        let scene = Scene {
            view: G::view(&self.state),
            moves: self.step,
            elapsed_ms: self.elapsed_ms(self.step),
            paused: false,
            assisted: self.record.assisted,
            daily: self.record.daily.clone(),
            ending: self.ending(),
            ..scene::of(&self.start, &Bests::new(), false, Now::default())
        };
        Frame {
            game: G::ID,
            scene: json!(scene),
            step: self.step,
            steps: self.steps.len(),
            at_ms: self.times_ms[self.step],
            next_ms: self.times_ms.get(self.step + 1).copied(),
            total_ms: self.times_ms[self.steps.len()],
            own: self.own,
        }
    }

    fn branch(&self) -> Result<Record, Error> {
        let step = self.step.saturating_sub(usize::from(G::outcome(&self.state).is_some()));
        let mut moves: Vec<Timed<G::Move>> = Vec::new();
        for next in &self.steps[..step] {
            if !moves.last_mut().is_some_and(|last| G::absorb(&mut last.played, &next.played)) {
                moves.push(next.clone());
            }
        }
        let (options, deal) =
            (self.start.options.clone(), G::Deal::deserialize(&self.record.deal)?);
        Ok(Record {
            options: json!(if self.own { options } else { G::imported(options, &deal) }),
            moves: moves.iter().map(Timed::to_string).collect::<Vec<_>>().join(" "),
            cursor: moves.len(),
            elapsed_ms: self.elapsed_ms(step),
            assisted: true,
            rival: None,
            daily: None,
            ..self.record.clone()
        })
    }
}
