//! Three devices through random mixes of everything, against a plain model of the promises: nothing
//! is lost, records are honest, figures follow from the items, a board stays that board and a choice
//! stays chosen.
//!
//! A new feature joins it with an arm in `World::act`. `MODEL_SEEDS=500` makes a longer run.

mod facts;
mod figures;
mod keeping;
mod outside;
mod world;

use ninelives_games::{Random, Seed};
use world::World;

#[test]
fn three_devices_keep_every_promise() {
    let seeds = std::env::var("MODEL_SEEDS").map_or(8, |count| count.parse().unwrap());
    let (mut counted, mut assisted, mut survivors, mut verdicts) = (0, 0, 0, 0);
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut world = World::new(Random::new(Seed(seed)), seed % 2 == 0);
        (0..250).for_each(|_| world.step());
        world.check_after_a_full_sync();
        counted += world.endings.iter().filter(|ending| ending.counted).count();
        assisted += world.endings.iter().filter(|ending| !ending.counted).count();
        survivors += world.under_way.len();
        verdicts += world.verdicts.len();
    }
    assert!(
        counted.min(assisted).min(survivors) > 20 && verdicts > 5,
        "{counted}, {assisted}, {survivors}, {verdicts} prove too little"
    );
}
