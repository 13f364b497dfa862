//! How often the best guess wins classic Expert from a safe corner, with no opening guaranteed.
//!
//! Two optional arguments give the number of games and the first seed.

use std::{
    env,
    error::Error,
    time::{Duration, Instant},
};

use ninelives_games::{
    Cell, Game, Outcome, RuleError, Seed,
    mines::{Action, Mines, Options, Sight, State, best_guess, odds},
};

const GAMES: u64 = 50_000;
/// The guess was tuned on seeds below this one.
const FIRST_SEED: u64 = 1_000_000;

#[derive(Default)]
struct Tally {
    wins: u32,
    guesses: u32,
    slowest_guess: Duration,
}

fn dig(state: &mut State, cell: Cell) -> Result<(), RuleError> {
    Mines::decide(state, Action::Dig(cell))?.map_or(Ok(()), |played| Mines::apply(state, &played))
}

fn play(seed: Seed, tally: &mut Tally) -> Result<(), RuleError> {
    let options = Options { opening: false, ..Options::classic(16, 30, 99) };
    let size = options.size();
    let mut state = Mines::start(&options, &Mines::deal(&options, seed)?, seed)?;
    dig(&mut state, Cell::new(0, 0))?;
    while Mines::outcome(&state).is_none() {
        let shown = Mines::view(&state).cells.concat().into_bytes();
        let sight = Sight::new(size, options.mines, |index| shown[index].checked_sub(b'0'));
        let safe: Vec<usize> = odds(&sight)?.safe_cells().collect();
        if safe.is_empty() {
            let began = Instant::now();
            let guess = best_guess(&sight)?;
            tally.slowest_guess = tally.slowest_guess.max(began.elapsed());
            tally.guesses += 1;
            dig(&mut state, guess.cell)?;
        }
        for index in safe {
            match dig(&mut state, size.cell(index)) {
                // A zero may have opened it already.
                Err(RuleError::NoEffect { .. } | RuleError::GameOver) => {}
                other => other?,
            }
            assert_ne!(Mines::outcome(&state), Some(Outcome::Lost), "a safe cell was a mine");
        }
    }
    tally.wins += u32::from(Mines::outcome(&state) == Some(Outcome::Won));
    Ok(())
}

/// Processor time where the system tells it, so that a busy machine does not count.
fn processor_time() -> Option<Duration> {
    let stats = std::fs::read_to_string("/proc/self/schedstat").ok()?;
    Some(Duration::from_nanos(stats.split(' ').next()?.parse().ok()?))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut numbers = env::args().skip(1).filter(|word| word != "--bench");
    let games = numbers.next().map_or(Ok(GAMES), |word| word.parse())?;
    let first = numbers.next().map_or(Ok(FIRST_SEED), |word| word.parse())?;
    let (mut tally, began) = (Tally::default(), Instant::now());
    for seed in first..first + games {
        play(Seed(seed), &mut tally)?;
    }
    let each = |total: f64| total / games as f64;
    let rate = each(tally.wins.into());
    let error = each(rate * (1.0 - rate)).sqrt();
    println!("won {} of {games} games from seed {first}", tally.wins);
    println!("win rate: {:.2}% ± {:.2} (standard error)", rate * 100.0, error * 100.0);
    let (time, clock) = processor_time().map_or((began.elapsed(), "wall"), |time| (time, "CPU"));
    println!("a game: {:.2} {clock} ms", each(time.as_secs_f64() * 1000.0));
    println!(
        "guesses: {:.2} a game, slowest {:.0?}",
        each(tally.guesses.into()),
        tally.slowest_guess
    );
    Ok(())
}
