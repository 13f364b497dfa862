use ninelives_games::{
    Cell, Game, Outcome, RuleError, Seed, Story,
    cat::{Action, Answer, Budget, Cat, Mind, Options, Position, Question, Solver, Status},
};

use crate::minimax::cells;

pub fn preset(id: &str) -> Options {
    Cat::presets().into_iter().find(|preset| preset.id == id).unwrap().options
}

pub fn story(options: &Options, seed: u64) -> Story<Cat> {
    let start = Cat::start(options, &Cat::deal(options, Seed(seed)).unwrap(), Seed(seed)).unwrap();
    Story { now: start.clone(), start, moves: Vec::new(), elapsed_ms: 0 }
}

fn act(story: &mut Story<Cat>, action: Action) -> Result<(), RuleError> {
    let turn = Cat::decide(&mut story.now, action)?.unwrap();
    story.moves.push(turn);
    Cat::apply(&mut story.now, &turn)
}

fn ask(story: &Story<Cat>, question: Question) -> Answer {
    Cat::advise(story, question).unwrap()
}

/// Where a cat ends that walks a route, which must start at its cell.
fn walk(position: &Position, route: &[Cell]) -> Position {
    assert_eq!(route[0], position.cat());
    route[1..].iter().fold(position.clone(), |position, &step| position.stepped(step).unwrap())
}

/// Plays a hint, checking its route, and returns how many walls it promises to win in.
fn follow_hint(story: &mut Story<Cat>) -> Option<usize> {
    let answer = ask(story, Question::Hint);
    let Answer::Hint { wall, route, to_go } = answer else { panic!("{answer:?}") };
    assert!(
        route.is_empty()
            || (route.contains(&wall) && walk(story.now.position(), &route).has_escaped())
    );
    act(story, Action::Wall(wall)).unwrap();
    to_go
}

pub fn follow_hints(story: &mut Story<Cat>) -> Option<Outcome> {
    let mut promised = usize::MAX;
    while Cat::outcome(&story.now).is_none() {
        let placed = story.moves.len();
        promised = promised.min(follow_hint(story).map_or(usize::MAX, |to_go| placed + to_go));
    }
    assert!(story.moves.len() <= promised);
    Cat::outcome(&story.now)
}

#[test]
fn a_blunder_is_found_by_the_hint_and_by_the_review() {
    let mut story = story(&preset("master"), 1);
    follow_hint(&mut story);
    let before = story.now.position().clone();
    let wins = Solver::new(Mind::Perfect, Budget::THOROUGH).winning_walls(&before, None).unwrap();
    let is_free = |position: &Position, cell| position.walled(cell).is_ok();
    let blunder =
        cells(&before).find(|&cell| is_free(&before, cell) && !wins.contains(&cell)).unwrap();
    act(&mut story, Action::Wall(blunder)).unwrap();
    while Cat::outcome(&story.now).is_none() {
        assert_eq!(ask(&story, Question::Hint), Answer::Lost { back_to: 1 });
        let idle = cells(&before).find(|&cell| is_free(story.now.position(), cell)).unwrap();
        act(&mut story, Action::Wall(idle)).unwrap();
    }

    let Answer::Review { back_to, board, cat, played, winning, line } =
        ask(&story, Question::Review)
    else {
        panic!("no review");
    };
    assert_eq!((back_to, board, cat), (1, before.board(), before.cat()));
    assert_eq!((played, winning), (blunder, wins));
    let mut retried = story.after(back_to).unwrap();
    line.iter().for_each(|turn| Cat::apply(&mut retried, turn).unwrap());
    assert_eq!(retried.status(), Status::Trapped);
}

#[test]
fn the_chase_waits_for_the_enclosure_and_then_catches_the_cat() {
    let mut chased = 0;
    for seed in 0..3 {
        let mut story = story(&preset("classic"), seed);
        assert!(matches!(act(&mut story, Action::Chase), Err(RuleError::IllegalMove { .. })));
        while story.now.status() == Status::Roaming {
            follow_hint(&mut story);
        }
        while story.now.status() == Status::Enclosed {
            act(&mut story, Action::Chase).unwrap();
            chased += 1;
        }
        assert_eq!(story.now.status(), Status::Trapped);
    }
    assert!(chased > 0);
}

#[test]
fn the_vision_shows_distances_and_the_way_that_the_cat_would_take() {
    let story = story(&preset("noir"), 0);
    let position = story.now.position();
    let Answer::Vision { distances, route } = ask(&story, Question::Vision) else { panic!() };
    assert!(walk(position, &route).has_escaped());
    assert_eq!(Some(route[1]), Mind::Routes.reply(position));
    let along = route.iter().rev().map(|cell| distances[cell.row][cell.col]);
    assert!(along.eq((0..route.len()).map(Some)));
    assert_eq!(distances.concat().iter().filter(|distance| distance.is_none()).count(), 8);
}
