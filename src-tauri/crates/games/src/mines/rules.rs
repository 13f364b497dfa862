use std::sync::Arc;

use super::{
    achievements,
    advice::{self, Answer, Question},
    counting::{Clues, Counting, Grid},
    deal::deal,
    field::Minefield,
    layout::Layout,
    levels,
    moves::{Action, Move},
    options::{Grade, Options, WantedGrade},
    refusal::Refusal,
    sight::Sight,
    teaching::{MinesTeacher, review},
    view::View,
};
use crate::{
    Achievement, Cell, Difficulty, Field, Game, GameSoFar, HiddenBoard, Levels, Medal, Medals,
    Outcome, Preset, Random, Ranking, RuleError, Seed, Teaching,
};

/// The rules of Minesweeper.
///
/// ```
/// use ninelives_games::{Game, Outcome, Seed, mines::Mines};
///
/// let (options, deal) = Mines::load(&["*..".into(), "...".into()])?;
/// let mut state = Mines::start(&options, &deal, Seed(0))?;
/// Mines::apply(&mut state, &"d0,2".parse()?)?;
/// assert_eq!(Mines::view(&state).cells, [".10", ".10"]);
/// Mines::apply(&mut state, &"d1,0".parse()?)?;
/// assert_eq!(Mines::outcome(&state), Some(Outcome::Won));
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
pub struct Mines;

#[derive(Clone, Debug)]
pub struct State {
    pub(super) options: Options,
    seed: Seed,
    pub(super) field: Minefield,
    pub(super) last: Option<Cell>,
    pub(super) grade: Option<Grade>,
    pub(super) mistakes: Vec<Cell>,
    /// How many cells hold no mine.
    safe_cells: usize,
    is_beaten: bool,
}

impl State {
    /// `None` until the mines are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.field.layout.as_deref()
    }

    pub(super) fn sight(&self) -> Sight {
        self.field.sight(self.options.mines)
    }

    /// Lays the mines that a first dig carries, if they suit the options.
    fn lay(&mut self, first: usize, played: &Move) -> Option<()> {
        let layout = Layout::unpack(&self.options, played.layout()?)?;
        let has_shape = (0..self.field.size.area()).any(|index| layout.is_missing(index));
        self.grade = played.grade();
        let has_unknown_grade = self.grade.is_none() && played.to_string().contains(':');
        (layout.mines() == self.options.mines
            && !layout.is_mine(first)
            && !has_unknown_grade
            && !has_shape)
            .then(|| self.field.lay(layout))
    }

    /// Returns whether it opened anything.
    fn dig(&mut self, index: usize) -> bool {
        let targets = self.field.targets(index);
        let has_targets = !targets.is_empty();
        self.field.open(targets);
        has_targets
    }

    /// A level judges every dig.
    fn judged_dig(&self, cell: Cell) -> Result<Move, RuleError> {
        let is_guess = self.options.level.is_some()
            && advice::is_unproved(
                &self.sight(),
                &self.field.targets(self.field.size.locate(cell)?),
            )?;
        Ok(if is_guess { Move::Guess(cell) } else { Move::Dig(cell) })
    }
}

/// The layout that a game starts with, if it is not dealt at the first dig.
fn given_layout(options: &Options, deal: Option<&[String]>) -> Result<Option<Layout>, RuleError> {
    let layout = match (deal, options.level) {
        (None, None) => return options.check().map(|()| None),
        (Some(rows), None) => {
            let layout = Layout::read(rows)?;
            (imported_options(&layout)? == *options).then_some(layout)
        }
        (plan, Some(_)) => {
            levels::played(options).filter(|it| plan == Some(&it.plan)).map(|it| it.layout())
        }
    };
    layout.map(Some).ok_or_else(|| RuleError::illegal("deal"))
}

fn imported_options(layout: &Layout) -> Result<Options, RuleError> {
    let (size, mines) = (layout.size(), layout.mines());
    Field("mines").check(mines, 1..=(size.area() - 1).max(1))?;
    Field::COLUMNS.check(size.cols, if size.rows == 1 { 2 } else { 1 }..=Options::MAX_SIDE)?;
    Ok(Options { opening: false, imported: true, ..Options::classic(size.rows, size.cols, mines) })
}

impl Mines {
    /// The options and the deal of a board that is given as rows of `*` (mine) and `.`.
    ///
    /// ```
    /// use ninelives_games::mines::Mines;
    ///
    /// let (options, _) = Mines::load(&["*..".into(), "..*".into()])?;
    /// assert_eq!((options.rows, options.cols, options.mines), (2, 3, 2));
    /// # Ok::<(), ninelives_games::RuleError>(())
    /// ```
    ///
    /// # Errors
    /// If the rows are ragged, too many, hold another symbol, or lack a mine or a safe cell.
    pub fn load(rows: &[String]) -> Result<(Options, Option<Vec<String>>), RuleError> {
        let layout = Layout::read(rows)?;
        Ok((imported_options(&layout)?, Some(layout.rows())))
    }
}

