//! How long no-guess boards take to deal, beside Simon Tatham's generator, and how they differ from
//! uniform ones.

use std::{hint::black_box, path::Path, process::Command, time::Instant};

use ninelives_games::{
    Game, Random, Seed,
    mines::{Action, Grade, Layout, Mines, Options, Refusal, WantedGrade, deal},
};

const BOARDS: u64 = 300;

fn main() {
    println!(
        "{:<28}{:>9}{:>9}{:>9}{:>7}{:>7}  easy/tricky/hard",
        "milliseconds", "median", "mean", "worst", "3BV", "plain"
    );
    for (rows, cols, mines) in [(9, 9, 10), (16, 16, 40), (16, 30, 99), (16, 30, 170)] {
        let mean = measure(&no_guess(rows, cols, mines, WantedGrade::Any), BOARDS);
        if cols == 30 {
            let peer = tatham(mines);
            println!("{:<37}{peer:>9.3}  {:.1} times as long", "  sgt-mines", peer / mean);
        }
    }
    for grade in [WantedGrade::Easy, WantedGrade::Tricky, WantedGrade::Hard] {
        measure(&no_guess(9, 9, 10, grade), BOARDS);
        measure(&no_guess(16, 30, 99, grade), BOARDS);
        measure(&no_guess(100, 100, 2000, grade), 30);
    }
    measure(&no_guess(10, 10, 15, WantedGrade::Hard), BOARDS);
    measure(&no_guess(16, 16, 40, WantedGrade::Hard), BOARDS);
    measure(&no_guess(100, 100, 2000, WantedGrade::Any), 30);
    for (rows, cols, mines) in [
        (9, 9, 1),
        (16, 30, 2),
        (100, 100, 2),
        (16, 30, 400),
        (100, 100, 5000),
        (100, 100, 9000),
        (100, 100, 9980),
    ] {
        let options = no_guess(rows, cols, mines, WantedGrade::Hard);
        let started = Instant::now();
        let verdict = match deal(&options, options.size().middle(), Seed(0)).map_err(|it| it.own())
        {
            Err(Some(Refusal::NoLogicalBoard { nearest })) => {
                format!("refused, offering {:?}", nearest.map(|nearest| nearest.mines))
            }
            dealt => format!("dealt {:?}", dealt.expect("valid options").1),
        };
        println!("{rows}×{cols}, {mines}, Hard: {verdict} in {:.0} ms", milliseconds(started));
    }
    watch(&no_guess(16, 30, 99, WantedGrade::Hard));
    watch(&no_guess(100, 100, 2000, WantedGrade::Hard));
}

/// Plays a game on hints, timing each hint, and each move with its view.
fn watch(options: &Options) {
    let mut state = Mines::start(options, &None, Seed(1)).expect("valid options");
    let (mut hints, mut moves) = (Vec::new(), Vec::new());
    while Mines::outcome(&state).is_none() {
        let played = best_of_three(&mut hints, || Mines::decide(&mut state, Action::Auto));
        let played = played.ok().flatten().expect("a move");
        state = best_of_three(&mut moves, || {
            let mut next = state.clone();
            Mines::apply(&mut next, &played).expect("a legal move");
            black_box(Mines::view(&next));
            next
        });
    }
    for (label, mut times) in [("hints", hints), ("moves", moves)] {
        let (median, worst) = median_and_worst(&mut times);
        let Options { rows, cols, .. } = options;
        println!("{rows}×{cols}, {} {label}: median {median:.3} ms, worst {worst:.1}", times.len());
    }
}

/// Among thousands of short runs, the worst would otherwise be one that the system interrupted.
fn best_of_three<T>(times: &mut Vec<f64>, mut work: impl FnMut() -> T) -> T {
    let [(first, _), (second, _), (third, result)] = [(); 3].map(|()| {
        let started = Instant::now();
        let result = work();
        (milliseconds(started), result)
    });
    times.push(first.min(second).min(third));
    result
}

fn median_and_worst(times: &mut [f64]) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    (times[times.len() / 2], times[times.len() - 1])
}

fn no_guess(rows: usize, cols: usize, mines: usize, grade: WantedGrade) -> Options {
    Options { no_guess: true, grade, ..Options::classic(rows, cols, mines) }
}

fn milliseconds(started: Instant) -> f64 {
    started.elapsed().as_secs_f64() * 1000.0
}

/// Deals from random first digs, as the peer does, and returns the mean time.
fn measure(options: &Options, boards: u64) -> f64 {
    let Options { rows, cols, mines, grade, .. } = *options;
    let (size, mut random) = (options.size(), Random::new(Seed(1)));
    let (mut times, mut dealt, mut uniform) = (Vec::new(), Vec::new(), Vec::new());
    let mut grades = Grade::ALL.map(|_| 0);
    for seed in (0..boards).map(Seed) {
        let first = size.cell(random.below(size.area()));
        let started = Instant::now();
        let (layout, grade) = deal(options, first, seed).expect("a board");
        times.push(milliseconds(started));
        grades[grade.expect("a grade") as usize] += 1;
        dealt.push(layout);
        uniform.push(deal(&Options::classic(rows, cols, mines), first, seed).expect("a board").0);
    }
    let mean = times.iter().sum::<f64>() / boards as f64;
    let (median, worst) = median_and_worst(&mut times);
    let [ours, plain] = [dealt, uniform]
        .map(|layouts| layouts.iter().map(Layout::bbbv).sum::<usize>() as f64 / boards as f64);
    let label = format!("{rows}×{cols}, {mines}, {grade:?}");
    println!("{label:<28}{median:>9.3}{mean:>9.3}{worst:>9.1}{ours:>7.1}{plain:>7.1}  {grades:?}");
    mean
}

/// The mean time of a board, with the program's start taken off.
fn tatham(mines: usize) -> f64 {
    // Debian keeps games out of root's PATH.
    let debian = Path::new("/usr/games/sgt-mines");
    let program = if debian.exists() { debian } else { Path::new("sgt-mines") };
    let time = |boards: u64| {
        let arguments = ["--generate", &boards.to_string(), &format!("30x16n{mines}")];
        let started = Instant::now();
        let output =
            Command::new(program).args(arguments).output().expect("sgt-puzzles is installed");
        assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count() as u64, boards);
        milliseconds(started)
    };
    let start = time(1);
    (time(BOARDS + 1) - start) / BOARDS as f64
}
