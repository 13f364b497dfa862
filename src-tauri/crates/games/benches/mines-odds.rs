//! The speed and memory of the exact odds and of one best guess, on one core.

use std::{error::Error, fs, hint::black_box, time::Instant};

use ninelives_games::{
    Random, RuleError, Seed, Size,
    mines::{Sight, best_guess, odds},
};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    mines: usize,
    view: Vec<String>,
}

/// The median and the worst, in ms. Each view counts with the middle of three runs.
fn time<T>(
    sights: &[Sight],
    work: fn(&Sight) -> Result<T, RuleError>,
) -> Result<String, RuleError> {
    let mut times = Vec::new();
    for sight in sights {
        let mut runs = [0.0; 3];
        for run in &mut runs {
            let began = Instant::now();
            black_box(work(black_box(sight))?);
            *run = began.elapsed().as_secs_f64() * 1000.0;
        }
        runs.sort_by(f64::total_cmp);
        times.push(runs[1]);
    }
    times.sort_by(f64::total_cmp);
    Ok(format!("median {:.3} ms, worst {:.3} ms", times[times.len() / 2], times[times.len() - 1]))
}

fn report(name: &str, sights: &[Sight]) -> Result<(), RuleError> {
    let exact = sights.iter().filter(|sight| odds(sight).is_ok_and(|odds| odds.exact)).count();
    println!("{name}, {exact} of {} exact", sights.len());
    println!("  odds: {}\n  best guess: {}", time(sights, odds)?, time(sights, best_guess)?);
    Ok(())
}

/// The largest board with safe cells opened at random, which is far more tangled than play leaves
/// it, and the same board once every cell that is proved safe has been opened too.
fn peppered(mines: usize, percent_open: usize) -> Result<[Sight; 2], RuleError> {
    let (size, mut random) = (Size::new(100, 100), Random::new(Seed(1)));
    let mut mined = vec![false; size.area()];
    for &mine in random.choose(&mut Vec::from_iter(0..size.area()), mines) {
        mined[mine] = true;
    }
    let number = |cell| size.around(cell).filter(|&near| mined[near]).count() as u8;
    let fresh = Sight::new(size, mines, |cell| {
        (!mined[cell] && random.below(100) < percent_open).then(|| number(cell))
    });
    let mut stuck = fresh.clone();
    loop {
        let safe: Vec<usize> = odds(&stuck)?.safe_cells().collect();
        if safe.is_empty() {
            return Ok([fresh, stuck]);
        }
        safe.into_iter().for_each(|cell| stuck.reveal(cell, number(cell)));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut expert = Vec::new();
    for line in include_str!("../../../../tests/fixtures/mines-odds.jsonl").lines() {
        let case: Case = serde_json::from_str(line)?;
        if case.mines == 99 {
            expert.push(Sight::read(&case.view, case.mines)?);
        }
    }
    report("Expert positions", &expert)?;
    for mines in [2500, 5000] {
        let sights = [1, 3, 10, 20, 30, 40].map(|percent| peppered(mines, percent));
        let sights = sights.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
        report(&format!("100×100 with {mines} mines"), &sights)?;
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
    Ok(())
}
