use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;

use super::{
    feats,
    ghost::Ghost,
    heading::{Heading, Run},
    maze,
    options::{Options, Speed},
    state::State,
    view::View,
};
use crate::{Game, NoQuestion, Outcome, Played, Preset, Ranking, RuleError, Seed, Standing, Story};

pub struct Snake;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SnakeAction")]
pub enum Action {
    Steer(Heading),
    Tick,
    /// A tick that the pilot steers.
    Fly,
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

    fn for_dealing(options: &Options) -> Options {
        Options { imported: false, ..options.clone() }
    }

    fn start(options: &Options, (): &(), seed: Seed) -> Result<State, RuleError> {
        State::new(options, seed)
    }

    fn decide(state: &mut State, action: Action) -> Result<Option<Run>, RuleError> {
        let heading = match action {
            Action::Steer(heading) => {
                state.steer(heading);
                None
            }
            Action::Tick => state.take_turn(),
            Action::Fly => Some(state.fly()),
        };
        Ok(heading.map(|heading| Run { heading, ticks: 1 }))
    }

    fn apply(state: &mut State, run: &Run) -> Result<(), RuleError> {
        for _ in 0..run.ticks {
            if state.outcome().is_some() || !state.allows(run.heading) {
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
        View::of(state)
    }

    fn advise(_: &Story<Self>, question: NoQuestion) -> Result<(), RuleError> {
        match question {}
    }

    fn score(state: &State, _: u64) -> Option<u64> {
        Some(state.points() as u64)
    }

    fn ranking(options: &Options) -> Ranking {
        if options.imported { Ranking::Unranked } else { Ranking::HighestWins }
    }

    fn has_passed(state: &State) -> bool {
        state.options.maze.as_ref().is_some_and(|maze| state.eaten() >= maze.target)
    }

    fn next_options(options: &Options) -> Option<Options> {
        maze::next(options)
    }

    fn is_locked<'a>(
        options: &Options,
        mut bests: impl Iterator<Item = (&'a Options, u64)>,
    ) -> bool {
        let number = options.maze.as_ref().map_or(0, |maze| maze.number);
        number > 1 && !bests.any(|(played, score)| maze::unlocks(played, score, number))
    }

    fn rivals(options: &Options) -> Vec<Options> {
        let either_way = || [false, true].map(|ghost| Options { ghost, ..options.clone() });
        if options.ghost { either_way().into() } else { Vec::new() }
    }

    fn race(start: &mut State, rival: Arc<[Run]>) {
        start.ghost = Some(Box::new(Ghost::new(start.clone(), rival)));
    }

    fn assists(action: &Action) -> bool {
        matches!(action, Action::Fly)
    }

    fn is_preset(preset: &Options, options: &Options) -> bool {
        preset.clone().in_modes_of(options) == Self::for_dealing(options)
    }

    fn absorb(last: &mut Run, next: &Run) -> bool {
        let ticks = last.ticks.checked_add(next.ticks).filter(|_| last.heading == next.heading);
        ticks.map(|ticks| last.ticks = ticks).is_some()
    }

    fn pause(state: &mut State) {
        state.turns.clear();
    }

    fn steps(run: Run) -> (Run, usize) {
        (Run { ticks: 1, ..run }, run.ticks.into())
    }

    fn step_ms(state: &State) -> Option<u64> {
        Some(state.options.speed.tick_ms(state.eaten()) as u64)
    }

    fn daily() -> (Options, Option<Action>) {
        (Options::plain(20, 20, Speed::Rising), None)
    }

    fn imported(options: Options, (): &()) -> Options {
        Options { imported: true, ghost: false, ..options }
    }

    fn standings(games: &[Played<Options>]) -> Vec<Standing> {
        feats::standings(games)
    }
}
