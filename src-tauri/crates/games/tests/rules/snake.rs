use ninelives_games::{
    Cell, Game, Outcome, Random, Seed,
    snake::{
        Action, Crash,
        Heading::{self, Down, Left, Right, Up},
        Options, Snake, Speed, View,
    },
};

use crate::table::{Table, coin, pick, preset};

pub fn is_wall(options: &Options, Cell { row, col }: Cell) -> bool {
    options.maze.as_ref().is_some_and(|maze| maze.map[row].as_bytes()[col] == b'#')
}

/// The body after one step, or what the snake hits.
pub fn step(options: &Options, view: &View, heading: Heading) -> Result<Vec<Cell>, Crash> {
    let (Cell { row, col }, rows, cols) = (view.body[0], options.rows, options.cols);
    let (head, crosses_edge) = match heading {
        Up => (Cell::new((row + rows - 1) % rows, col), row == 0),
        Down => (Cell::new((row + 1) % rows, col), row == rows - 1),
        Left => (Cell::new(row, (col + cols - 1) % cols), col == 0),
        Right => (Cell::new(row, (col + 1) % cols), col == cols - 1),
    };
    let mut rest = view.body.clone();
    if !view.apples.contains(&head) {
        rest.pop();
    }
    if crosses_edge && !options.wrap || is_wall(options, head) {
        Err(Crash::Wall)
    } else if rest.contains(&head) || options.solid_tail && view.body.contains(&head) {
        Err(Crash::Body)
    } else {
        Ok([vec![head], rest].concat())
    }
}

/// A snake that has yet to move swaps its ends if it is sent left.
pub fn ready_for(view: &View, key: Heading) -> View {
    let mut view = view.clone();
    if view.ticks == 0 && key == Left {
        view.body.reverse();
        view.heading = Left;
    }
    view
}

pub fn go(table: &mut Table<Snake>, heading: Heading) {
    table.act(Action::Steer(heading)).unwrap();
    table.act(Action::Tick).unwrap();
}

/// Follows a loop through every cell of a board with an even number of rows and a snake of one cell,
/// and returns the view at each length.
pub fn fill(table: &mut Table<Snake>, options: &Options) -> Vec<View> {
    let mut views = vec![table.view()];
    while table.outcome().is_none() {
        let heading = match table.view().body[0] {
            Cell { row: 1.., col: 0 } => Up,
            Cell { row, col } if row % 2 == 0 && col < options.cols - 1 => Right,
            Cell { row, col } if row % 2 == 1 && (col > 1 || row == options.rows - 1) => Left,
            _ => Down,
        };
        go(table, heading);
        views.extend(Some(table.view()).filter(|view| view.body.len() > views.len()));
    }
    views
}

pub fn small(side: usize) -> Options {
    Options { rows: side, cols: side, length: 1, ..preset::<Snake>("classic") }
}

/// The headings of three ticks after keys pressed all at once, by a snake that faces right.
fn headings_after(length: usize, keys: &[Heading]) -> [Heading; 3] {
    let mut table = Table::<Snake>::deal(&Options { length, ..small(20) }, 0);
    keys.iter().for_each(|&key| table.act(Action::Steer(key)).unwrap());
    [(); 3].map(|()| table.act(Action::Tick).map(|()| table.view().heading).unwrap())
}

#[test]
fn whole_games_go_as_in_the_plain_version_and_replay_from_their_records() {
    let mut crashes = Vec::new();
    for seed in 0..500 {
        let random = &mut Random::new(Seed(seed));
        let [rows, cols, length] = [4, 4, 1].map(|least| least + random.below(3));
        let (wrap, solid_tail) = (coin(random), coin(random));
        let options =
            Options { rows, cols, length, wrap, solid_tail, ..preset::<Snake>("relaxed") };
        let mut table = Table::<Snake>::deal(&options, seed);
        while table.outcome().is_none() {
            let before = table.view();
            let mut keys = [(); 6].map(|()| pick(random, &Heading::ALL)).into_iter();
            let key = keys.find(|&key| step(&options, &before, key).is_ok()).unwrap_or(Up);
            let before = ready_for(&before, key);
            let reverses = before.body.len() > 1 && key == before.heading.opposite();
            let heading = if reverses { before.heading } else { key };
            go(&mut table, key);

            let (view, expected) = (table.view(), step(&options, &before, heading));
            assert_eq!(
                (view.heading, view.crash),
                (heading, expected.clone().err()),
                "seed {seed}"
            );
            assert_eq!(view.body, expected.unwrap_or(before.body.clone()), "seed {seed}");
            assert_eq!((view.points, view.ticks), (view.body.len() - length, before.ticks + 1));
            assert_eq!(view.apples.len(), usize::from(view.body.len() < rows * cols));
            assert!(view.apples.iter().all(|apple| !view.body.contains(apple)), "seed {seed}");
            assert!(view.points > before.points || view.apples == before.apples, "seed {seed}");
        }
        crashes.extend(table.view().crash);
        assert_eq!(table.outcome() == Some(Outcome::Lost), table.view().crash.is_some());

        let mut replay = Table::<Snake>::deal(&options, seed);
        table.moves.iter().for_each(|run| replay.play(&run.to_string()).unwrap());
        assert_eq!(format!("{:?}", replay.view()), format!("{:?}", table.view()));
    }
    assert!(crashes.contains(&Crash::Wall) && crashes.contains(&Crash::Body));
}

