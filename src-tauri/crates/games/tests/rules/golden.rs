//! Shared seeds and stored games rely on these values, so a change that moves one is a fault.

use ninelives_games::{
    Cell, Random, Seed,
    cat::Cat,
    mines::{Action, Mines, Options},
    snake::Snake,
};

use crate::{
    snake::{fill, small},
    table::{Table, preset},
};

#[test]
fn random_words_are_xoshiro256_plus_plus_seeded_by_splitmix64() {
    let mut random = Random::new(Seed(0));
    assert_eq!(
        [(); 3].map(|()| random.word()),
        [5987356902031041503, 7051070477665621255, 6633766593972829180]
    );
}

#[test]
fn ranges_and_choices() {
    let mut random = Random::new(Seed(9));
    assert_eq!([1, 2, 10, 1000, 1_000_000].map(|bound| random.below(bound)), [0, 0, 1, 883, 68980]);
    assert_eq!(random.choose(&mut Vec::from_iter(0..10), 4), [1, 4, 3, 8]);
}

#[test]
fn the_walls() {
    let table = Table::<Cat>::deal(&preset::<Cat>("classic"), 9);
    assert_eq!(
        table.view().board.join(" "),
        "......... #.....#.# ....#.... .......#. .#..C.... ...#..... ....#..#. ....#.... #....#..."
    );
}

#[test]
fn the_mines() {
    let mut table = Table::<Mines>::deal(&Options::classic(9, 9, 10), 9);
    table.act(Action::Dig(Cell::new(4, 4))).unwrap();
    assert_eq!(table.moves[0].to_string(), "d4,4=001a02004100010802100");
}

#[test]
fn the_apples() {
    let views = fill(&mut Table::<Snake>::deal(&small(4), 9), &small(4));
    let apples: Vec<_> = views.iter().flat_map(|view| &view.apples).map(Cell::to_string).collect();
    assert_eq!(apples.join(" "), "2,0 1,2 0,2 3,2 0,0 0,2 1,3 1,2 3,2 3,0 2,0 0,2 1,2 1,1 2,1");
}