impl Game for Mines {
    const ID: &'static str = "mines";
    const ACHIEVEMENTS: &[Achievement<Self>] = achievements::ALL;
    const MEDALS: Option<Medals> = Some(Medals { bronze: None, silver: 180_000, gold: 90_000 });
    const TEACHING: Option<Teaching<Self>> = Some(Teaching { teacher: &MinesTeacher, review });
    const IS_TIMED: bool = true;
    const LEVELS: Option<Levels<Self>> = Some(levels::LEVELS);
    const LIVE: Option<crate::Live<Self>> = Some(super::live::LIVE);
    const SIDES: Option<crate::Sides<Self>> = Some(super::live::SIDES);
    const HIDDEN_BOARD: Option<HiddenBoard<Self>> = Some(HiddenBoard {
        layout: Move::layout,
        layout_of_deal: |rows| Some(Layout::read(rows.as_ref()?).ok()?.pack()),
        as_deal: |state| Some(Some(state.layout().filter(|it| it.is_classic())?.rows())),
        reveals: Move::is_dig,
        fewest_clicks: |options, first| {
            Some(Layout::unpack(options, first.layout()?).filter(Layout::is_classic)?.bbbv())
        },
        has_begun: |state| state.field.safe_opened > 0 || state.field.exploded,
        cleared: |state| (100 * state.field.safe_opened / state.safe_cells) as u8,
    });

    type Options = Options;
    /// The rows of an imported layout, or the plan of a level. Any other is dealt at the first dig, which records it.
    type Deal = Option<Vec<String>>;
    type Action = Action;
    type Move = Move;
    type State = State;
    type View = View;
    type Question = Question;
    type Answer = Answer;
    type Refusal = Refusal;

    fn presets() -> Vec<Preset<Options>> {
        Options::presets()
    }

    fn first_options() -> Options {
        Options { grade: WantedGrade::Easy, ..Self::presets().swap_remove(1).options }
    }

    fn deal(options: &Options, _: Seed) -> Result<Self::Deal, RuleError> {
        let deal = levels::played(options).map(|level| level.plan.clone());
        given_layout(options, deal.as_deref()).map(|_| deal)
    }

    fn for_dealing(options: &Options) -> Options {
        let no_guess = options.no_guess || !options.is_classic();
        let grade = if no_guess { options.grade } else { WantedGrade::Any };
        Options { no_guess, grade, imported: false, race: false, ..options.clone() }
    }

    fn start(options: &Options, deal: &Self::Deal, seed: Seed) -> Result<State, RuleError> {
        let (size, layout) = (options.size(), given_layout(options, deal.as_deref())?);
        let is_cell = |&index: &usize| !layout.as_ref().is_some_and(|it| it.is_missing(index));
        let safe_cells = (0..size.area()).filter(is_cell).count() - options.mines;
        let (layout, forgives, counting) = (layout.map(Arc::new), options.race, options.counting());
        let mut field = Minefield { layout, forgives, counting, ..Minefield::new(size) };
        field.open_start();
        Ok(State {
            safe_cells,
            mistakes: Vec::new(),
            options: options.clone(),
            seed,
            field,
            last: None,
            grade: None,
            is_beaten: false,
        })
    }

    fn decide(state: &mut State, action: Action) -> Result<Option<Move>, RuleError> {
        let field = &state.field;
        Ok(Some(match action {
            Action::Auto => return Self::decide(state, advice::best_action(state)?),
            Action::Cycle(cell) if field.is_marked(field.size.locate(cell)?) => Move::Doubt(cell),
            Action::Flag(cell) | Action::Cycle(cell) => Move::Flag(cell),
            Action::Settle(cell) if !field.plain_mines(field.size.locate(cell)?).is_empty() => {
                Move::FlagAround(cell)
            }
            Action::Dig(cell) | Action::Settle(cell) if field.layout.is_some() => {
                state.judged_dig(cell)?
            }
            Action::Dig(cell) | Action::Settle(cell) => {
                let (layout, grade) = deal(&state.options, cell, state.seed)?;
                let grade = grade.map(|grade| format!(":{}", grade.id()));
                Move::FirstDig(cell, layout.pack() + &grade.unwrap_or_default())
            }
        }))
    }

