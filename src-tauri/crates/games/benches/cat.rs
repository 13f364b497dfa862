//! The cat solver's speed, reach and memory, on one core.

#[path = "support/times.rs"]
mod times;

use ninelives_games::{
    Game, GameSoFar, Outcome, Random, RuleError, Seed, Size,
    cat::{
        Action, Answer, Budget, Cat, Finish, Grid, Mind, Options, Par, Position, Question, Solver,
    },
};
use times::{Times, print_peak_memory};

const MASTER: Options = Options {
    grid: Grid::Hex,
    size: 9,
    walls: 8,
    cat: Mind::Perfect,
    finish: Finish::Enclose,
    limit: None,
    level: None,
    players: None,
};

/// A hex board, fair or not.
fn scatter(side: usize, walls: usize, seed: u64) -> Result<Position, RuleError> {
    let size = Size::new(side, side);
    let cat = size.index(size.middle());
    let mut cells: Vec<usize> = (0..size.area()).filter(|&cell| cell != cat).collect();
    let walls = Random::new(Seed(seed)).choose(&mut cells, walls);
    let symbol = |cell| match cell {
        _ if cell == cat => 'C',
        _ if walls.contains(&cell) => '#',
        _ => '.',
    };
    Position::read(Grid::Hex, &size.draw(symbol))
}

fn verdicts(side: usize, count: u64, budget: Budget) -> Result<(), RuleError> {
    let (mut times, mut won, mut unknown) = (Times::default(), 0, 0);
    for seed in 0..count {
        let position = scatter(side, 8, seed)?;
        let wins = times.of(|| Solver::new(Mind::Perfect, budget).wins(&position));
        won += usize::from(wins == Some(true));
        unknown += usize::from(wins.is_none());
    }
    times.print(&format!("verdict, hex {side}, {budget:?} ({won} won, {unknown} unknown)"));
    Ok(())
}

fn pars(mind: Mind, walls: usize, count: u64) -> Result<(), RuleError> {
    let (mut low, mut high, mut unknown) = (Times::default(), 0, 0);
    for seed in 0..count {
        let position = scatter(9, walls, seed)?;
        let mut time = Times::default();
        match time.of(|| Solver::new(mind, Budget(1_500_000)).par(&position)) {
            Par::Exactly(..=9) => low.0.extend(time.0),
            Par::Exactly(_) | Par::Never => high += 1,
            Par::Unknown => unknown += 1,
        }
    }
    low.print(&format!(
        "par up to 9, hex 9, {walls} walls, {mind:?} ({high} more, {unknown} unknown)"
    ));
    Ok(())
}

/// As the app works it out beside a game.
fn pars_of_deals(count: u64) -> Result<(), RuleError> {
    for preset in Cat::presets().into_iter().filter(|it| it.options.cat != Mind::Perfect) {
        let (mut times, mut pars) = (Times::default(), Vec::new());
        for seed in 0..count {
            let deal = Cat::deal(&preset.options, Seed(seed))?;
            let mut solver = Solver::new(preset.options.cat, Budget::BACKGROUND);
            if let Par::Exactly(par) = times.of(|| solver.par(&deal)) {
                pars.push(par);
            }
        }
        let (total, highest) = (times.0.iter().sum::<f64>(), pars.iter().max().unwrap_or(&0));
        let facts = format!("{} found, up to {highest}; {total:.0} ms in all", pars.len());
        times.print(&format!("par of a deal, {} ({facts})", preset.id));
    }
    Ok(())
}

fn deals() {
    let refused = [
        ("square8", Options { grid: Grid::Square8, ..MASTER }),
        ("square8, routes", Options { grid: Grid::Square8, cat: Mind::Routes, ..MASTER }),
        ("4 walls, limit 3", Options { walls: 4, limit: Some(3), ..MASTER }),
        ("hex 13, no walls", Options { size: 13, walls: 0, ..MASTER }),
    ];
    let presets = Cat::presets().into_iter().map(|preset| (preset.id, preset.options, 50));
    for (name, options, count) in presets.chain(refused.map(|(name, options)| (name, options, 1))) {
        let mut times = Times::default();
        let dealt = (0..count).filter(|&seed| times.of(|| Cat::deal(&options, Seed(seed))).is_ok());
        let name = format!("deal, {name} ({} dealt)", dealt.count());
        times.print(&name);
    }
}

fn hints_alone(count: u64) -> Result<(), RuleError> {
    let (mut hints, mut replies, mut won) = (Times::default(), Times::default(), 0);
    for seed in (0..count).map(Seed) {
        let start = Cat::start(&MASTER, &Cat::deal(&MASTER, seed)?, seed)?;
        let mut game = GameSoFar::<Cat>::new(start);
        while Cat::outcome(&game.now).is_none()
            && let Answer::Hint { wall, .. } = hints.of(|| Cat::advise(&game, Question::Hint))?
            && let Some(turn) = replies.of(|| Cat::decide(&mut game.now, Action::Wall(wall)))?
        {
            Cat::apply(&mut game.now, &turn)?;
            game.moves.push(turn);
        }
        won += usize::from(Cat::outcome(&game.now) == Some(Outcome::Won));
    }
    println!("hints alone win {won} of {count} Master deals");
    hints.print("hint, Master");
    replies.print("reply, Master");
    Ok(())
}

fn replies_on_the_largest_board() -> Result<(), RuleError> {
    let mut times = Times::default();
    for seed in 0..20 {
        let position = scatter(13, 8, seed)?;
        times.of(|| Mind::Perfect.reply(&position));
    }
    times.print("reply, hex 13");
    Ok(())
}

fn main() -> Result<(), RuleError> {
    verdicts(9, 1000, Budget::THOROUGH)?;
    verdicts(11, 1000, Budget::THOROUGH)?;
    verdicts(13, 200, Budget::QUICK)?;
    pars(Mind::Perfect, 18, 30)?;
    pars(Mind::Shortest, 8, 30)?;
    pars_of_deals(100)?;
    deals();
    replies_on_the_largest_board()?;
    hints_alone(200)?;
    print_peak_memory();
    Ok(())
}
