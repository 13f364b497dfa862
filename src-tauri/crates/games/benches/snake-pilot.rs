//! The steps and the time that the pilot takes to fill 30×30 (walls, solid tail, length 1).
//!
//! Optional arguments give the number of games, the first seed, the rows and the columns.

use std::{
    env,
    error::Error,
    fs,
    time::{Duration, Instant},
};

use ninelives_games::{
    Game, Outcome, RuleError, Seed,
    snake::{Action, Move, Options, Snake, State},
};

/// The pilot was tuned on other seeds.
const DEFAULTS: [usize; 4] = [1000, 1_000_000, 30, 30];
/// A decision that seems slower than this is timed again, in case the machine was busy.
const SUSPECT: Duration = Duration::from_millis(2);
const RETRIES: usize = 5;

fn timed(state: &mut State) -> Result<(Option<Move>, Duration), RuleError> {
    let began = Instant::now();
    Ok((Snake::decide(state, Action::Fly)?, began.elapsed()))
}

/// The time of each decision, and whether the game was won.
fn play(options: &Options, seed: Seed) -> Result<(Vec<Duration>, bool), RuleError> {
    let (mut state, mut times) = (Snake::start(options, &(), seed)?, Vec::new());
    while Snake::outcome(&state).is_none() {
        let before = state.clone();
        let (run, mut time) = timed(&mut state)?;
        for _ in 0..RETRIES {
            if time > SUSPECT {
                time = time.min(timed(&mut before.clone())?.1);
            }
        }
        times.push(time);
        run.map_or(Ok(()), |run| Snake::apply(&mut state, &run))?;
    }
    Ok((times, Snake::outcome(&state) == Some(Outcome::Won)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut numbers = DEFAULTS;
    for (number, word) in
        numbers.iter_mut().zip(env::args().skip(1).filter(|word| word != "--bench"))
    {
        *number = word.parse()?;
    }
    let [games, first, rows, cols] = numbers;
    let classic = Snake::presets().swap_remove(0).options;
    let options = Options { rows, cols, length: 1, solid_tail: rows * cols % 2 == 0, ..classic };
    let (mut steps, mut wins, mut total, mut slowest) =
        (Vec::new(), 0, Duration::ZERO, Duration::ZERO);
    for seed in (first..first + games).map(|seed| Seed(seed as u64)) {
        let (times, won) = play(&options, seed)?;
        steps.push(times.len() as f64);
        wins += usize::from(won);
        total += times.iter().sum::<Duration>();
        slowest = times.into_iter().fold(slowest, Duration::max);
    }
    let count = games as f64;
    let mean = steps.iter().sum::<f64>() / count;
    let error = steps.iter().map(|steps| (steps - mean).powi(2)).sum::<f64>().sqrt() / count;
    println!("{rows}×{cols}: won {wins} of {games} games from seed {first}");
    println!("steps: {mean:.0} ± {error:.0} (standard error)");
    println!("deciding: {:.0} ms a game, slowest {slowest:.1?}", total.as_secs_f64() * 1e3 / count);
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
    Ok(())
}
