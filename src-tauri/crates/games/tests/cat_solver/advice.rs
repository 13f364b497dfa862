use ninelives_games::{
    Cell, Game, GameSoFar, Outcome, RuleError, Seed,
    cat::{Action, Answer, Budget, Cat, Mind, Move, Options, Position, Question, Solver, Status},
};

use crate::minimax::cells;

pub fn preset(id: &str) -> Options {
    Cat::presets().into_iter().find(|preset| preset.id == id).unwrap().options
}

pub fn dealt(options: &Options, seed: u64) -> GameSoFar<Cat> {
    let start = Cat::start(options, &Cat::deal(options, Seed(seed)).unwrap(), Seed(seed)).unwrap();
    GameSoFar::new(start)
}

fn act(game: &mut GameSoFar<Cat>, action: Action) -> Result<(), RuleError> {
    let turn = Cat::decide(&mut game.now, action)?.unwrap();
    game.moves.push(turn);
    Cat::apply(&mut game.now, &turn)
}

fn ask(game: &GameSoFar<Cat>, question: Question) -> Answer {
    Cat::advise(game, question).unwrap()
}

/// Where a cat ends that walks a route, which must start at its cell.
fn walk(position: &Position, route: &[Cell]) -> Position {
    assert_eq!(route[0], position.cat());
    route[1..].iter().fold(position.clone(), |position, &step| position.stepped(step).unwrap())
}

/// Plays a hint, checking its route, and returns how many walls it promises to win in.
fn follow_hint(game: &mut GameSoFar<Cat>) -> Option<usize> {
    let answer = ask(game, Question::Hint);
    let Answer::Hint { wall, area, route, to_go, .. } = answer else { panic!("{answer:?}") };
    assert!(area.contains(&wall));
    assert!(
        route.is_empty()
            || (route.contains(&wall) && walk(game.now.position(), &route).has_escaped())
    );
    act(game, Action::Wall(wall)).unwrap();
    to_go
}

pub fn follow_hints(game: &mut GameSoFar<Cat>) -> Option<Outcome> {
    let mut promised = usize::MAX;
    while Cat::outcome(&game.now).is_none() {
        let placed = game.moves.len();
        promised = promised.min(follow_hint(game).map_or(usize::MAX, |to_go| placed + to_go));
    }
    assert!(game.moves.len() <= promised);
    Cat::outcome(&game.now)
}

#[test]
fn a_blunder_is_found_by_the_hint_and_by_the_review() {
    let mut game = dealt(&preset("master"), 1);
    follow_hint(&mut game);
    let before = game.now.position().clone();
    let wins = Solver::new(Mind::Perfect, Budget::THOROUGH).winning_walls(&before, None).unwrap();
    let is_free = |position: &Position, cell| position.walled(cell).is_ok();
    let blunder =
        cells(&before).find(|&cell| is_free(&before, cell) && !wins.contains(&cell)).unwrap();
    act(&mut game, Action::Wall(blunder)).unwrap();
    while Cat::outcome(&game.now).is_none() {
        assert_eq!(ask(&game, Question::Hint), Answer::Lost { back_to: 1 });
        let idle = cells(&before).find(|&cell| is_free(game.now.position(), cell)).unwrap();
        act(&mut game, Action::Wall(idle)).unwrap();
    }

    let Answer::Review { back_to, board, cat, played, winning, line } =
        ask(&game, Question::Review)
    else {
        panic!("no review");
    };
    assert_eq!((back_to, board, cat), (1, before.board(), before.cat()));
    assert_eq!((played, winning), (blunder, wins));
    let mut retried = game.after(back_to).unwrap();
    line.iter().for_each(|&turn| Cat::apply(&mut retried, &Move::Wall(turn)).unwrap());
    assert_eq!(retried.status(), Status::Trapped);
}

#[test]
fn the_chase_waits_for_the_enclosure_and_then_catches_the_cat() {
    let mut chased = 0;
    for seed in 0..3 {
        let mut game = dealt(&preset("classic"), seed);
        assert!(matches!(act(&mut game, Action::Chase), Err(RuleError::IllegalMove { .. })));
        while game.now.status() == Status::Roaming {
            follow_hint(&mut game);
        }
        while game.now.status() == Status::Enclosed {
            act(&mut game, Action::Chase).unwrap();
            chased += 1;
        }
        assert_eq!(game.now.status(), Status::Trapped);
    }
    assert!(chased > 0);
}

#[test]
fn the_vision_shows_distances_and_the_way_that_the_cat_would_take() {
    let game = dealt(&preset("noir"), 0);
    let position = game.now.position();
    let Answer::Vision { distances, route } = ask(&game, Question::Vision) else { panic!() };
    assert!(walk(position, &route).has_escaped());
    assert_eq!(Some(route[1]), Mind::Routes.reply(position));
    let along = route.iter().rev().map(|cell| distances[cell.row][cell.col]);
    assert!(along.eq((0..route.len()).map(Some)));
    assert_eq!(distances.concat().iter().filter(|distance| distance.is_none()).count(), 8);
}
