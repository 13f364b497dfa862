//! Every combination of twists, checked from the views alone.

use std::collections::BTreeSet;

use ninelives_games::{
    Cell, Game, Outcome, Seed,
    snake::{Action, Contest, Driver, Heading, Move, Options, Snake, Twist, View},
};

fn combinations() -> impl Iterator<Item = Options> {
    let classic = Snake::presets().swap_remove(0).options;
    (1..64).map(move |bits| {
        let twists =
            Twist::ALL.into_iter().zip(0..).filter(|it| bits >> it.1 & 1 == 1).map(|it| it.0);
        Options { rows: 12, cols: 10, twists: twists.collect(), ..classic.clone() }
    })
}

/// The views of a game, which must replay alike from its moves.
fn views(options: &Options, seed: u64, action: Action, ticks: usize) -> Vec<View> {
    let [mut state, mut replayed] =
        [(); 2].map(|()| Snake::start(options, &(), Seed(seed)).unwrap());
    let mut views = vec![Snake::view(&state)];
    while views.len() <= ticks && Snake::outcome(&state).is_none() {
        let played = Snake::decide(&mut state, action).unwrap().unwrap();
        Snake::apply(&mut state, &played).unwrap();
        Snake::apply(&mut replayed, &played.to_string().parse::<Move>().unwrap()).unwrap();
        views.push(Snake::view(&state));
    }
    let shown = |state| serde_json::to_string(&View { pilot: None, ..Snake::view(state) }).unwrap();
    assert_eq!(shown(&state), shown(&replayed));
    views
}

fn around(options: &Options, cell: Cell) -> impl Iterator<Item = Cell> {
    Heading::ALL.into_iter().filter_map(move |way| options.ahead(cell, way))
}

fn living(view: &View) -> Vec<(&[Cell], Heading)> {
    let rivals = view.rivals.iter().map(|it| (&it.body[..], it.heading, it.crash));
    let all = rivals.chain([(&view.body[..], view.heading, view.crash)]);
    all.filter(|it| it.2.is_none()).map(|it| (it.0, it.1)).collect()
}

fn assert_fair(options: &Options, before: &View, view: &View) {
    let [was, items] = [before, view].map(|it| it.items.clone().unwrap());
    let harms = items.bricks.iter().chain(&items.toadstools);
    for harm in harms.filter(|it| !was.bricks.contains(it) && !was.toadstools.contains(it)) {
        for (body, heading) in living(view) {
            let mut near = BTreeSet::from([body[0]]);
            (0..3).for_each(|_| {
                near = near.iter().flat_map(|&it| around(options, it).chain([it])).collect()
            });
            let line =
                std::iter::successors(Some(body[0]), |&it| options.ahead(it, heading)).take(6);
            assert!(!near.contains(harm) && !Vec::from_iter(line).contains(harm));
        }
    }
    let mut taken = BTreeSet::from_iter(living(view).into_iter().flat_map(|it| it.0).copied());
    let loose = [&view.apples[..], &items.bricks, &items.toadstools, &Vec::from_iter(items.keys())]
        .concat();
    assert!(loose.into_iter().all(|it| taken.insert(it)), "each lies on a free cell");
    assert!(view.crash.is_some() || view.apples.len() + items.locks.len() > 0);
    if items.bricks.len() > was.bricks.len() && view.portals.is_empty() {
        let open = |cell| around(options, cell).filter(|it| !items.bricks.contains(it));
        let (mut reached, mut queue) = (BTreeSet::new(), vec![view.body[0]]);
        while let Some(cell) = queue.pop() {
            assert!(open(cell).count() >= 2, "a dead end");
            queue.extend(open(cell).filter(|&it| reached.insert(it)));
        }
        assert_eq!(reached.len() + items.bricks.len(), options.size().area());
    }
}

#[test]
fn every_combination_is_fair_and_the_pilot_eats_and_promises_nothing() {
    for (options, seed) in combinations().zip(0..) {
        let options = Options { wrap: seed % 3 == 0, feast: seed % 4 == 1, ..options };
        let views = views(&options, seed, Action::Fly, 700);
        views.windows(2).for_each(|pair| assert_fair(&options, &pair[0], &pair[1]));
        assert!(views[views.len() - 1].meals >= 12, "{options:?}");
        assert!(views.iter().all(|it| it.pilot.as_ref().is_none_or(|pilot| !pilot.sure)));
    }
}

#[test]
fn every_combination_is_fair_to_rivals_among_portals() {
    let mut eaten = 0;
    for (options, seed) in combinations().zip(0..) {
        let contest = Some(Contest::new(vec![Driver::Hard, Driver::Medium, Driver::Hard]));
        let options = Options {
            rows: 16,
            cols: 16,
            portals: seed % 2 == 0,
            wrap: seed % 3 == 0,
            contest,
            ..options
        };
        let views = views(&options, seed, Action::Tick, 200);
        views.windows(2).for_each(|pair| assert_fair(&options, &pair[0], &pair[1]));
        eaten += views[views.len() - 1].meals;
    }
    assert!(eaten > 63 * 4, "{eaten}");
}

