//! How long the other fields take to deal and to give a hint on, in every combination.

use std::time::Instant;

use ninelives_games::{
    Game, Seed,
    mines::{Action, Counting, Mines, Options, WantedGrade},
};

/// Nothing was tuned on these.
const SEEDS: std::ops::Range<u64> = 770_000..770_040;
/// How many of each combination's boards are played on hints.
const PLAYED: u64 = 5;

fn main() {
    println!(
        "{:<40}{:>8}{:>8}{:>12}{:>9}",
        "milliseconds", "median", "worst", "worst hint", "refused"
    );
    for (rows, cols, mines) in [(7, 6, 8), (8, 8, 13), (10, 8, 16), (13, 10, 27), (14, 10, 29)] {
        for Counting { grid, clues } in Counting::all() {
            let mut all = Figures::default();
            for (blanks, totals) in [(false, false), (true, false), (false, true), (true, true)] {
                for grade in [WantedGrade::Easy, WantedGrade::Tricky, WantedGrade::Hard] {
                    let classic = Options::classic(rows, cols, mines);
                    let options =
                        Options { grid, clues, blanks, totals, grade, no_guess: true, ..classic };
                    all = all.worst(measure(&options));
                }
            }
            let name = format!("{rows}×{cols} {grid:?} {clues:?}, the worst of 12");
            let Figures { median, worst, hint, refused } = all;
            println!("{name:<40}{median:>8.1}{worst:>8.1}{hint:>12.1}{refused:>9}");
        }
    }
}

#[derive(Default)]
struct Figures {
    median: f64,
    worst: f64,
    hint: f64,
    refused: usize,
}

impl Figures {
    fn worst(self, other: Self) -> Self {
        Self {
            median: self.median.max(other.median),
            worst: self.worst.max(other.worst),
            hint: self.hint.max(other.hint),
            refused: self.refused + other.refused,
        }
    }
}

fn measure(options: &Options) -> Figures {
    let (mut deals, mut figures) = (Vec::new(), Figures::default());
    for seed in SEEDS {
        let mut state = Mines::start(options, &None, Seed(seed)).expect("valid options");
        let mut action =
            Action::Dig(options.size().cell(seed as usize * 7 % options.size().area()));
        while Mines::outcome(&state).is_none() {
            let started = Instant::now();
            let played = Mines::decide(&mut state, action);
            let ms = started.elapsed().as_secs_f64() * 1000.0;
            match action {
                Action::Auto => figures.hint = figures.hint.max(ms),
                _ => deals.push(ms),
            }
            figures.refused += usize::from(played.is_err());
            let (Ok(Some(played)), true) = (played, seed < SEEDS.start + PLAYED) else { break };
            Mines::apply(&mut state, &played).expect("a legal move");
            action = Action::Auto;
        }
    }
    deals.sort_by(f64::total_cmp);
    Figures { median: deals[deals.len() / 2], worst: deals[deals.len() - 1], ..figures }
}
