use serde::Deserialize;
use ts_rs::TS;

use super::{
    achievements,
    contest::Contest,
    ghost::Ghost,
    heading::{Heading, Headings, Move, Run},
    options::{Options, Speed},
    stages,
    state::State,
    twists::Twist,
    view::View,
};
use crate::{
    Achievement, Game, GameSoFar, Levels, Medal, Medals, NoQuestion, Outcome, Preset, Race,
    Ranking, RuleError, Seed, Sides, Ticks,
};

/// The rules of Snake. Steering only queues a turn, and the next tick makes the move.
///
/// ```
/// use ninelives_games::{Cell, Game, Seed, snake::{Action, Heading, Snake}};
///
/// let mut state = Snake::start(&Snake::presets().remove(0).options, &(), Seed(1))?;
/// assert_eq!(Snake::view(&state).body[0], Cell::new(10, 10));
/// assert_eq!(Snake::decide(&mut state, Action::Steer(Heading::Up))?, None);
/// let tick = Snake::decide(&mut state, Action::Tick)?.expect("a tick is a move");
/// Snake::apply(&mut state, &tick)?;
/// assert_eq!(Snake::view(&state).body[0], Cell::new(9, 10));
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
pub struct Snake;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SnakeAction")]
pub enum Action {
    Steer(Heading),
    /// Steers the second player's snake.
    SteerSecond(Heading),
    Tick,
    /// A tick that the pilot steers. The pilot cannot handle portals or rivals.
    Fly,
    /// Ends a peaceful run, which keeps its score.
    Finish,
}

impl Game for Snake {
    const ID: &'static str = "snake";
    const ACHIEVEMENTS: &[Achievement<Self>] = achievements::ALL;
    const TICKS: Option<Ticks<Self>> = Some(Ticks {
        tick_ms: |state| state.tick_ms() as u64,
        join: Move::join,
        split: Move::split,
        pause: State::forget_turns,
    });
    const LEVELS: Option<Levels<Self>> = Some(stages::LEVELS);
    const MEDALS: Option<Medals> = Some(Medals { bronze: Some(50), silver: 200, gold: 400 });
    const RACE: Option<Race<Self>> = Some(Race {
        alone: |options| options.ghost.then(|| Options { ghost: false, ..options.clone() }),
        start: |start, rival| {
            // No ghost is shown in a contest, where one more snake would be confusing.
            if start.options.contest.is_none() {
                start.ghost = Some(Box::new(Ghost::new(start.clone(), rival)));
            }
        },
    });
    const SIDES: Option<Sides<Self>> = Some(Sides {
        applies: |options| options.contest.is_some(),
        has_two_players: |options| options.players() != 1,
        first_round: |options| {
            let contest = Some(options.contest.as_ref()?.first_round());
            Some(Options { contest, ..options.for_dealing() })
        },
        rounds_won: |options| options.contest.iter().flat_map(|it| it.wins).map(usize::from).sum(),
        next_round: |options, outcome| {
            let contest = Some(options.contest.as_ref()?.after(outcome));
            Some(Options { contest, ..options.for_dealing() })
        },
    });

    const LIVE: Option<crate::Live<Self>> = Some(super::live::LIVE);

    type Options = Options;
    /// The apples follow from the seed and the moves.
    type Deal = ();
    type Action = Action;
    type Move = Move;
    type State = State;
    type View = View;
    type Question = NoQuestion;
    type Answer = ();
    type Refusal = ();

    fn presets() -> Vec<Preset<Options>> {
        Options::presets()
    }

    fn first_options() -> Options {
        Options::first()
    }

    fn after_introduction(options: &Options) -> Option<Options> {
        options.goal.map(|_| Options::garden())
    }

    fn deal(options: &Options, _: Seed) -> Result<(), RuleError> {
        options.check()
    }

    fn for_dealing(options: &Options) -> Options {
        options.for_dealing()
    }

    fn start(options: &Options, (): &(), seed: Seed) -> Result<State, RuleError> {
        State::new(options, seed)
    }

