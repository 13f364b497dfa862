//! Several snakes and portals, against the rules as they are written down.

use std::collections::BTreeSet;

use ninelives_games::{
    Cell, Game, Outcome, Random, Seed,
    snake::{Action, Contest, Driver, Heading, Move, Options, Snake, View},
};

use crate::table::{Table, coin, pick, preset};

fn contest(drivers: &[Driver], id: &str) -> Options {
    Options { contest: Some(Contest::new(drivers.to_vec())), ..preset::<Snake>(id) }
}

/// Empty for a dead snake.
fn bodies(view: &View) -> Vec<Vec<Cell>> {
    let rivals = view.rivals.iter().map(|it| (&it.body, it.crash));
    let all = [(&view.body, view.crash)].into_iter().chain(rivals);
    all.map(|(body, crash)| if crash.is_none() { body.clone() } else { Vec::new() }).collect()
}

fn ahead(options: &Options, view: &View, from: Cell, heading: Heading) -> Option<Cell> {
    let mut cell = options.ahead(from, heading)?;
    if let Some(ends) = view.portals.iter().find(|ends| ends.contains(&cell)) {
        cell = options.ahead(ends[usize::from(ends[0] == cell)], heading)?;
    }
    let is_wall =
        options.map.as_ref().is_some_and(|map| &map[cell.row][cell.col..=cell.col] == "#");
    (!is_wall && !view.portals.concat().contains(&cell)).then_some(cell)
}

/// The bodies after a tick. Adds to `seen` what came up.
fn model(
    options: &Options,
    view: &View,
    letters: &str,
    seen: &mut BTreeSet<&str>,
) -> Vec<Vec<Cell>> {
    let (before, mut letters) = (bodies(view), letters.chars());
    let mut head = |body: &Vec<Cell>| {
        let (from, letter) = (*body.first()?, letters.next().unwrap());
        ahead(options, view, from, Heading::ALL["URDL".find(letter).unwrap()])
    };
    let heads: Vec<_> = before.iter().map(&mut head).collect();
    let mut rest = before.clone();
    for (body, head) in rest.iter_mut().zip(&heads) {
        if !head.is_some_and(|head| view.apples.contains(&head)) {
            body.pop();
        }
    }
    let moved = |snake: usize| {
        let Some(head) = heads[snake] else { return Vec::new() };
        let mut dies = false;
        for other in (0..before.len()).filter(|&other| !before[other].is_empty()) {
            let swaps = other != snake
                && before[other][0] == head
                && heads[other] == Some(before[snake][0]);
            let meets = other != snake && heads[other] == Some(head);
            let hits = !swaps && rest[other].contains(&head);
            let follows = other != snake && !hits && before[other].last() == Some(&head);
            let jumps = options.ahead(head, Heading::Up).is_some()
                && head.row.abs_diff(before[snake][0].row) > 1
                && !options.wrap;
            let cases = [
                (swaps, "swap"),
                (meets, "meet"),
                (hits, "hit"),
                (follows, "tail"),
                (jumps, "portal"),
            ];
            seen.extend(cases.iter().filter(|it| it.0).map(|it| it.1));
            dies |= hits || ((swaps || meets) && before[other].len() >= before[snake].len());
        }
        if dies { Vec::new() } else { [vec![head], rest[snake].clone()].concat() }
    };
    (0..before.len()).map(moved).collect()
}

#[test]
fn snakes_move_at_once_by_the_written_rules() {
    let (mut random, mut seen) = (Random::new(Seed(5)), BTreeSet::new());
    for seed in 0..1500 {
        let drivers = vec![Driver::Easy; 2 + random.below(3)];
        let board = contest(&drivers, pick(&mut random, &["small-slow", "small-slow", "islands"]));
        let (length, wrap, portals) = (1 + random.below(4), coin(&mut random), coin(&mut random));
        let options = Snake::for_dealing(&Options { length, wrap, portals, ..board });
        let mut table = Table::<Snake>::deal(&options, seed);
        // Rivals alone can circle for ever.
        while table.outcome().is_none() && table.view().ticks < 300 {
            let view = table.view();
            let played =
                Snake::decide(&mut table.state, Action::Tick).unwrap().unwrap().to_string();
            table.play(&played).unwrap();
            let after = table.view();
            let expected = model(&options, &view, &played, &mut seen);
            assert_eq!(bodies(&after), expected, "{seed} {played} {view:?}");
            assert_eq!(after.apples.len(), drivers.len());
            assert!(
                after.apples.iter().all(
                    |it| !expected.concat().contains(it) && !view.portals.concat().contains(it)
                )
            );
            let living: Vec<_> = (0..).zip(&expected).filter(|it| !it.1.is_empty()).collect();
            let outcome = match living[..] {
                [] => Some(Outcome::Draw),
                [(winner, _)] => Some(Outcome::Winner(winner)),
                _ => None,
            };
            assert_eq!(table.outcome(), outcome);
        }
    }
    assert_eq!(seen.len(), 5, "only {seen:?} came up");
}

