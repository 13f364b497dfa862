//! The fields that are not classic, against a slow solver that shares no code with the real one.
#![cfg(test)]

mod deals;
mod hints;
mod levels;
mod odds;
mod slow;

use ninelives_games::{
    Game, GameSoFar, Seed,
    mines::{Action, Counting, Mines, Options},
};

/// Every grid with every kind of clue, with and without blanks and totals.
fn combinations(rows: usize, cols: usize, mines: usize) -> Vec<Options> {
    let board = Options { no_guess: true, ..Options::classic(rows, cols, mines) };
    let extras = [(false, false), (true, false), (false, true), (true, true)];
    let with_extras = |Counting { grid, clues }| {
        extras.map(|(blanks, totals)| Options { grid, clues, blanks, totals, ..board.clone() })
    };
    Counting::all().flat_map(with_extras).filter(|it| !it.is_classic()).collect()
}

fn begin(options: &Options, seed: u64) -> GameSoFar<Mines> {
    let deal = Mines::deal(options, Seed(seed)).unwrap();
    GameSoFar::new(Mines::start(options, &deal, Seed(seed)).unwrap())
}

fn take(game: &mut GameSoFar<Mines>, action: Action) {
    let played = Mines::decide(&mut game.now, action).unwrap().unwrap();
    game.play(played.to_string().parse().unwrap(), 0).unwrap();
}

/// A game after its first dig, which is somewhere else for each seed.
fn dealt(options: &Options, seed: u64) -> GameSoFar<Mines> {
    let (mut game, size) = (begin(options, seed), options.size());
    take(&mut game, Action::Dig(size.cell(seed as usize * 7 % size.area())));
    game
}