    fn decide(state: &mut State, action: Action) -> Result<Option<Move>, RuleError> {
        let (players, is_plain) =
            (state.options.players(), state.snakes.len() == 1 && state.ground.portals.is_empty());
        let headings = match action {
            Action::Steer(heading) if players > 0 => {
                state.steer(0, heading);
                None
            }
            Action::SteerSecond(heading) if players > 1 => {
                state.steer(1, heading);
                None
            }
            Action::Tick => state.take_turns(),
            Action::Fly if is_plain => Some(Headings::from_iter([state.fly()])),
            Action::Finish => return Ok(Some(Move::Finish)),
            _ => return Err(RuleError::illegal(format!("{action:?}"))),
        };
        Ok(headings.map(|headings| Move::Run(Run { headings, ticks: 1 })))
    }

    fn apply(state: &mut State, played: &Move) -> Result<(), RuleError> {
        let Move::Run(run) = played else {
            state.is_finished = state.options.peaceful && state.ticks > 0;
            return if state.is_finished { Ok(()) } else { Err(RuleError::illegal(played)) };
        };
        for _ in 0..run.ticks {
            if state.outcome().is_some() || !state.allows_all(run.headings) {
                return Err(RuleError::illegal(run));
            }
            state.tick(run.headings);
        }
        Ok(())
    }

    fn outcome(state: &State) -> Option<Outcome> {
        state.outcome()
    }

    fn view(state: &State) -> View {
        View::of(state)
    }

    fn advise(_: &GameSoFar<Self>, question: NoQuestion) -> Result<(), RuleError> {
        match question {}
    }

    fn score(state: &State, _: u64) -> Option<u64> {
        (state.options.players() == 1).then(|| state.points() as u64)
    }

    fn ranking(options: &Options) -> Ranking {
        let is_ranked = !options.imported && options.contest.is_none() && options.goal.is_none();
        if is_ranked { Ranking::HighestWins } else { Ranking::Unranked }
    }

    /// Goes by apples, whose points differ between speeds.
    fn merit(state: &State, _: u64, _: Option<u64>) -> Option<Medal> {
        let points = Self::daily().0.speed.points(state.eaten(0));
        Self::MEDALS?.for_score(points as u64, Ranking::HighestWins)
    }

    /// A run on an open board nearly always ends in a crash, so that is no loss.
    fn is_win(options: &Options, outcome: Outcome, score: Option<u64>) -> Option<bool> {
        match (&options.contest, options.maze.is_some() || options.stage.is_some()) {
            (Some(_), _) => outcome.is_win(),
            (None, true) => Some(score.is_some_and(|score| stages::is_passed(options, score))),
            (None, false) => (outcome == Outcome::Won).then_some(true),
        }
    }

    fn assists(action: &Action) -> bool {
        matches!(action, Action::Fly)
    }

    fn is_preset(preset: &Options, options: &Options) -> bool {
        preset.clone().in_modes_of(options) == Self::for_dealing(options)
    }

    fn daily() -> (Options, Option<Action>) {
        (Options::plain(20, 20, Speed::Rising), None)
    }

    fn weekly(seed: Seed) -> Option<(Options, Option<Action>)> {
        Some((Options::weekly(seed), None))
    }

    /// Keys and mice make apples slower to come by, and golden ones add to them.
    fn medals(options: &Options) -> Option<Medals> {
        let shares = [(Twist::Keys, 50), (Twist::Mice, 75), (Twist::Golden, 150)];
        let apply = |share, (twist, own)| {
            if options.twists.contains(&twist) { share * own / 100 } else { share }
        };
        Some(Self::MEDALS?.scaled(shares.into_iter().fold(100, apply), 10))
    }

    fn imported(options: Options, (): &()) -> Options {
        let contest = options.contest.as_ref().map(Contest::first_round);
        Options { imported: true, ghost: false, contest, ..options }
    }

    fn is_imported(options: &Options) -> bool {
        options.imported
    }
}
