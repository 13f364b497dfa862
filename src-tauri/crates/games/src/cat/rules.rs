use super::{
    achievements,
    advice::{Answer, Question, advise, chase},
    deal::{check_deal, deal},
    levels,
    mind::Mind,
    moves::{Action, Move},
    options::Options,
    players::{Pair, Players, Side},
    position::Position,
    refusal::Refusal,
    solver::{Budget, Par, Solver},
    specials,
    state::{State, View},
    teaching::{CatTeacher, review},
};
use crate::{
    Achievement, Difficulty, Game, GameSoFar, Levels, Medal, Medals, Outcome, ParSearch, Preset,
    Ranking, RuleError, Seed, Sides, Teaching,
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
/// assert_eq!(Cat::view(&state).placed, [Cell::new(0, 0)]);
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
pub struct Cat;

impl Game for Cat {
    const ID: &'static str = "cat";
    const ACHIEVEMENTS: &[Achievement<Self>] = achievements::ALL;
    const LEVELS: Option<Levels<Self>> = Some(Levels {
        noted: |_| None,
        chapter_length: levels::CHAPTER_LENGTH,
        number: levels::number,
        numbered: levels::numbered,
        // Only a win has a score.
        is_passed: |_, _| true,
        next: levels::next,
        stars: Options::stars,
    });
    const PAR: Option<ParSearch<Self>> = Some(ParSearch {
        // A level already has its par, and par against the perfect cat is usually too costly to
        // find.
        applies: |options| options.cat != Mind::Perfect && options.stars(0, true).is_none(),
        find: |start| match Solver::new(start.mind, Budget::BACKGROUND).par(start.position()) {
            Par::Exactly(walls) => Some(walls as u64),
            Par::Never | Par::Unknown => None,
        },
    });
    const SIDES: Option<Sides<Self>> = Some(Sides {
        applies: |options| options.players.is_some(),
        has_two_players: |options| options.pair().is_some(),
        first_round: |options| {
            let players = Some(Players::Pair(Pair { wins: [0, 0], ..options.pair()? }));
            Some(Options { players, ..options.clone() }.for_dealing())
        },
        rounds_won: |options| options.pair().iter().flat_map(|it| it.wins).map(usize::from).sum(),
        next_round: |options, outcome| {
            let players = Some(Players::Pair(options.pair()?.after(outcome)));
            Some(Options { players, ..options.clone() }.for_dealing())
        },
    });
    const LIVE: Option<crate::Live<Self>> = Some(super::live::LIVE);
    const TEACHING: Option<Teaching<Self>> = Some(Teaching { teacher: &CatTeacher, review });
    const MEDALS: Option<Medals> = Some(Medals { bronze: None, silver: 16, gold: 12 });

    type Options = Options;
    type Deal = Position;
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
        levels::built_in()[0].options()
    }

    fn deal(options: &Options, seed: Seed) -> Result<Position, RuleError> {
        deal(options, seed)
    }

    fn for_dealing(options: &Options) -> Options {
        options.for_dealing()
    }

    fn start(options: &Options, deal: &Position, _: Seed) -> Result<State, RuleError> {
        check_deal(options, deal)?;
        Ok(State::new(options, deal))
    }

    fn decide(state: &mut State, action: Action) -> Result<Option<Move>, RuleError> {
        let (side, cell) = match action {
            Action::Wall(wall) => (Side::Walls, wall),
            Action::Step(to) => (Side::Cat, to),
            Action::Chase => {
                (Side::Walls, chase(state).ok_or_else(|| RuleError::illegal("chase"))?)
            }
        };
        state.answer(side, cell).map(Some)
    }

    fn apply(state: &mut State, played: &Move) -> Result<(), RuleError> {
        state.apply(*played)
    }

    fn outcome(state: &State) -> Option<Outcome> {
        state.outcome()
    }

    fn view(state: &State) -> View {
        state.view()
    }

    fn advise(game: &GameSoFar<Self>, question: Question) -> Result<Answer, RuleError> {
        advise(game, question)
    }

    fn score(state: &State, _: u64) -> Option<u64> {
        state.score()
    }

    fn ranking(options: &Options) -> Ranking {
        let is_ranked = !options.is_imported() && options.pair().is_none();
        if is_ranked { Ranking::LowestWins } else { Ranking::Unranked }
    }

    fn merit(state: &State, _: u64, par: Option<u64>) -> Option<Medal> {
        match (par.or(state.level_par), state.enclosed_at) {
            (Some(par), Some(walls)) if state.players.is_none() => {
                let medals = Medals { bronze: None, silver: par + 2, gold: par };
                medals.for_score(walls as u64, Ranking::LowestWins)
            }
            // Without par, few walls may only mean an easy board.
            _ => Some(Medal::Bronze),
        }
    }

    fn daily_difficulty(_: Seed) -> Difficulty {
        Difficulty::Hard
    }

    fn daily() -> (Options, Option<Action>) {
        (Options::DAILY, None)
    }

    fn weekly(seed: Seed) -> Option<(Options, Option<Action>)> {
        Some((specials::of_week(seed), None))
    }

    fn medals(options: &Options) -> Option<Medals> {
        specials::medals(options).or(Self::MEDALS)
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
}
