//! Everyone must get the same boards on a day, in every release. A hash that moves is a fault.

use ninelives_games::{
    Game, Random, Seed,
    cat::Cat,
    mines::Mines,
    snake::{Action, Heading, Snake},
};

/// The ordinal of 1 January 2027, where 1 January of the year 1 is 1.
const NEW_YEAR: u64 = 739_982;

/// FNV-1a over the boards of 2027. The standard hasher may change between Rust's releases.
fn hash_of_the_year<G: Game>(board: impl Fn(G::State) -> String) -> u64 {
    let (options, _) = G::daily();
    let boards = (NEW_YEAR..NEW_YEAR + 365).map(|ordinal| {
        let seed = Seed(Random::new(Seed(ordinal)).below(1_000_000_000) as u64);
        let deal = G::deal(&options, seed).expect("a deal");
        board(G::start(&options, &deal, seed).expect("a start")) + "\n"
    });
    hash(boards)
}

fn hash(boards: impl Iterator<Item = String>) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    boards.flat_map(String::into_bytes).fold(0xcbf2_9ce4_8422_2325, mix)
}

#[test]
fn a_year_of_walls() {
    assert_eq!(
        hash_of_the_year::<Cat>(|state| Cat::view(&state).board.join(" ")),
        1738390442473398894
    );
}

#[test]
fn a_year_of_mines() {
    let hash = hash_of_the_year::<Mines>(|mut state| {
        let first = Mines::daily().1.expect("a first dig");
        let dig = Mines::decide(&mut state, first).expect("a board").expect("a move").to_string();
        // The grade after the colon is no part of the board.
        dig.split(':').take(1).collect()
    });
    assert_eq!(hash, 1057343697336810593);
}

/// Where an apple falls depends on where the snake lies, so it always takes the same way.
#[test]
fn a_year_of_first_apples() {
    let hash = hash_of_the_year::<Snake>(|mut state| {
        let mut apples = Vec::new();
        loop {
            let view = Snake::view(&state);
            let (head, apple) = (view.body[0], view.apples[0]);
            if apples.len() == view.eaten {
                apples.push(apple.to_string());
            }
            if apples.len() == 3 {
                return apples.join(" ");
            }
            let steps = [
                (Heading::Up, head.row.wrapping_sub(1), head.col),
                (Heading::Down, head.row + 1, head.col),
                (Heading::Left, head.row, head.col.wrapping_sub(1)),
                (Heading::Right, head.row, head.col + 1),
            ];
            let size = Snake::daily().0;
            let (heading, ..) = steps
                .into_iter()
                .filter(|&(_, row, col)| row < size.rows && col < size.cols)
                .filter(|&(_, row, col)| !view.body.iter().any(|at| (at.row, at.col) == (row, col)))
                .min_by_key(|&(_, row, col)| row.abs_diff(apple.row) + col.abs_diff(apple.col))
                .expect("a free cell");
            Snake::decide(&mut state, Action::Steer(heading)).expect("a turn");
            let run = Snake::decide(&mut state, Action::Tick).expect("a tick").expect("a move");
            Snake::apply(&mut state, &run).expect("a legal move");
        }
    });
    assert_eq!(hash, 4656412641692652865);
}

/// The specials of 2027, each with its options and the position after its first action.
fn hash_of_the_specials<G: Game>(board: impl Fn(G::State) -> String) -> u64 {
    // 1 January 2027 is a Friday.
    let boards = (NEW_YEAR - 4..NEW_YEAR + 365).step_by(7).map(|monday| {
        let seed = Seed(Random::new(Seed(monday + (1 << 32))).below(1_000_000_000) as u64);
        let (options, first) = G::weekly(seed).expect("a special");
        let mut state =
            G::start(&options, &G::deal(&options, seed).expect("a deal"), seed).expect("a start");
        let first = first
            .map(|it| G::decide(&mut state, it).expect("a board").expect("a move").to_string());
        format!("{} {first:?} {}\n", serde_json::json!(options), board(state))
    });
    hash(boards)
}

#[test]
fn a_year_of_specials() {
    let cat = hash_of_the_specials::<Cat>(|state| Cat::view(&state).board.join(" "));
    let snake = hash_of_the_specials::<Snake>(|mut state| {
        let mut seen = String::new();
        while Snake::view(&state).ticks < 9 {
            let tick = Snake::decide(&mut state, Action::Tick).expect("a tick").expect("a move");
            if Snake::apply(&mut state, &tick).is_err() {
                break;
            }
            seen += &serde_json::json!([Snake::view(&state).apples, Snake::view(&state).items])
                .to_string();
        }
        seen
    });
    assert_eq!(
        [cat, snake, hash_of_the_specials::<Mines>(|_| String::new())],
        [17025451299219895791, 13295411453063215982, 11915318334909155102]
    );
}
