use std::{fmt::Display, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use ts_rs::TS;

use crate::{Achievement, Live, Medal, Medals, RuleError, Seed, Teaching};

/// One game's rules. Undo, resume, records and saves are written once, over this trait.
///
/// Choosing a move and playing it are separate. [`deal`](Game::deal) and [`decide`](Game::decide)
/// may search, and may choose differently in a later release. [`start`](Game::start) and
/// [`apply`](Game::apply) only check and carry out what was chosen, so a stored game always replays
/// the same.
///
/// ```
/// use ninelives_games::{Cell, Game, Seed, mines::{Action, Mines}};
///
/// let (options, seed) = (Mines::presets().remove(0).options, Seed(7));
/// let deal = Mines::deal(&options, seed)?;
/// let mut state = Mines::start(&options, &deal, seed)?;
/// if let Some(played) = Mines::decide(&mut state, Action::Dig(Cell::new(5, 5)))? {
///     Mines::apply(&mut state, &played)?;
/// }
/// assert_eq!(&Mines::view(&state).cells[5][5..6], "0");
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
pub trait Game: Send + Sync + Sized + 'static {
    /// Names the game in requests and saves.
    const ID: &'static str;
    /// Set if the game runs in real time.
    const TICKS: Option<Ticks<Self>> = None;
    /// Set if the board holds a secret that the player must work out.
    const HIDDEN_BOARD: Option<HiddenBoard<Self>> = None;
    /// Whether the score is the playing time, so that every second and every click matters.
    const IS_TIMED: bool = false;
    /// Set if some options are numbered levels.
    const LEVELS: Option<Levels<Self>> = None;
    /// Set if the player can race an earlier game.
    const RACE: Option<Race<Self>> = None;
    /// Set if some options have several sides, who play round after round.
    const SIDES: Option<Sides<Self>> = None;
    /// Set if two people can play it, each on their own device.
    const LIVE: Option<Live<Self>> = None;
    /// Set if a solver can find the best score on a dealt board.
    const PAR: Option<ParSearch<Self>> = None;
    /// Set if the daily board awards medals.
    const MEDALS: Option<Medals> = None;
    /// Set if it has lessons, puzzles and a review of every move.
    const TEACHING: Option<Teaching<Self>> = None;
    const ACHIEVEMENTS: &[Achievement<Self>] = &[];

    /// What the player chose. Games with equal options compete for the same best score.
    type Options: Clone + PartialEq + Serialize + DeserializeOwned + TS + Send + Sync;
    /// The board as dealt.
    type Deal: Clone + Serialize + DeserializeOwned + Send + Sync;
    /// What the player asks for.
    type Action: Clone + DeserializeOwned + TS + Send;
    /// An action together with what the game chose in reply, such as the cat's step. Its text must
    /// have no spaces and no `@`.
    type Move: Clone + Display + FromStr<Err = RuleError> + Send + Sync;
    type State: Clone + Send + Sync;
    /// All that the player may know of a state.
    type View: Serialize + TS;
    /// A request for advice. Once it is answered, games on that board count as assisted.
    type Question: DeserializeOwned + TS + Send;
    type Answer: Serialize + TS;
    /// Its [`OwnRefusal`](crate::OwnRefusal), or `()`. It is named here so that its TypeScript type
    /// is generated.
    type Refusal: TS;

    /// The ready-made options, the default first.
    fn presets() -> Vec<Preset<Self::Options>>;

    /// What a player who has never played the game is given.
    fn first_options() -> Self::Options {
        Self::presets().swap_remove(0).options
    }

    /// The options that follow a win with these, if they are only an introduction.
    fn after_introduction(_options: &Self::Options) -> Option<Self::Options> {
        None
    }

    /// The options of the daily board, and an action that is taken for the player if the board
    /// depends on it. Every release must deal the same board for a day.
    fn daily() -> (Self::Options, Option<Self::Action>);

    /// As [`daily`](Game::daily), for the special board of the week that has this seed.
    fn weekly(_seed: Seed) -> Option<(Self::Options, Option<Self::Action>)> {
        None
    }

    /// What earns each medal on a daily board or a special with these options.
    fn medals(_options: &Self::Options) -> Option<Medals> {
        Self::MEDALS
    }

    /// How hard the daily board of this seed is. The home screen asks, so it must be quick.
    fn daily_difficulty(_seed: Seed) -> Difficulty {
        Difficulty::Medium
    }

    /// # Errors
    /// If the options are out of range, or allow no fair board.
    fn deal(options: &Self::Options, seed: Seed) -> Result<Self::Deal, RuleError>;

    /// # Errors
    /// If the options or the deal, which may come from a file, break the rules.
    fn start(
        options: &Self::Options,
        deal: &Self::Deal,
        seed: Seed,
    ) -> Result<Self::State, RuleError>;

    /// Turns an action into a move, or keeps it in the state as input for a later move.
    ///
    /// # Errors
    /// If the action is not possible here.
    fn decide(
        state: &mut Self::State,
        action: Self::Action,
    ) -> Result<Option<Self::Move>, RuleError>;

    /// Plays a move in a game that is not over.
    ///
    /// # Errors
    /// If the move is not legal. The state must then be thrown away.
    fn apply(state: &mut Self::State, played: &Self::Move) -> Result<(), RuleError>;

    fn outcome(state: &Self::State) -> Option<Outcome>;

    fn view(state: &Self::State) -> Self::View;

    /// # Errors
    /// If the question makes no sense at this point of the game.
    fn advise(game: &GameSoFar<Self>, question: Self::Question) -> Result<Self::Answer, RuleError>;

    /// The score if the game ended now, or `None` if it would have none.
    fn score(state: &Self::State, elapsed_ms: u64) -> Option<u64>;

    fn ranking(options: &Self::Options) -> Ranking;

    /// How good a score is on any board, on the scale of the daily medals. It earns no medal.
    fn merit(_state: &Self::State, _score: u64, _par: Option<u64>) -> Option<Medal> {
        None
    }

    /// Whether an ending is the player's win or loss. `None` if it is neither, as a draw is.
    fn is_win(_options: &Self::Options, outcome: Outcome, _score: Option<u64>) -> Option<bool> {
        outcome.is_win()
    }

    /// Marks a board that came from a code. Anyone could have made it up, so it sets no record.
    fn imported(options: Self::Options, deal: &Self::Deal) -> Self::Options;

    fn is_imported(options: &Self::Options) -> bool;

    /// The options without the mark of an imported board, and without any choice that a deal would
    /// ignore.
    fn for_dealing(options: &Self::Options) -> Self::Options;

    /// Whether `options` are shown under this preset's name. A mode, such as no-guess, may differ.
    fn is_preset(preset: &Self::Options, options: &Self::Options) -> bool {
        *preset == Self::for_dealing(options)
    }

    /// Whether the computer plays this action for the player, which makes the game assisted.
    fn assists(_action: &Self::Action) -> bool {
        false
    }
}

