use ninelives_games::{
    Cell, Game, Outcome, Random, RuleError, Seed, Size,
    cat::{Action, Cat, Finish, Grid, Mind, Options, Position, Status},
};

use crate::{
    cat_model::Model,
    table::{Table, coin, pick, position},
};

const GRIDS: [Grid; 3] = [Grid::Hex, Grid::Square4, Grid::Square8];
const MINDS: [Mind; 3] = [Mind::Ray, Mind::Shortest, Mind::Routes];

fn random_options(random: &mut Random) -> Options {
    let size = pick(random, &[5, 7, 9, 11, 13]);
    Options {
        level: None,
        players: None,
        grid: pick(random, &GRIDS),
        size,
        walls: random.below(size * size / 2 + 1),
        cat: pick(random, &MINDS),
        finish: pick(random, &[Finish::Enclose, Finish::Capture]),
        limit: coin(random).then(|| 1 + random.below(10)),
    }
}

/// A board with a way out that may be lost from the start, as those in old records are.
fn scatter(options: &Options, random: &mut Random) -> Position {
    let size = Size::new(options.size, options.size);
    let cat = size.index(size.middle());
    let empty = size.draw(|index| if index == cat { 'C' } else { '.' });
    let empty = Position::read(options.grid, &empty).unwrap();
    let mut cells: Vec<_> = (0..size.area()).filter(|&index| index != cat).collect();
    let mut scattered = std::iter::repeat_with(|| {
        let walls = random.choose(&mut cells, options.walls).iter();
        walls.fold(empty.clone(), |position, &wall| position.walled(size.cell(wall)).unwrap())
    });
    scattered.find(|position| !position.is_enclosed()).unwrap()
}

fn status(model: &Model, options: &Options, placed: usize) -> Status {
    if model.is_edge(model.cat) {
        return Status::Escaped;
    }
    let enclosed = model.ways_out(model.cat).is_none();
    let won = match options.finish {
        Finish::Enclose => enclosed,
        Finish::Capture => model.steps(model.cat).is_empty(),
    };
    match (won, options.limit == Some(placed), enclosed) {
        (true, _, _) => Status::Trapped,
        (_, true, _) => Status::OutOfWalls,
        (_, _, true) => Status::Enclosed,
        _ => Status::Roaming,
    }
}

#[test]
fn every_cat_steps_as_the_plain_version_does_on_boards_of_every_shape() {
    let mut random = Random::new(Seed(1));
    for _ in 0..2000 {
        let size = Size::new(3 + random.below(11), 3 + random.below(11));
        let cat = Cell::new(1 + random.below(size.rows - 2), 1 + random.below(size.cols - 2));
        let density = random.below(75);
        let mut symbols: Vec<char> =
            (0..size.area()).map(|_| if random.below(100) < density { '#' } else { '.' }).collect();
        symbols[size.index(cat)] = 'C';
        let (grid, board) = (pick(&mut random, &GRIDS), size.draw(|index| symbols[index]));
        let (position, model) = (Position::read(grid, &board).unwrap(), Model::new(grid, &board));

        assert_eq!(position.board(), board);
        assert_eq!(position.is_enclosed(), model.ways_out(cat).is_none(), "{grid:?} {board:?}");
        assert_eq!(position.is_caught(), model.steps(cat).is_empty(), "{grid:?} {board:?}");
        for mind in MINDS {
            assert_eq!(mind.reply(&position), model.reply(mind), "{mind:?} {grid:?} {board:?}");
        }
    }
}

#[test]
fn whole_games_go_as_in_the_plain_version() {
    let mut seen = Vec::new();
    for seed in 0..600 {
        let random = &mut Random::new(Seed(seed));
        let options = random_options(random);
        let mut table = Table::<Cat>::start(&options, &scatter(&options, random), seed);
        let mut model = Model::new(options.grid, &table.view().board);
        let mut placed = Vec::new();
        while table.outcome().is_none() {
            let anywhere = Cell::new(random.below(options.size), random.below(options.size));
            let wall = if coin(random) { anywhere } else { model.reply(options.cat).unwrap() };
            let result = table.act(Action::Wall(wall));
            if wall == model.cat || !model.is_free(wall) {
                assert_eq!(result, Err(RuleError::NoEffect { cell: wall }));
            } else {
                model.walls[wall.row][wall.col] = true;
                placed.push(wall);
                if let Status::Roaming | Status::Enclosed = status(&model, &options, placed.len()) {
                    model.cat = model.reply(options.cat).unwrap();
                }
            }
            let view = table.view();
            assert_eq!((&view.board, view.cat), (&model.board(), model.cat), "seed {seed}");
            assert_eq!(view.status, status(&model, &options, placed.len()), "seed {seed}");
            assert_eq!(view.placed, placed);
            seen.push(view.status);
        }
        let won = table.view().status == Status::Trapped;
        assert_eq!(table.outcome(), Some(if won { Outcome::Won } else { Outcome::Lost }));
        assert_eq!(Cat::score(&table.state, 0), won.then_some(placed.len() as u64));
    }
    for status in [Status::Enclosed, Status::Trapped, Status::Escaped, Status::OutOfWalls] {
        assert!(seen.contains(&status), "no game reached {status:?}");
    }
}

#[test]
fn a_deal_has_its_walls_and_a_cat_in_the_middle_with_a_way_out() {
    for seed in 0..200 {
        let options = random_options(&mut Random::new(Seed(seed)));
        // Enough walls for a fair deal on every grid.
        let walls = options.walls.max(options.size * options.size * 2 / 5);
        let options = Options { walls, limit: None, ..options };
        let deal = Cat::deal(&options, Seed(seed)).unwrap();
        let model = Model::new(options.grid, &deal.board());
        assert_eq!(model.cat, Cell::new(options.size / 2, options.size / 2));
        assert_eq!(deal.board().concat().matches('#').count(), options.walls);
        assert!(model.ways_out(model.cat).is_some(), "seed {seed}");
        let stored = serde_json::to_string(&deal).unwrap();
        assert_eq!(serde_json::from_str::<Position>(&stored).unwrap(), deal);
    }
}

#[test]
fn the_ray_cat_takes_the_shortest_clear_line() {
    // Left is clear in 3; upper right and lower right in 4; lower left meets a wall at 3; upper left
    // and right are walled.
    let rows =
        "......... ......... ......... ..#...... ...C#.... ......... ......... .#....... .........";
    let mut position = position(Grid::Hex, rows).unwrap();
    for best in [(4, 2), (3, 3), (5, 3), (5, 2)].map(Cell::from) {
        assert_eq!(Mind::Ray.reply(&position), Some(best));
        position = position.walled(best).unwrap();
    }
    assert_eq!(Mind::Ray.reply(&position), None);
}

#[test]
fn a_cat_that_has_escaped_takes_no_step() {
    let escaped = position(Grid::Hex, "... .C. ...").unwrap().stepped(Cell::new(1, 0)).unwrap();
    assert_eq!(MINDS.map(|mind| mind.reply(&escaped)), [None; 3]);
}