    fn apply(state: &mut State, played: &Move) -> Result<(), RuleError> {
        let Some(cell) = played.cell() else {
            state.is_beaten = state.options.race;
            return if state.is_beaten { Ok(()) } else { Err(RuleError::illegal(played)) };
        };
        let index = state.field.size.locate(cell)?;
        let had_effect = match (played, state.field.layout.is_some()) {
            (Move::FirstDig(..), false) => {
                state.lay(index, played).ok_or_else(|| RuleError::illegal(played))?;
                let had_effect = state.dig(index);
                state.field.open_start();
                had_effect
            }
            (Move::Dig(_), true) => state.dig(index),
            (Move::Guess(_), true) if state.options.level.is_some() => {
                state.mistakes.push(cell);
                state.dig(index)
            }
            (Move::Flag(_), _) => state.field.toggle_flag(index),
            (Move::Doubt(_), _) => state.field.toggle_doubt(index),
            (Move::FlagAround(_), _) => {
                let mines = state.field.plain_mines(index);
                !mines.is_empty() && mines.into_iter().all(|mine| state.field.toggle_flag(mine))
            }
            _ => return Err(RuleError::illegal(played)),
        };
        if !had_effect {
            return Err(RuleError::NoEffect { cell });
        }
        state.last = Some(cell);
        Ok(())
    }

    fn outcome(State { options, field, is_beaten, safe_cells, .. }: &State) -> Option<Outcome> {
        if field.exploded || *is_beaten {
            return Some(Outcome::Lost);
        }
        let cleared = field.safe_opened == *safe_cells;
        let flagged = options.win_by_flags
            && field.flags == options.mines
            && field.right_flags == options.mines;
        (cleared || flagged).then_some(Outcome::Won)
    }

    fn view(state: &State) -> View {
        View::of(state, Self::outcome(state))
    }

    fn advise(game: &GameSoFar<Self>, question: Question) -> Result<Answer, RuleError> {
        advice::advise(game, question)
    }

    fn score(state: &State, elapsed_ms: u64) -> Option<u64> {
        let score = state.options.level.map_or(elapsed_ms, |_| state.mistakes.len() as u64);
        (Self::outcome(state) == Some(Outcome::Won)).then_some(score)
    }

    fn ranking(options: &Options) -> Ranking {
        if options.win_by_flags || options.imported || options.race {
            Ranking::Unranked
        } else {
            Ranking::LowestWins
        }
    }

    fn assists(action: &Action) -> bool {
        matches!(action, Action::Auto)
    }

    fn is_preset(preset: &Options, options: &Options) -> bool {
        let Options { rows, cols, mines, opening, win_by_flags, level, .. } = *preset;
        *options == Options { rows, cols, mines, opening, win_by_flags, level, ..options.clone() }
    }

    fn daily() -> (Options, Option<Action>) {
        let options = Options { no_guess: true, ..Options::classic(16, 16, 40) };
        let first = Action::Dig(options.size().middle());
        (options, Some(first))
    }

    /// The choice for a week must never change.
    fn weekly(seed: Seed) -> Option<(Options, Option<Action>)> {
        let random = &mut Random::new(seed);
        let others = Vec::from_iter(Counting::all().skip(1));
        let Counting { grid, clues } = others[random.below(others.len())];
        let [blanks, totals] = [(); 2].map(|()| random.below(3) == 0);
        let board =
            Options { no_guess: true, grade: WantedGrade::Easy, ..Options::classic(10, 8, 16) };
        let first = Action::Dig(board.size().middle());
        Some((Options { grid, clues, blanks, totals, ..board }, Some(first)))
    }

    /// Liars and knights are slower to read.
    fn medals(options: &Options) -> Option<Medals> {
        let slow =
            u64::from(options.clues == Clues::Liar) + u64::from(options.grid == Grid::Knight);
        Some(Self::MEDALS?.scaled(100 + 100 * slow, 1000))
    }

    fn daily_difficulty(seed: Seed) -> Difficulty {
        let (options, first) = Self::daily();
        let grade = || {
            let mut state = Self::start(&options, &None, seed).ok()?;
            Self::decide(&mut state, first?).ok()??.grade()
        };
        match grade() {
            Some(Grade::Easy) => Difficulty::Easy,
            Some(Grade::Tricky) | None => Difficulty::Medium,
            Some(Grade::Hard) => Difficulty::Hard,
        }
    }

    /// The time is scaled to the daily board's number of mines.
    fn merit(state: &State, ms: u64, _: Option<u64>) -> Option<Medal> {
        if state.options.level.is_some() {
            return Some(if state.mistakes.is_empty() { Medal::Gold } else { Medal::Bronze });
        }
        let scaled = ms * Self::daily().0.mines as u64 / state.options.mines.max(1) as u64;
        Self::MEDALS?.for_score(scaled, Ranking::LowestWins)
    }

    fn imported(options: Options, _: &Self::Deal) -> Options {
        Options { imported: true, ..options }
    }

    fn is_imported(options: &Options) -> bool {
        options.imported
    }
}