/// A real-time game has no undo, and stays paused until the player resumes it.
pub struct Ticks<G: Game> {
    /// The time until the next tick.
    pub tick_ms: fn(&G::State) -> u64,
    /// Merges two consecutive moves into one, if they can be. This keeps records short.
    pub join: fn(&G::Move, &G::Move) -> Option<G::Move>,
    /// Splits a move into the move of one tick and the number of times that it repeats.
    pub split: fn(&G::Move) -> (G::Move, usize),
    /// Forgets input that is waiting for a later tick.
    pub pause: fn(&mut G::State),
}

/// The seed of a hidden board is never shown, and the board counts for one attempt only.
pub struct HiddenBoard<G: Game> {
    /// If this move lays out the board, a text that identifies the layout.
    pub layout: fn(&G::Move) -> Option<&str>,
    /// The same text, for a board that is laid out by its deal.
    pub layout_of_deal: fn(&G::Deal) -> Option<String>,
    /// The deal that would lay out this board, once it has been laid out.
    pub as_deal: fn(&G::State) -> Option<G::Deal>,
    /// Whether a move reveals something, so that undoing it makes the game assisted.
    pub reveals: fn(&G::Move) -> bool,
    /// Whether anything has been shown yet. The clock runs from then on.
    pub has_begun: fn(&G::State) -> bool,
    /// How much of the board has been cleared, in per cent.
    pub cleared: fn(&G::State) -> u8,
    /// If this move lays out the board, the fewest revealing moves that can clear it.
    pub fewest_clicks: fn(&G::Options, &G::Move) -> Option<usize>,
}

pub struct Levels<G: Game> {
    pub chapter_length: usize,
    /// From 1.
    pub number: fn(&G::Options) -> Option<usize>,
    pub numbered: fn(usize) -> Option<G::Options>,
    /// The level that a stored note of a pass stands for. Only releases 0.1 and 0.2 wrote such notes.
    pub noted: fn(usize) -> Option<usize>,
    pub is_passed: fn(&G::Options, score: u64) -> bool,
    pub next: fn(&G::Options) -> Option<G::Options>,
    /// The stars for a score, or `None` if these options have none to earn. A board with stars is
    /// meant to be retried, so help in one attempt does not make the next one assisted.
    pub stars: fn(&G::Options, score: u64, assisted: bool) -> Option<u8>,
}

/// How to find par. Knowing it does not make a game assisted.
pub struct ParSearch<G: Game> {
    pub applies: fn(&G::Options) -> bool,
    /// Takes the state before the first move. `None` if the search runs out.
    pub find: fn(&G::State) -> Option<u64>,
}

