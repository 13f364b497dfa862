use std::collections::BTreeSet;

use ninelives_games::{
    Cell, Field, Game, Outcome, Random, RuleError, Seed,
    snake::{
        Action, Crash,
        Heading::{self, Down, Left, Right, Up},
        Maze, Options, Snake, Speed, View,
    },
};

use crate::{
    snake::{fill, go, is_wall, ready_for, small, step},
    table::{Table, coin, pick, preset},
};

fn floor(options: &Options) -> BTreeSet<Cell> {
    let cells = (0..options.size().area()).map(|index| options.size().cell(index));
    cells.filter(|&cell| !is_wall(options, cell)).collect()
}

fn mazes() -> Vec<Options> {
    (1..=12).map(|number| preset::<Snake>(&format!("maze-{number}"))).collect()
}

fn with_map(map: &str) -> Options {
    let map = map.split(' ').map(String::from).collect();
    Options { maze: Some(Maze { number: 1, map, target: 1 }), ..small(4) }
}

/// A small board in any mix of modes, with walls anywhere but in the snake's row.
fn any_options(random: &mut Random) -> Options {
    let [rows, cols, length] = [4, 4, 1].map(|least| least + random.below(3));
    let [wrap, solid_tail, feast, peaceful, walled] = [(); 5].map(|()| coin(random));
    let mut symbol = |row| if row != rows / 2 && random.below(6) == 0 { '#' } else { '.' };
    let map = (0..rows).map(|row| (0..cols).map(|_| symbol(row)).collect()).collect();
    let maze = walled.then_some(Maze { number: 1, map, target: 1 });
    Options { rows, cols, length, wrap, solid_tail, feast, peaceful, maze, ..small(4) }
}

/// What a key and a tick do to a view, but for where new apples fall. `neck` is the way back.
fn after(options: &Options, before: &View, neck: Heading, key: Heading) -> View {
    let is_legal = |way| before.body.len() == 1 || way != neck;
    let is_free = |way| is_legal(way) && step(options, before, way).is_ok();
    let mut view = before.clone();
    if before.blocked.is_some() && !is_free(key) {
        return view;
    }
    view.heading = if is_legal(key) { key } else { before.heading };
    (view.ticks, view.blocked) = (before.ticks + 1, None);
    match step(options, before, view.heading) {
        Ok(body) => view.body = body,
        Err(hit) if options.peaceful && Heading::ALL.into_iter().any(is_free) => {
            view.blocked = Some(hit);
        }
        Err(hit) => view.crash = Some(hit),
    }
    view.apples.retain(|&apple| apple != view.body[0]);
    view.eaten = view.body.len() - options.length;
    view.points = view.eaten * 10;
    view
}

#[test]
fn every_mix_of_modes_goes_as_in_the_plain_version_and_replays_from_its_record() {
    let (mut stops, mut trapped, mut won) = (0, 0, 0);
    for seed in 0..600 {
        let random = &mut Random::new(Seed(seed));
        let options = any_options(random);
        let (mut table, mut neck) = (Table::<Snake>::deal(&options, seed), Left);
        let floor = floor(&options);
        for _ in 0..400 {
            let (before, None) = (table.view(), table.outcome()) else { break };
            let mut keys = [(); 4].map(|()| pick(random, &Heading::ALL)).into_iter();
            let key = keys.find(|&key| step(&options, &before, key).is_ok()).unwrap_or(Up);
            go(&mut table, key);
            let before = ready_for(&before, key);
            if before.ticks == 0 {
                neck = before.heading.opposite();
            }

            let (view, expected) = (table.view(), after(&options, &before, neck, key));
            assert!(view.apples.starts_with(&expected.apples), "seed {seed}");
            let View { tick_ms, meals, run, has_dodged, .. } = view;
            let expected =
                View { apples: view.apples.clone(), tick_ms, meals, run, has_dodged, ..expected };
            assert_eq!(format!("{view:?}"), format!("{expected:?}"), "seed {seed}");

            let empty: BTreeSet<_> = floor.iter().filter(|at| !view.body.contains(at)).collect();
            let apples = BTreeSet::from_iter(&view.apples);
            let count = empty.len().min(if options.feast { 2 } else { 1 });
            assert_eq!((apples.len(), view.apples.len()), (count, count), "seed {seed}");
            assert!(apples.is_subset(&empty), "seed {seed}");
            assert_eq!(table.outcome() == Some(Outcome::Won), empty.is_empty(), "seed {seed}");
            if view.body != before.body {
                neck = view.heading.opposite();
            }
            stops += usize::from(view.blocked.is_some());
        }
        trapped += usize::from(options.peaceful && table.outcome() == Some(Outcome::Lost));
        won += usize::from(table.outcome() == Some(Outcome::Won));

        let mut replay = Table::<Snake>::deal(&options, seed);
        table.moves.iter().for_each(|run| replay.play(&run.to_string()).unwrap());
        assert_eq!(format!("{:?}", replay.view()), format!("{:?}", table.view()));
    }
    assert!(stops > 100 && trapped > 100 && won > 0, "{stops} {trapped} {won}");
}

