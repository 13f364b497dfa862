//! Chooses the levels of Minesweeper's journey, and writes them to standard output.
//!
//! ```sh
//! cargo run --release --example choose_fields > levels.json
//! ```
//!
//! Records hold the levels that they were played on, so a released level must never change.

mod shapes;

use ninelives_games::{
    Seed,
    mines::{
        Clues::{self, Double, Liar, Plain},
        Deduction,
        Grid::{self, Cross, Hex, Knight, Square},
        Layout, Options, Pattern, Reason, WantedGrade, design,
        levels::{CHAPTER_LENGTH, Level},
    },
};
use shapes::Shape;

const CANDIDATES: u64 = 300;
/// A longer chain is more than a person can hold in their head.
const LONGEST_CHAIN: usize = 4;

/// A grid, its clues, and whether it has blanks and totals.
type Rules = (Grid, Clues, bool, bool);

const CHAPTERS: [Rules; 8] = [
    (Square, Plain, false, false),
    (Hex, Plain, false, false),
    (Square, Plain, true, false),
    (Square, Plain, false, true),
    (Cross, Plain, false, false),
    (Knight, Plain, false, false),
    (Square, Double, false, false),
    (Square, Liar, false, false),
];

const MIXTURES: [Rules; CHAPTER_LENGTH] = [
    (Hex, Plain, true, false),
    (Cross, Plain, true, true),
    (Cross, Double, false, false),
    (Knight, Plain, false, true),
    (Hex, Liar, false, false),
    (Square, Double, true, true),
    (Cross, Liar, false, true),
    (Knight, Plain, true, true),
    (Hex, Liar, true, true),
];

fn main() {
    let mut lines = Vec::new();
    for chapter in 0..=CHAPTERS.len() {
        let mut difficulty = 0;
        for place in 0..CHAPTER_LENGTH {
            let level = choose(chapter, place, difficulty);
            difficulty = level.difficulty;
            lines.push(serde_json::to_string(&level).expect("a level is JSON"));
        }
    }
    println!("[\n{}\n]", lines.join(",\n"));
}

/// The further on in its chapter, the harder among its candidates. It is harder than the level before.
fn choose(chapter: usize, place: usize, before: usize) -> Level {
    let (grid, clues, blanks, totals) = CHAPTERS.get(chapter).copied().unwrap_or(MIXTURES[place]);
    let Shape { size, cells } =
        if grid == Hex { Shape::of_hexagons(place) } else { Shape::drawn(chapter, place) };
    let grade = match place {
        0 | 1 => WantedGrade::Easy,
        2..=6 => WantedGrade::Tricky,
        _ => WantedGrade::Hard,
    };
    let mines = cells.iter().filter(|&&it| it).count() * (19 + place) / 100;
    let number = chapter * CHAPTER_LENGTH + place + 1;
    let board = Options { no_guess: true, grade, ..Options::classic(size.rows, size.cols, mines) };
    let options = Options { grid, clues, blanks, totals, level: Some(number), ..board };

    let candidate = |seed| {
        let layout = design(&options, &cells, Seed(1000 * number as u64 + seed))?;
        let steps = layout.walk_through()?;
        let is_followable = |step: &Deduction| step.numbers.len() <= LONGEST_CHAIN;
        let suits = steps.iter().all(is_followable) && needs_its_idea(&options, &layout, &steps);
        suits.then(|| (cost(&steps), layout.pack()))
    };
    let mut found =
        Vec::from_iter((0..CANDIDATES).filter_map(candidate).filter(|it| it.0 > before));
    found.sort();
    let share = [10, 60, 10, 25, 45, 45, 65, 60, 92][place];
    let (difficulty, packed) = found.get(found.len() * share / 100).expect("a candidate").clone();
    eprintln!("level {number}: {difficulty}, from {} candidates", found.len());
    Level { options, difficulty, plan: packed.split('/').map(String::from).collect() }
}

fn cost(steps: &[Deduction]) -> usize {
    let cost = |step: &Deduction| match step.pattern {
        Pattern::OneNumber => 1,
        Pattern::Chain | Pattern::Count => 10 * step.numbers.len().max(1),
        _ => 8,
    };
    steps.iter().map(cost).sum()
}

/// A grid and a liar change every number. The other ideas could be there for show.
fn needs_its_idea(options: &Options, layout: &Layout, steps: &[Deduction]) -> bool {
    let without = |symbol, other| {
        Layout::unpack(options, &layout.pack().replace(symbol, other))
            .and_then(|it| it.walk_through())
    };
    let is_about_weight = |step: &&Deduction| matches!(step.reason, Reason::Weighed { need: 1 });
    let is_easier = |easier: Vec<Deduction>| {
        let numbers =
            |steps: &[Deduction]| Vec::from_iter(steps.iter().map(|it| it.numbers.clone()));
        cost(&easier) <= cost(steps) && numbers(&easier) != numbers(steps)
    };
    (!options.totals || without('t', "-").is_none())
        && (!options.blanks || without('b', "n").is_some_and(is_easier))
        && (options.clues != Double || steps.iter().filter(is_about_weight).count() >= 2)
}
