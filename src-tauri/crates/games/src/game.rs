use std::{fmt::Display, hash::Hash, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use ts_rs::TS;

use crate::{Played, RuleError, Seed, Standing, Story};

/// One game's rules. Undo, resume, records and saves are written once, over this trait.
///
/// Choosing and doing are separate. [`deal`](Game::deal) and [`decide`](Game::decide) may think, and
/// may get better between releases. [`start`](Game::start) and [`apply`](Game::apply) only check and
/// carry out what was chosen, so a stored game replays the same for ever.
pub trait Game: Send + Sync + Sized + 'static {
    /// Names the game in requests and saves.
    const ID: &'static str;
    /// Runs on ticks: it has no undo, and stays paused until the player resumes it.
    const REAL_TIME: bool = false;
    /// The seed gives the board away: it is never shown, and a restart counts as assisted.
    const SECRET_DEAL: bool = false;

    /// What the player chose. Games with equal options compete for the same best score.
    type Options: Clone + Eq + Hash + Serialize + DeserializeOwned + TS + Send + Sync;
    /// The board as dealt.
    type Deal: Clone + Serialize + DeserializeOwned + Send + Sync;
    /// What the player asks for.
    type Action: Clone + DeserializeOwned + TS + Send;
    /// An action with all that was decided in answer, written without spaces or `@`.
    type Move: Clone + Display + FromStr<Err = RuleError> + Send + Sync;
    type State: Clone + Send + Sync;
    /// All that the player may know of a state.
    type View: Serialize + TS;
    /// A request for advice. Asking before the game is over makes it assisted.
    type Question: DeserializeOwned + TS + Send;
    type Answer: Serialize + TS;

    /// The ready-made options, the default first.
    fn presets() -> Vec<Preset<Self::Options>>;

    fn deal(options: &Self::Options, seed: Seed) -> Result<Self::Deal, RuleError>;

    /// Takes the rows of a file as the board, in place of a deal.
    fn load(_rows: Vec<String>) -> Result<(Self::Options, Self::Deal), RuleError> {
        Err(RuleError::CannotLoad)
    }

    /// The options without whatever a deal ignores, which would split the best scores.
    fn for_dealing(options: &Self::Options) -> Self::Options {
        options.clone()
    }

    /// Checks the options and the deal, which may come from a file.
    fn start(
        options: &Self::Options,
        deal: &Self::Deal,
        seed: Seed,
    ) -> Result<Self::State, RuleError>;

    /// Turns an action into a move, or keeps it in the state as input for a later move.
    fn decide(
        state: &mut Self::State,
        action: Self::Action,
    ) -> Result<Option<Self::Move>, RuleError>;

    /// Plays a move in a game that is not over. On an error the state must be thrown away.
    fn apply(state: &mut Self::State, played: &Self::Move) -> Result<(), RuleError>;

    fn outcome(state: &Self::State) -> Option<Outcome>;

    fn view(state: &Self::State) -> Self::View;

    fn advise(story: &Story<Self>, question: Self::Question) -> Result<Self::Answer, RuleError>;

    /// The number that a finished game is measured by, if it has one.
    fn score(state: &Self::State, elapsed_ms: u64) -> Option<u64>;

    fn ranking(options: &Self::Options) -> Ranking;

    /// The stars that a win earns, where the options set a standard to meet.
    fn stars(_options: &Self::Options, _score: u64, _assisted: bool) -> Option<u8> {
        None
    }

    /// Whether a finished game leads on to the next level.
    fn has_passed(state: &Self::State) -> bool {
        Self::outcome(state) == Some(Outcome::Won)
    }

    /// The options that follow a pass, where they differ: the next level.
    fn next_options(_options: &Self::Options) -> Option<Self::Options> {
        None
    }

    /// Whether options have yet to be earned, given the best score with all that were played.
    fn is_locked<'a>(
        _options: &Self::Options,
        _bests: impl Iterator<Item = (&'a Self::Options, u64)>,
    ) -> bool {
        false
    }

    /// If the options ask for a race, all those among which the best game is the one to race.
    fn rivals(_options: &Self::Options) -> Vec<Self::Options> {
        Vec::new()
    }

    /// Sets the moves of an earlier game on the same seed beside a game that is about to start.
    /// They may show in the view, but must not change how it goes.
    fn race(_start: &mut Self::State, _rival: Arc<[Self::Move]>) {}

    /// Whether play has begun, once a move has been made. The clock runs from then on.
    fn has_begun(_state: &Self::State) -> bool {
        true
    }

    /// Whether an action hands the game to the computer, which makes it assisted.
    fn assists(_action: &Self::Action) -> bool {
        false
    }

    /// Whether options still go by a preset's name: they may differ from it in a mode.
    fn is_preset(preset: &Self::Options, options: &Self::Options) -> bool {
        preset == options
    }

    /// Whether the player learnt something from a move, so that taking it back is assistance.
    fn reveals(_played: &Self::Move) -> bool {
        true
    }

    /// Folds `next` into `last` where one move can stand for both, to keep records short.
    fn absorb(_last: &mut Self::Move, _next: &Self::Move) -> bool {
        false
    }

    /// Forgets input that is waiting for a later move.
    fn pause(_state: &mut Self::State) {}

    /// Undoes [`absorb`](Game::absorb): one step of a replay, and how many of it make the move.
    fn steps(played: Self::Move) -> (Self::Move, usize) {
        (played, 1)
    }

    /// How long a state lasts, if the rules and not the player set the pace.
    fn step_ms(_state: &Self::State) -> Option<u64> {
        None
    }

    /// The options of the daily board, and an action that is taken for the player if the board
    /// depends on it. Every release must deal the same board for a day.
    fn daily() -> (Self::Options, Option<Self::Action>);

    /// Those of a game's moves that are part of its board, or `None` if it has no board yet.
    fn opening(_deal: &Self::Deal, _moves: Vec<Self::Move>) -> Option<Vec<Self::Move>> {
        Some(Vec::new())
    }

    /// The options of a board that someone else may have made up, which must set no record.
    /// [`for_dealing`](Game::for_dealing) takes the mark off again.
    fn imported(options: Self::Options, deal: &Self::Deal) -> Self::Options;

    /// The game's achievements, from its unassisted games that were not imported, oldest first.
    fn standings(_games: &[Played<Self::Options>]) -> Vec<Standing> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Won,
    Lost,
}

/// The question of a game that gives no advice.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub enum NoQuestion {}

/// How scores compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    LowestWins,
    HighestWins,
    Unranked,
}

impl Ranking {
    /// Whether `score` sets a record where `best` is the one to beat.
    pub fn beats(self, score: u64, best: Option<u64>) -> bool {
        match self {
            Self::LowestWins => best.is_none_or(|best| score < best),
            Self::HighestWins => score > best.unwrap_or(0),
            Self::Unranked => false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Preset<Options> {
    pub id: &'static str,
    pub options: Options,
}