#[test]
fn turns_wait_in_line_and_never_reverse() {
    assert_eq!(headings_after(3, &[Up, Left]), [Up, Left, Left], "a U-turn");
    assert_eq!(headings_after(3, &[Left, Right]), [Left; 3], "a start backwards, and a reversal");
    assert_eq!(headings_after(3, &[Up, Down]), [Up; 3], "a reversal of a waiting turn");
    assert_eq!(headings_after(3, &[Right, Up, Up, Left]), [Up, Left, Left], "repeats");
    assert_eq!(headings_after(3, &[Up, Left, Down]), [Up, Left, Left], "a third turn");
    assert_eq!(headings_after(1, &[Left]), [Left; 3], "no neck to run into");
}

#[test]
fn a_pause_forgets_waiting_turns() {
    let mut table = Table::<Snake>::deal(&small(8), 0);
    table.act(Action::Steer(Up)).unwrap();
    (Snake::TICKS.unwrap().pause)(&mut table.state);
    table.act(Action::Tick).unwrap();
    assert_eq!(table.view().heading, Right);
}

#[test]
fn a_waiting_reversal_is_dropped_once_the_snake_has_a_neck() {
    let mut tables = (0..).map(|seed| Table::<Snake>::deal(&small(6), seed));
    let mut table = tables.find(|table| table.view().apples == [Cell::new(2, 3)]).unwrap();
    table.act(Action::Steer(Up)).unwrap();
    go(&mut table, Down);
    table.act(Action::Tick).unwrap();
    assert_eq!(table.view().body[..2], [Cell::new(1, 3), Cell::new(2, 3)]);
}

#[test]
fn the_head_may_follow_the_tail_unless_it_is_solid() {
    for (solid_tail, crash) in [(false, None), (true, Some(Crash::Body))] {
        let mut table = Table::<Snake>::deal(&Options { length: 4, solid_tail, ..small(20) }, 0);
        [Up, Left, Down].into_iter().for_each(|heading| go(&mut table, heading));
        assert_eq!((table.view().body.len(), table.view().crash), (4, crash));
    }
}

#[test]
fn a_long_wrapped_run_is_recorded_in_few_moves() {
    let mut table = Table::<Snake>::deal(&Options { wrap: true, ..small(20) }, 0);
    (0..301).for_each(|_| go(&mut table, Right));
    assert_eq!(table.view().body[0], Cell::new(10, 11));
    assert_eq!(table.moves.iter().map(ToString::to_string).collect::<Vec<_>>(), ["R255", "R46"]);
}

#[test]
fn filling_the_board_wins() {
    for solid_tail in [false, true] {
        let options = Options { solid_tail, ..small(6) };
        let mut table = Table::<Snake>::deal(&options, 3);
        fill(&mut table, &options);
        assert_eq!(table.outcome(), Some(Outcome::Won));
        assert_eq!((table.view().body.len(), table.view().apples.len()), (36, 0));
        assert_eq!(Snake::score(&table.state, 0), Some(350));
    }
}

#[test]
fn the_pace_rises_with_the_score_or_stays_relaxed() {
    let paces = |speed| {
        let options = Options { speed, ..small(8) };
        let views = fill(&mut Table::deal(&options, 0), &options);
        [0, 4, 5, 10, 34, 35, 63].map(|apples| (views[apples].points, views[apples].tick_ms))
    };
    let rising = [(0, 150), (40, 150), (50, 140), (100, 130), (340, 90), (350, 80), (630, 80)];
    assert_eq!(paces(Speed::Rising), rising);
    assert_eq!(paces(Speed::Relaxed), [0, 4, 5, 10, 34, 35, 63].map(|points| (points, 500)));
}
