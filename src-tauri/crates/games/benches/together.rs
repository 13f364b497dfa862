//! How the computer's snakes and wallers do against each other, and how long they think.

#[path = "support/times.rs"]
mod times;

use ninelives_games::{
    Game, Outcome, Random, RuleError, Seed,
    cat::{self, Cat, Mind, Players, Waller},
    snake::{self, Contest, Driver, Heading, Snake},
};
use times::{Times, print_peak_memory};

/// The rivals were tuned on other seeds.
const FIRST_SEED: u64 = 1_000_000;
/// A longer duel is won by neither.
const MAX_TICKS: usize = 20_000;
const DUELS: u64 = 1000;
/// The beginner is a tick late with one turn in so many.
const BEGINNER_LAPSE: usize = 8;

/// Heads for the nearest apple and avoids what is right ahead, but plans nothing.
fn beginner(options: &snake::Options, view: &snake::View) -> Option<Heading> {
    let is_free = |cell| !view.body.contains(&cell) && !view.rivals[0].body.contains(&cell);
    let steps =
        Heading::ALL.into_iter().filter_map(|it| Some((it, options.ahead(view.body[0], it)?)));
    let nearest = steps.filter(|&(_, cell)| is_free(cell)).min_by_key(|&(heading, cell)| {
        let ways =
            view.apples.iter().map(|it| it.row.abs_diff(cell.row) + it.col.abs_diff(cell.col));
        (ways.min(), heading != view.heading)
    });
    nearest.map(|(heading, _)| heading)
}

fn round(
    options: &snake::Options,
    seed: u64,
    times: &mut Times,
) -> Result<Option<Outcome>, RuleError> {
    let (mut state, mut luck) = (Snake::start(options, &(), Seed(seed))?, Random::new(Seed(seed)));
    let has_player = options.contest.as_ref().is_some_and(|it| it.drivers[0] == Driver::Player);
    for _ in 0..MAX_TICKS {
        if Snake::outcome(&state).is_some() {
            break;
        }
        if has_player
            && luck.below(BEGINNER_LAPSE) > 0
            && let Some(heading) = beginner(options, &Snake::view(&state))
        {
            Snake::decide(&mut state, snake::Action::Steer(heading))?;
        }
        let played = times.of(|| Snake::decide(&mut state, snake::Action::Tick))?;
        played.map_or(Ok(()), |played| Snake::apply(&mut state, &played))?;
    }
    Ok(Snake::outcome(&state))
}

fn board(side: usize, drivers: Vec<Driver>) -> snake::Options {
    let classic = Snake::presets().swap_remove(0).options;
    snake::Options { rows: side, cols: side, contest: Some(Contest::new(drivers)), ..classic }
}

fn snakes() -> Result<(), RuleError> {
    let pairs = [
        [Driver::Hard, Driver::Medium],
        [Driver::Medium, Driver::Easy],
        [Driver::Player, Driver::Easy],
    ];
    for drivers in pairs {
        let (options, mut times, mut wins) = (board(20, drivers.into()), Times::default(), 0);
        for seed in FIRST_SEED..FIRST_SEED + DUELS {
            let outcome = round(&options, seed, &mut times)?;
            wins += u64::from(matches!(outcome, Some(Outcome::Won | Outcome::Winner(0))));
        }
        let ticks = times.0.len() as u64 / DUELS;
        println!("{drivers:?}: the first wins {wins} of {DUELS}, in {ticks} ticks a round");
    }
    let mut times = Times::default();
    for seed in 0..5 {
        round(&board(40, vec![Driver::Hard; 4]), seed, &mut times)?;
    }
    times.print("a tick of four hard rivals on 40×40");
    let mut times = Times::default();
    for seed in 0..5 {
        let twisted =
            snake::Options { twists: snake::Twist::ALL.into(), ..board(40, vec![Driver::Hard; 4]) };
        round(&twisted, seed, &mut times)?;
    }
    times.print("the same with all twists");
    Ok(())
}

fn wallers() -> Result<(), RuleError> {
    for waller in [Waller::Kind, Waller::Keen, Waller::Perfect] {
        let players = Some(Players::Against(waller));
        let options = cat::Options { players, ..Cat::presets().swap_remove(3).options };
        let (mut deals, mut walls) = (Times::default(), Times::default());
        for mind in [Mind::Shortest, Mind::Routes, Mind::Perfect] {
            let mut escapes = 0;
            for seed in (0..100).map(Seed) {
                let mut state =
                    Cat::start(&options, &deals.of(|| Cat::deal(&options, seed))?, seed)?;
                while Cat::outcome(&state).is_none()
                    && let Some(step) = mind.reply(state.position())
                    && let Some(played) =
                        walls.of(|| Cat::decide(&mut state, cat::Action::Step(step)))?
                {
                    Cat::apply(&mut state, &played)?;
                }
                escapes += usize::from(Cat::outcome(&state) == Some(Outcome::Won));
            }
            println!("{mind:?} cat against {waller:?}: escapes {escapes} of 100");
        }
        deals.print("  a deal");
        walls.print("  a wall");
    }
    Ok(())
}

fn main() -> Result<(), RuleError> {
    snakes()?;
    wallers()?;
    print_peak_memory();
    Ok(())
}
