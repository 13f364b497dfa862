use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    heading::{Heading, Run},
    options::Options,
    state::{Crash, State},
};
use crate::{Cell, Game, NoQuestion, Outcome, Preset, Ranking, RuleError, Seed, Story};

pub struct Snake;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SnakeAction")]
pub enum Action {
    Steer(Heading),
    Tick,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SnakeView")]
pub struct View {
    /// Head first.
    pub body: Vec<Cell>,
    pub heading: Heading,
    pub apples: Vec<Cell>,
    pub points: usize,
    pub ticks: u32,
    /// How long the page must wait before it asks for the next tick.
    pub tick_ms: usize,
    pub crash: Option<Crash>,
}

impl Game for Snake {
    const ID: &'static str = "snake";
    const REAL_TIME: bool = true;

    type Options = Options;
    /// The apples follow from the seed and the moves.
    type Deal = ();
    type Action = Action;
    type Move = Run;
    type State = State;
    type View = View;
    type Question = NoQuestion;
    type Answer = ();

    fn presets() -> Vec<Preset<Options>> {
        Options::presets()
    }

    fn deal(options: &Options, _: Seed) -> Result<(), RuleError> {
        options.check()
    }

    fn start(options: &Options, (): &(), seed: Seed) -> Result<State, RuleError> {
        State::new(options, seed)
    }

    fn decide(state: &mut State, action: Action) -> Result<Option<Run>, RuleError> {
        Ok(match action {
            Action::Steer(heading) => {
                state.steer(heading);
                None
            }
            Action::Tick => {
                // A turn queued at length one may have become a reversal since the snake grew.
                let turn =
                    state.turns.pop_front().filter(|&turn| !state.reverses(state.heading, turn));
                Some(Run { heading: turn.unwrap_or(state.heading), ticks: 1 })
            }
        })
    }

    fn apply(state: &mut State, run: &Run) -> Result<(), RuleError> {
        for _ in 0..run.ticks {
            if state.outcome().is_some() || state.reverses(state.heading, run.heading) {
                return Err(RuleError::illegal(run));
            }
            state.tick(run.heading);
        }
        Ok(())
    }

    fn outcome(state: &State) -> Option<Outcome> {
        state.outcome()
    }

    fn view(state: &State) -> View {
        View {
            body: state.body.iter().copied().collect(),
            heading: state.heading,
            apples: state.apples.clone(),
            points: state.options.speed.points(state.eaten()),
            ticks: state.ticks,
            tick_ms: state.options.speed.tick_ms(state.eaten()),
            crash: state.crash,
        }
    }

    fn advise(_: &Story<Self>, question: NoQuestion) -> Result<(), RuleError> {
        match question {}
    }

    fn score(state: &State, _: u64) -> Option<u64> {
        Some(state.options.speed.points(state.eaten()) as u64)
    }

    fn ranking(_: &Options) -> Ranking {
        Ranking::HighestWins
    }

    fn absorb(last: &mut Run, next: &Run) -> bool {
        let ticks = last.ticks.checked_add(next.ticks).filter(|_| last.heading == next.heading);
        ticks.map(|ticks| last.ticks = ticks).is_some()
    }

    fn pause(state: &mut State) {
        state.turns.clear();
    }
}