#[test]
fn a_snake_that_turned_into_a_wall_may_turn_right_round_but_not_into_its_neck() {
    let options = Options { peaceful: true, length: 3, ..with_map(".... ..#. .... ....") };
    let mut table = Table::<Snake>::deal(&options, 0);
    for key in [Up, Left, Up] {
        go(&mut table, key);
        assert_eq!((table.view().blocked, table.view().ticks), (Some(Crash::Wall), 1));
    }
    assert!(table.play("U").is_err() && table.play("L").is_err());
    go(&mut table, Down);
    assert_eq!((table.view().blocked, table.view().body[0]), (None, Cell::new(3, 2)));
}

#[test]
fn a_feast_grows_with_the_board_and_can_be_eaten_to_the_last_apple() {
    let feast = |side| Options { feast: true, ..small(side) };
    let apples = |side| Table::<Snake>::deal(&feast(side), 0).view().apples.len();
    assert_eq!([4, 10, 20, 30].map(apples), [2, 4, 10, 20]);
    let mut table = Table::<Snake>::deal(&feast(10), 0);
    fill(&mut table, &feast(10));
    assert_eq!((table.outcome(), table.view().eaten), (Some(Outcome::Won), 99));
}

/// Then any two cells lie on a loop, so a snake can enter each and leave it by another side.
#[test]
fn every_maze_stays_connected_without_any_one_cell() {
    for (options, number) in mazes().iter().zip(1..) {
        let floor = floor(options);
        for blocked in &floor {
            let mut unseen = floor.clone();
            unseen.remove(blocked);
            let mut open = Vec::from_iter(unseen.pop_first());
            while let Some(cell) = open.pop() {
                let near = Heading::ALL.into_iter().filter_map(|way| options.ahead(cell, way));
                open.extend(near.filter(|near| unseen.remove(near)));
            }
            assert!(unseen.is_empty(), "maze {number} hangs on {blocked}");
        }
    }
}

#[test]
fn every_maze_starts_with_a_clear_run_and_no_gap_in_an_edge_leads_into_a_wall() {
    for (options, number) in mazes().iter().zip(1..) {
        let mut table = Table::<Snake>::deal(options, 0);
        table.play("R7").unwrap();
        assert_eq!(table.outcome(), None, "maze {number}");
        let (last_row, last_col) = (options.rows - 1, options.cols - 1);
        let wall = |row, col| is_wall(options, Cell::new(row, col));
        assert!((0..options.rows).all(|row| wall(row, 0) == wall(row, last_col)), "maze {number}");
        assert!((0..options.cols).all(|col| wall(0, col) == wall(last_row, col)), "maze {number}");
    }
}

#[test]
fn a_map_that_does_not_fit_the_board_or_the_snake_is_refused() {
    let refusal = |map| Snake::start(&with_map(map), &(), Seed(0)).unwrap_err();
    let rows = RuleError::OutOfRange { field: Field::ROWS, min: 3, max: 3, value: 4 };
    assert_eq!(refusal(".... .... ...."), rows);
    assert!(matches!(refusal("... ... ... ..."), RuleError::OutOfRange { max: 3, .. }));
    assert!(matches!(refusal(".... ... .... ...."), RuleError::RaggedRow { row: 1, .. }));
    assert!(matches!(refusal("x... .... .... ...."), RuleError::UnknownSymbol { symbol: 'x', .. }));
    assert!(matches!(refusal(".... .... ..#. ...."), RuleError::UnknownSymbol { symbol: '#', .. }));
}

#[test]
fn the_steady_speeds_do_not_rise() {
    for (speed, tick_ms) in [(Speed::Slow, 200), (Speed::Medium, 135), (Speed::Fast, 90)] {
        let options = Options { speed, ..small(4) };
        let views = fill(&mut Table::deal(&options, 0), &options);
        assert!(views.iter().all(|view| view.tick_ms == tick_ms && view.points == view.eaten * 10));
    }
}

#[test]
fn a_turn_on_the_tick_that_wraps_stays_on_the_board() {
    let mut table = Table::<Snake>::deal(&Options { wrap: true, ..small(4) }, 0);
    let heads: [(usize, usize); 6] = [Right, Down, Right, Down, Left, Up].map(|key| {
        go(&mut table, key);
        table.view().body[0].into()
    });
    assert_eq!(heads, [(2, 3), (3, 3), (3, 0), (0, 0), (0, 3), (3, 3)]);
}

#[test]
fn the_pilot_drops_waiting_turns_and_leaves_when_the_player_moves() {
    let mut table = Table::<Snake>::deal(&small(20), 0);
    table.act(Action::Steer(Up)).unwrap();
    table.act(Action::Steer(Left)).unwrap();
    table.act(Action::Fly).unwrap();
    let flown = table.view();
    assert!(flown.pilot.is_some());
    table.act(Action::Tick).unwrap();
    assert_eq!((table.view().heading, table.view().pilot.is_none()), (flown.heading, true));
}

#[test]
fn the_pilot_can_take_over_in_any_mode_and_only_makes_legal_moves() {
    for seed in 0..300 {
        let random = &mut Random::new(Seed(seed));
        let mut table = Table::<Snake>::deal(&any_options(random), seed);
        for _ in 0..100 {
            let (before, None) = (table.view(), table.outcome()) else { break };
            if random.below(4) == 0 {
                go(&mut table, pick(random, &Heading::ALL));
            } else {
                table.act(Action::Fly).unwrap();
                assert_eq!(table.view().ticks, before.ticks + 1, "seed {seed}");
            }
        }
    }
}