fn alone(twist: Twist) -> Vec<View> {
    views(
        &combinations().find(|it| it.twists == BTreeSet::from([twist])).unwrap(),
        1,
        Action::Fly,
        400,
    )
}

fn meals(views: &[View]) -> Vec<&[View]> {
    let meals = Vec::from_iter(views.windows(3).filter(|it| it[1].meals > it[0].meals));
    assert!(meals.len() > 10);
    meals
}

#[test]
fn a_flip_swaps_the_ends_and_waits_a_tick() {
    for three in meals(&alone(Twist::Flip)) {
        assert!(three[1].body.iter().rev().skip(1).eq(&three[0].body));
        assert_eq!(three[2].body, three[1].body);
    }
}

#[test]
fn every_second_apple_leaves_a_brick_and_each_moves_the_toadstool() {
    for three in meals(&alone(Twist::Bricks)) {
        assert_eq!(three[1].items.as_ref().unwrap().bricks.len(), three[1].meals / 2);
    }
    for three in meals(&alone(Twist::Toadstools)) {
        let [was, is] = [0, 1].map(|it| three[it].items.clone().unwrap().toadstools);
        assert!(is.len() == 1 && was != is);
    }
}

#[test]
fn a_toadstool_costs_three_cells_and_their_points() {
    let options =
        combinations().find(|it| it.twists == BTreeSet::from([Twist::Toadstools])).unwrap();
    let mut eaten = 0;
    for seed in 0..10 {
        let mut state = Snake::start(&options, &(), Seed(seed)).unwrap();
        while Snake::outcome(&state).is_none() && Snake::view(&state).ticks < 300 {
            let before = Snake::view(&state);
            let is_bad = |&way: &Heading| {
                before
                    .items
                    .as_ref()
                    .unwrap()
                    .toadstools
                    .first()
                    .is_some_and(|&it| options.ahead(before.body[0], way) == Some(it))
            };
            let bad = Heading::ALL.into_iter().find(is_bad);
            bad.into_iter().for_each(|way| drop(Snake::decide(&mut state, Action::Steer(way))));
            let played = Snake::decide(&mut state, bad.map_or(Action::Fly, |_| Action::Tick));
            Snake::apply(&mut state, &played.unwrap().unwrap()).unwrap();
            if bad.is_some() {
                let view = Snake::view(&state);
                assert_eq!(
                    (view.body.len(), view.points),
                    ((before.body.len() - 3).max(3), before.points.saturating_sub(30))
                );
                assert_ne!(Snake::outcome(&state), Some(Outcome::Lost));
                eaten += 1;
            }
        }
    }
    assert!(eaten > 10);
}

#[test]
fn a_mouse_runs_away_every_third_tick() {
    let (views, mut runs) = (alone(Twist::Mice), 0);
    for pair in
        views.windows(2).filter(|it| it[0].meals == it[1].meals && it[0].apples != it[1].apples)
    {
        let away = |it: &View| {
            it.apples[0].row.abs_diff(pair[1].body[0].row)
                + it.apples[0].col.abs_diff(pair[1].body[0].col)
        };
        assert_eq!((pair[1].ticks % 3, away(&pair[1])), (0, away(&pair[0]) + 1));
        runs += 1;
    }
    assert!(runs > 20);
}

#[test]
fn an_apple_can_be_eaten_only_once_its_key_is_fetched() {
    let views = alone(Twist::Keys);
    assert!(meals(&views).iter().all(|three| three[1].apples.is_empty()));
    for pair in views.windows(2) {
        let keys = pair
            .iter()
            .map(|it| Vec::from_iter(it.items.as_ref().unwrap().keys()))
            .collect::<Vec<_>>();
        assert!(keys[0].is_empty() || keys[1] == keys[0] || keys[0] == [pair[1].body[0]]);
        assert!(keys[1].is_empty() || pair[1].apples.is_empty());
    }
}

#[test]
fn a_golden_apple_is_worth_five_and_lasts_long_enough() {
    let (views, mut golden) = (alone(Twist::Golden), 0);
    for pair in views.windows(2) {
        let Some(it) = pair[0].items.as_ref().unwrap().golden else { continue };
        let (head, is_eaten) = (pair[0].body[0], pair[1].body[0] == it.cell);
        assert!(
            it.left < it.lasts
                || it.left >= head.row.abs_diff(it.cell.row) + head.col.abs_diff(it.cell.col)
        );
        assert_eq!(pair[1].points - pair[0].points == 50, is_eaten);
        golden += usize::from(is_eaten);
    }
    assert!(golden > 2);
}
