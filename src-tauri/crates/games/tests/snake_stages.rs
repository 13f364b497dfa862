//! Snake's journey, played by a program that is as slow to react as a person.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use ninelives_games::{
    Cell, Game, Seed,
    snake::{Action, Heading, Options, Snake, View},
};

/// It does not head for anything until it has lain there this long.
const REACTION_MS: usize = 400;

struct Lawn<'a> {
    options: &'a Options,
    view: &'a View,
    /// Walls and toadstools.
    shunned: BTreeSet<Cell>,
}

impl Lawn<'_> {
    fn ahead(&self, from: Cell, way: Heading) -> Option<Cell> {
        let mut cell = self.options.ahead(from, way)?;
        if let Some(&[one, other]) = self.view.portals.iter().find(|ends| ends.contains(&cell)) {
            cell = self.options.ahead(if cell == one { other } else { one }, way)?;
        }
        Some(cell).filter(|it| !self.shunned.contains(it))
    }

    /// The steps to each cell that can be reached by this first one, as the tail makes way.
    fn flood(&self, first: Cell) -> BTreeMap<Cell, usize> {
        let opens = BTreeMap::from_iter(self.view.body.iter().rev().copied().zip(2..));
        let (mut steps, mut queue) = (BTreeMap::new(), VecDeque::from([(first, 1)]));
        while let Some((cell, taken)) = queue.pop_front() {
            if opens.get(&cell).is_none_or(|&it| it <= taken) && !steps.contains_key(&cell) {
                steps.insert(cell, taken);
                queue.extend(
                    Heading::ALL
                        .into_iter()
                        .filter_map(|way| Some((self.ahead(cell, way)?, taken + 1))),
                );
            }
        }
        steps
    }
}

fn play(options: &Options, seed: u64) -> u64 {
    let mut state = Snake::start(options, &(), Seed(seed)).unwrap();
    let map = options.map.iter().flatten().zip(0..);
    let hedges = map
        .flat_map(|(text, row)| text.match_indices('#').map(move |(col, _)| Cell::new(row, col)));
    let (hedges, mut past) = (Vec::from_iter(hedges), VecDeque::new());
    while Snake::outcome(&state).is_none() {
        let view = Snake::view(&state);
        let items = view.items.clone().unwrap_or_default();
        let goals = Vec::from_iter(view.apples.iter().copied().chain(items.keys()));
        past.push_front(goals.clone());
        past.truncate(REACTION_MS.div_ceil(view.tick_ms) + 1);
        // A mouse may have taken a step since.
        let was_seen = |it: &&Cell| {
            past[past.len() - 1]
                .iter()
                .any(|old| old.row.abs_diff(it.row) + old.col.abs_diff(it.col) <= 1)
        };
        let golden = items.golden.map(|it| it.cell);
        let shunned =
            [&hedges[..], &items.bricks, &items.toadstools].concat().into_iter().collect();
        let lawn = Lawn { options, view: &view, shunned };
        let worth = |&way: &Heading| {
            let steps = lawn.flood(lawn.ahead(view.body[0], way)?);
            let trips = goals
                .iter()
                .filter(was_seen)
                .filter_map(|it| Some((Some(*it) != golden, *steps.get(it)?)));
            let trip = std::cmp::Reverse(trips.min().unwrap_or((true, usize::MAX)));
            Some((steps.len().min(2 * view.body.len()), trip, way == view.heading))
        };
        let way = Heading::ALL.into_iter().max_by_key(worth).unwrap();
        Snake::decide(&mut state, Action::Steer(way)).unwrap();
        let played = Snake::decide(&mut state, Action::Tick).unwrap().unwrap();
        (Snake::TICKS.unwrap().pause)(&mut state);
        Snake::apply(&mut state, &played).unwrap();
    }
    Snake::score(&state, 0).unwrap()
}

fn stages() -> Vec<Options> {
    (1..).map_while(Snake::LEVELS.unwrap().numbered).collect()
}

#[test]
fn every_star_can_be_earned_with_a_persons_reaction_time() {
    assert_eq!(stages().len(), 36);
    for options in stages() {
        let mut scores = [5, 6, 7].map(|seed| play(&options, seed));
        scores.sort();
        let stars = (Snake::LEVELS.unwrap().stars)(&options, scores[2], false);
        assert_eq!(stars, Some(3), "{:?} {scores:?}", options.stage);
    }
}

#[test]
fn a_stage_lasts_a_minute_or_two_and_help_earns_one_star() {
    let levels = Snake::LEVELS.unwrap();
    for options in stages() {
        let stage = options.stage.clone().unwrap();
        let tick_ms = Snake::view(&Snake::start(&options, &(), Seed(0)).unwrap()).tick_ms;
        assert!((59_000..=120_000).contains(&(stage.ticks as usize * tick_ms)));
        let [one, two, three] = stage.stars;
        let stars = [(one - 10, false), (one, false), (two, false), (three, false), (three, true)];
        assert_eq!(
            stars.map(|(score, helped)| (levels.stars)(&options, score, helped).unwrap()),
            [0, 1, 2, 3, 1]
        );
        assert_eq!((levels.stars)(&Options { feast: true, ..options }, three, false), None);
    }
}

#[test]
fn every_maze_is_the_map_of_a_stage() {
    let levels = Snake::LEVELS.unwrap();
    let mazes = Vec::from_iter(Snake::presets().into_iter().filter(|it| it.options.maze.is_some()));
    assert_eq!(mazes.len(), 12);
    for maze in mazes.into_iter().map(|it| it.options) {
        let stage = (levels.numbered)((levels.number)(&maze).unwrap()).unwrap();
        assert_eq!(stage.map, maze.maze.map(|it| it.map));
    }
}

/// Only these earn stars, so a change would take stars away.
#[test]
fn the_stages_are_those_that_were_released() {
    let all = serde_json::to_string(&stages()).unwrap();
    assert_eq!(
        all.bytes().fold(0_u32, |sum, it| sum.wrapping_mul(31).wrapping_add(it.into())),
        869_287_194
    );
}
