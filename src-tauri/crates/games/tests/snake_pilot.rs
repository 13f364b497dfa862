//! The Snake pilot, flown through the game's own rules.
#![cfg(test)]

use std::collections::VecDeque;

use ninelives_games::{
    Cell, Game, Outcome, Random, Seed,
    snake::{Action, Heading, Options, Snake, State, View},
};

fn preset(id: &str) -> Options {
    Snake::presets().into_iter().find(|preset| preset.id == id).unwrap().options
}

fn open(rows: usize, cols: usize) -> Options {
    Options { rows, cols, ..preset("classic") }
}

fn start(options: &Options, seed: u64) -> State {
    Snake::start(options, &(), Seed(seed)).unwrap()
}

fn act(state: &mut State, action: Action) {
    if let Some(run) = Snake::decide(state, action).unwrap() {
        Snake::apply(state, &run).unwrap();
    }
}

fn fly(state: &mut State) -> View {
    act(state, Action::Fly);
    Snake::view(state)
}

/// Flies one step and says whether the pilot is sure. If it is, it must fill the board.
fn keeps_any_promise(options: &Options, mut state: State) -> bool {
    let sure = fly(&mut state).pilot.unwrap().sure;
    if sure {
        for _ in 0..2 * options.size().area().pow(2) {
            if Snake::outcome(&state).is_some() {
                break;
            }
            act(&mut state, Action::Fly);
        }
        assert_eq!(Snake::outcome(&state), Some(Outcome::Won), "{options:?}");
        assert!(Snake::view(&state).pilot.unwrap().sure);
    }
    sure
}

#[test]
fn it_fills_every_small_board_that_has_a_tour_or_a_fork() {
    let mut seeds = 0..;
    for (rows, cols) in (4..=9).flat_map(|rows| (4..=9).map(move |cols| (rows, cols))) {
        for (wrap, solid_tail) in [(false, false), (false, true), (true, false), (true, true)] {
            for length in 1..=cols / 2 + 1 {
                let options = Options { length, wrap, solid_tail, ..open(rows, cols) };
                for seed in seeds.by_ref().take(4) {
                    let sure = keeps_any_promise(&options, start(&options, seed));
                    assert_eq!(sure, rows * cols % 2 == 0 || wrap || !solid_tail, "{options:?}");
                }
            }
        }
    }
}

#[test]
fn it_fills_the_presets_and_the_extreme_boards() {
    let presets = ["classic", "relaxed", "tall-fast"].map(preset);
    let extremes = [(40, 40), (39, 39), (4, 40), (40, 5)].map(|(rows, cols)| open(rows, cols));
    for options in presets.iter().chain(&extremes) {
        assert!(keeps_any_promise(options, start(options, 1)), "{options:?}");
    }
}

#[test]
fn it_beats_the_known_record_on_a_few_seeds() {
    let options = Options { length: 1, solid_tail: true, ..open(30, 30) };
    let steps = |seed| {
        let mut state = start(&options, seed);
        while Snake::outcome(&state).is_none() {
            act(&mut state, Action::Fly);
        }
        assert_eq!(Snake::outcome(&state), Some(Outcome::Won));
        Snake::view(&state).ticks
    };
    assert!((0..3).map(steps).sum::<u32>() < 3 * 47_359);
}

#[test]
fn a_promise_made_on_taking_over_is_kept() {
    let mut answers = Vec::new();
    for seed in 0..2000 {
        let mut random = Random::new(Seed(seed));
        let size = open(4 + random.below(4), 4 + random.below(4));
        let options = Options { wrap: seed % 2 == 0, solid_tail: seed % 3 == 0, ..size };
        let mut state = start(&options, seed);
        let mut actions = vec![Action::Fly; random.below(30)];
        for _ in 0..=random.below(6) {
            actions.extend([Action::Steer(Heading::ALL[random.below(4)]), Action::Tick]);
        }
        for action in actions {
            if Snake::outcome(&state).is_none() {
                act(&mut state, action);
            }
        }
        if Snake::outcome(&state).is_none() {
            answers.push(keeps_any_promise(&options, state));
        }
    }
    assert!(answers.contains(&true) && answers.contains(&false));
}

#[test]
fn it_flies_the_route_that_it_shows_and_that_ends_at_the_apple() {
    for options in [open(8, 8), open(7, 7)] {
        let mut state = start(&options, 5);
        let mut route = VecDeque::new();
        while Snake::outcome(&state).is_none() {
            let apple = Snake::view(&state).apples[0];
            let view = fly(&mut state);
            assert!(route.pop_front().is_none_or(|next: Cell| next == view.body[0]));
            route = view.pilot.unwrap().route.into();
            assert_eq!(route.back().unwrap_or(&view.body[0]), &apple);
        }
    }
}

#[test]
fn games_stay_alike_until_their_apples_differ() {
    for options in [open(4, 4), open(5, 5)] {
        let mut parted_later = 0;
        for seed in 1..1000 {
            let mut games = [start(&options, 0), start(&options, seed)];
            let mut views = games.each_ref().map(Snake::view);
            while views[0].apples == views[1].apples && !views[0].apples.is_empty() {
                views = games.each_mut().map(fly);
                assert_eq!(views[0].body, views[1].body);
            }
            parted_later += usize::from(views[0].eaten > 0);
        }
        assert!(parted_later > 10);
    }
}

#[test]
fn in_mazes_and_feasts_it_promises_nothing_but_eats_well() {
    let mazes = Snake::presets().into_iter().map(|preset| preset.options);
    let mazes = mazes.filter(|options| options.maze.is_some());
    for options in mazes.chain([Options { feast: true, ..open(12, 12) }]) {
        let target = options.maze.as_ref().map_or(50, |maze| maze.target);
        let mut state = start(&options, 1);
        let reached = (0..20_000).any(|_| {
            let view = fly(&mut state);
            assert!(view.crash.is_none() && !view.pilot.unwrap().sure, "{options:?}");
            view.eaten >= target
        });
        assert!(reached, "{options:?}");
    }
}
