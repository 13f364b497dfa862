use std::{collections::BTreeSet, fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    achievements,
    advice::{Answer, Question, advise, chase},
    arena::Grid,
    deal::{check_deal, deal},
    levels,
    mind::Mind,
    options::{Finish, Options},
    position::Position,
    refusal::Refusal,
    solver::{Budget, Par, Planner, Solver, Task},
    teaching::{CatTeacher, review},
};
use crate::{
    AchievementProgress, Cell, Game, GameSoFar, Levels, Medals, Outcome, ParSearch, Played, Preset,
    Ranking, RuleError, Seed, Teaching,
};

/// The rules of Trap the Cat.
///
/// ```
/// use ninelives_games::{Cell, Game, Seed, cat::{Action, Cat, levels}};
///
/// let options = levels::built_in()[0].options();
/// let mut state = Cat::start(&options, &Cat::deal(&options, Seed(0))?, Seed(0))?;
/// let turn = Cat::decide(&mut state, Action::Wall(Cell::new(0, 0)))?.expect("a wall is a move");
/// Cat::apply(&mut state, &turn)?;
/// let view = Cat::view(&state);
/// assert_eq!((view.placed, Some(view.cat)), (vec![turn.wall], turn.reply));
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
pub struct Cat;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CatAction")]
pub enum Action {
    Wall(Cell),
    /// Places one good wall towards catching a cat that is enclosed.
    Chase,
}

/// A wall and the cat's answer, written `3,4>4,5`. A wall that ends the game has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Turn {
    pub wall: Cell,
    pub reply: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CatStatus")]
pub enum Status {
    Roaming,
    /// Enclosed, but still to be caught.
    Enclosed,
    Trapped,
    Escaped,
    OutOfWalls,
}

#[derive(Clone, Debug)]
pub struct State {
    position: Position,
    mind: Mind,
    finish: Finish,
    limit: Option<usize>,
    placed: Vec<Cell>,
    level_number: Option<usize>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CatView")]
pub struct View {
    pub grid: Grid,
    /// Rows of `.`, `#` (wall) and `C` (cat).
    pub board: Vec<String>,
    pub cat: Cell,
    /// The player's walls, oldest first.
    pub placed: Vec<Cell>,
    pub status: Status,
    /// From 1, in a built-in level.
    pub level_number: Option<usize>,
}

impl State {
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn status(&self) -> Status {
        if self.position.has_escaped() {
            Status::Escaped
        } else if self.finish.is_reached(&self.position) {
            Status::Trapped
        } else if self.limit.is_some_and(|limit| self.placed.len() >= limit) {
            Status::OutOfWalls
        } else if self.position.is_enclosed() {
            Status::Enclosed
        } else {
            Status::Roaming
        }
    }

    pub(super) fn mind(&self) -> Mind {
        self.mind
    }

    pub(super) fn task(&self) -> Task {
        let left = self.limit.map(|limit| limit.saturating_sub(self.placed.len()));
        Task { mind: self.mind, finish: self.finish, left }
    }

    pub(super) fn planner(&self, budget: Budget) -> Planner<'_> {
        Planner::new(&self.position, self.task(), budget)
    }

    pub(super) fn without_limit(&self) -> Self {
        Self { limit: None, ..self.clone() }
    }

    fn place(&mut self, wall: Cell) -> Result<(), RuleError> {
        self.position = self.position.walled(wall)?;
        self.placed.push(wall);
        Ok(())
    }
}

impl Game for Cat {
    const ID: &'static str = "cat";
    const LEVELS: Option<Levels<Self>> = Some(Levels {
        open_in_order: false,
        chapter_length: levels::CHAPTER_LENGTH,
        number: levels::number,
        numbered: levels::numbered,
        // Only a win has a score.
        is_passed: |_, _| true,
        next: levels::next,
        stars: Options::stars,
    });
    const PAR: Option<ParSearch<Self>> = Some(ParSearch {
        // A level comes with its par, and that against the perfect cat is mostly out of reach.
        applies: |options| options.cat != Mind::Perfect && options.stars(0, true).is_none(),
        find: |start| match Solver::new(start.mind, Budget::BACKGROUND).par(&start.position) {
            Par::Exactly(walls) => Some(walls as u64),
            Par::Never | Par::Unknown => None,
        },
    });
    const TEACHING: Option<Teaching<Self>> = Some(Teaching { teacher: &CatTeacher, review });
    const MEDALS: Option<Medals> = Some(Medals { bronze: None, silver: 16, gold: 12 });