#[test]
fn both_players_turn_in_the_same_tick_and_a_match_goes_to_three() {
    let mut options = contest(&[Driver::Player; 2], "small-slow");
    for wins in [[1, 0], [2, 0], [3, 0]] {
        let mut table = Table::<Snake>::deal(&options, 1);
        for action in [Action::Steer(Heading::Up), Action::SteerSecond(Heading::Up)] {
            table.act(action).unwrap();
        }
        while table.outcome().is_none() {
            table.act(Action::Tick).unwrap();
        }
        assert_eq!(table.moves, ["UU3".parse::<Move>().unwrap()]);
        let standing = table.view().standing.unwrap();
        assert_eq!((standing.wins, standing.is_decided), (wins, wins[0] == 3));
        options = (Snake::SIDES.unwrap().next_round)(&options, Outcome::Winner(0)).unwrap();
    }
    assert_eq!(options.contest.unwrap().wins, [0, 0]);
}

#[test]
fn a_rival_cannot_see_a_turn_that_waits_or_the_seed() {
    let options = contest(&[Driver::Player, Driver::Hard], "small-slow");
    for seed in 0..20 {
        let mut table = Table::<Snake>::deal(&options, seed);
        while table.outcome().is_none() {
            let rival_goes = |heading| {
                let mut state = table.state.clone();
                Snake::decide(&mut state, Action::Steer(heading)).unwrap();
                Snake::decide(&mut state, Action::Tick).unwrap().unwrap().to_string().pop()
            };
            assert!(Heading::ALL.iter().all(|&it| rival_goes(it) == rival_goes(Heading::Up)));
            table.act(Action::Tick).unwrap();
        }
    }
}

#[test]
fn moves_and_options_that_do_not_fit_a_contest_are_refused() {
    let pair = contest(&[Driver::Player, Driver::Easy], "classic");
    let mut table = Table::<Snake>::deal(&pair, 1);
    assert!(["R", "RLU", "F", "RLURL"].iter().all(|played| table.play(played).is_err()));
    assert!(
        table.act(Action::Fly).is_err() && table.act(Action::SteerSecond(Heading::Up)).is_err()
    );
    let lists: [&[Driver]; 4] = [
        &[Driver::Easy],
        &[Driver::Easy; 5],
        &[Driver::Easy, Driver::Player],
        &[Driver::Player, Driver::Player, Driver::Easy],
    ];
    let others = [Options { rows: 9, ..pair.clone() }, Options { peaceful: true, ..pair }];
    for options in lists.map(|it| contest(it, "classic")).into_iter().chain(others) {
        assert!(Snake::start(&options, &(), Seed(1)).is_err(), "{options:?}");
    }
}

#[test]
fn every_map_and_size_has_room_for_four_snakes_and_portals() {
    for id in ["gates", "islands", "crossing"] {
        assert!(Table::<Snake>::deal(&contest(&[Driver::Easy; 4], id), 1).view().portals.len() > 1);
    }
    for (rows, cols) in (10..=40).flat_map(|rows| (10..=40).map(move |cols| (rows, cols))) {
        let options = Options {
            rows,
            cols,
            length: 4,
            portals: true,
            ..contest(&[Driver::Easy; 4], "classic")
        };
        let cells = bodies(&Table::<Snake>::deal(&options, 1).view()).concat();
        assert_eq!(BTreeSet::from_iter(cells).len(), 16);
        Table::<Snake>::deal(&Options { contest: None, length: cols / 2 + 1, ..options }, 1);
    }
}

#[test]
fn a_spare_life_turns_a_snake_away_from_one_crash() {
    for lives in 0..3 {
        let mut options = contest(&[Driver::Player; 2], "classic");
        options.contest.as_mut().unwrap().spare_lives = [lives, 3];
        let mut state = Snake::start(&options, &(), Seed(1)).unwrap();
        let mut headings = vec![Snake::view(&state).heading];
        while Snake::outcome(&state).is_none() {
            let tick = Snake::decide(&mut state, Action::Tick).unwrap().unwrap();
            Snake::apply(&mut state, &tick).unwrap();
            headings.push(Snake::view(&state).heading);
        }
        headings.dedup();
        assert_eq!(Snake::outcome(&state), Some(Outcome::Winner(1)));
        assert_eq!(
            (headings.len(), Snake::view(&state).standing.unwrap().spare_lives[0]),
            (usize::from(lives) + 1, 0)
        );
    }
}