pub struct Race<G: Game> {
    /// If the options ask for a race, the same options without it. Both share one best score, and
    /// the player races the game that set it.
    pub alone: fn(&G::Options) -> Option<G::Options>,
    /// Gives the rival's moves to a game that is about to start on the rival's seed. They may show
    /// in the view, but must not change how the game goes.
    pub start: fn(&mut G::State, Moves<G>),
}

pub struct Sides<G: Game> {
    /// Whether the options change who plays which side, as when a person is the cat or two people
    /// play.
    pub applies: fn(&G::Options) -> bool,
    /// Whether two people play. Such a game sets no records.
    pub has_two_players: fn(&G::Options) -> bool,
    /// If these options are a round of a match, those of its first round.
    pub first_round: fn(&G::Options) -> Option<G::Options>,
    /// How many rounds of their match were won before this one.
    pub rounds_won: fn(&G::Options) -> usize,
    /// If these options are a round of a match, those of the round after it. They hold the score.
    pub next_round: fn(&G::Options, Outcome) -> Option<G::Options>,
}

type Moves<G> = Arc<[<G as Game>::Move]>;

/// A game up to now, for advice that looks back over it.
///
/// ```
/// use ninelives_games::{Cell, Game, GameSoFar, Seed, cat::{Action, Cat}};
///
/// let options = Cat::presets().remove(0).options;
/// let start = Cat::start(&options, &Cat::deal(&options, Seed(1))?, Seed(1))?;
/// let mut game = GameSoFar::<Cat>::new(start);
/// let turn = Cat::decide(&mut game.now, Action::Wall(Cell::new(0, 0)))?.expect("a wall is a move");
/// game.play(turn, 1500)?;
/// assert_eq!(game.times_ms, [1500]);
/// assert!(Cat::view(&game.after(0)?).placed.is_empty());
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
pub struct GameSoFar<G: Game> {
    pub start: G::State,
    pub moves: Vec<G::Move>,
    /// What the player's clock read at each move.
    pub times_ms: Vec<u64>,
    /// The state after all the moves.
    pub now: G::State,
    pub elapsed_ms: u64,
    /// How many clicks on a hidden board did nothing. They are not recorded as moves.
    pub idle_clicks: usize,
}

impl<G: Game> GameSoFar<G> {
    pub fn new(start: G::State) -> Self {
        Self {
            now: start.clone(),
            start,
            moves: Vec::new(),
            times_ms: Vec::new(),
            elapsed_ms: 0,
            idle_clicks: 0,
        }
    }

    /// Adds a move that was made when the clock read `at_ms`.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn play(&mut self, played: G::Move, at_ms: u64) -> Result<(), RuleError> {
        G::apply(&mut self.now, &played)?;
        self.moves.push(played);
        self.times_ms.push(at_ms);
        self.elapsed_ms = self.elapsed_ms.max(at_ms);
        Ok(())
    }

    /// The state after the first `count` moves.
    ///
    /// # Errors
    /// If one of them is not legal.
    pub fn after(&self, count: usize) -> Result<G::State, RuleError> {
        let mut state = self.start.clone();
        self.moves.iter().take(count).try_for_each(|played| G::apply(&mut state, played))?;
        Ok(state)
    }
}

/// How a game ended.
///
/// ```
/// use ninelives_games::Outcome;
///
/// assert_eq!(serde_json::to_string(&[Outcome::Won, Outcome::Winner(1)])?, r#"["won",{"winner":1}]"#);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Won,
    Lost,
    /// In a game of several sides, the one that won, from 0.
    Winner(u8),
    Draw,
}

impl Outcome {
    pub(crate) fn is_win(self) -> Option<bool> {
        matches!(self, Self::Won | Self::Lost).then_some(self == Self::Won)
    }

    /// The rounds won by the first side and by the others, including this round.
    pub(crate) fn added_to(self, [first, rest]: [u8; 2]) -> [u8; 2] {
        match self {
            Self::Won | Self::Winner(0) => [first.saturating_add(1), rest],
            Self::Lost | Self::Winner(_) => [first, rest.saturating_add(1)],
            Self::Draw => [first, rest],
        }
    }
}

/// The `Question` type of a game that gives no advice.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub enum NoQuestion {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// How scores compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    LowestWins,
    HighestWins,
    Unranked,
}

impl Ranking {
    /// Whether `score` sets a record where `best` is the one to beat.
    ///
    /// ```
    /// use ninelives_games::Ranking;
    ///
    /// assert!(Ranking::LowestWins.beats(7, Some(9)));
    /// assert!(!Ranking::HighestWins.beats(0, None), "no points are no record");
    /// ```
    pub fn beats(self, score: u64, best: Option<u64>) -> bool {
        match self {
            Self::LowestWins => best.is_none_or(|best| score < best),
            Self::HighestWins => score > best.unwrap_or(0),
            Self::Unranked => false,
        }
    }
}

/// Ready-made options. The page looks up their translated name by `id`.
#[derive(Clone, Debug)]
pub struct Preset<Options> {
    pub id: &'static str,
    pub options: Options,
}