    type Options = Options;
    type Deal = Position;
    type Action = Action;
    type Move = Turn;
    type State = State;
    type View = View;
    type Question = Question;
    type Answer = Answer;
    type Refusal = Refusal;

    fn presets() -> Vec<Preset<Options>> {
        Options::presets()
    }

    fn first_options() -> Options {
        levels::built_in()[0].options()
    }

    fn deal(options: &Options, seed: Seed) -> Result<Position, RuleError> {
        deal(options, seed)
    }

    fn for_dealing(options: &Options) -> Options {
        Options { level: options.level.clone().filter(|level| !level.imported), ..options.clone() }
    }

    fn start(options: &Options, deal: &Position, _: Seed) -> Result<State, RuleError> {
        check_deal(options, deal)?;
        let Options { cat, finish, limit, .. } = *options;
        Ok(State {
            position: deal.clone(),
            mind: cat,
            finish,
            limit,
            placed: Vec::new(),
            level_number: levels::number(options),
        })
    }

    fn decide(state: &mut State, action: Action) -> Result<Option<Turn>, RuleError> {
        let wall = match action {
            Action::Wall(wall) => wall,
            Action::Chase => chase(state).ok_or_else(|| RuleError::illegal("chase"))?,
        };
        let mut walled = state.clone();
        walled.place(wall)?;
        let reply = if Self::outcome(&walled).is_none() {
            state.mind.reply(&walled.position)
        } else {
            None
        };
        Ok(Some(Turn { wall, reply }))
    }

    fn apply(state: &mut State, turn: &Turn) -> Result<(), RuleError> {
        state.place(turn.wall)?;
        match (Self::outcome(state), turn.reply) {
            (None, Some(step)) => state.position = state.position.stepped(step)?,
            (Some(_), None) => {}
            _ => return Err(RuleError::illegal(turn)),
        }
        Ok(())
    }

    fn outcome(state: &State) -> Option<Outcome> {
        match state.status() {
            Status::Roaming | Status::Enclosed => None,
            Status::Trapped => Some(Outcome::Won),
            Status::Escaped | Status::OutOfWalls => Some(Outcome::Lost),
        }
    }

    fn view(state: &State) -> View {
        View {
            grid: state.position.grid(),
            board: state.position.board(),
            cat: state.position.cat(),
            placed: state.placed.clone(),
            status: state.status(),
            level_number: state.level_number,
        }
    }

    fn advise(game: &GameSoFar<Self>, question: Question) -> Result<Answer, RuleError> {
        advise(game, question)
    }

    fn score(state: &State, _: u64) -> Option<u64> {
        (state.status() == Status::Trapped).then_some(state.placed.len() as u64)
    }

    fn ranking(options: &Options) -> Ranking {
        if options.is_imported() { Ranking::Unranked } else { Ranking::LowestWins }
    }

    fn daily() -> (Options, Option<Action>) {
        (Options::DAILY, None)
    }

    fn imported(options: Options, deal: &Position) -> Options {
        options.set_on(deal)
    }

    fn is_imported(options: &Options) -> bool {
        options.is_imported()
    }

    fn assists(action: &Action) -> bool {
        matches!(action, Action::Chase)
    }

    fn achievements(
        games: &[Played<Options, Turn>],
        passed: &BTreeSet<usize>,
    ) -> Vec<AchievementProgress> {
        achievements::progress(games, passed)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.wall)?;
        self.reply.map_or(Ok(()), |reply| write!(f, ">{reply}"))
    }
}

impl FromStr for Turn {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Ok(match text.split_once('>') {
            Some((wall, reply)) => Self { wall: wall.parse()?, reply: Some(reply.parse()?) },
            None => Self { wall: text.parse()?, reply: None },
        })
    }
}
