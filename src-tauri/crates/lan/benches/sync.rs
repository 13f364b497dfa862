//! A first and a repeat sync between two apps on loopback, from the tap until both say done.
//!
//! Saves are made but kept in memory: the `progress` benchmark has the cost of writing them.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/lan/device.rs"]
mod device;

use std::time::Instant;

use device::Device;

const REPEATS: usize = 9;

fn main() {
    for games in [10_000, 100_000] {
        let (desk, phone) = (Device::new("Desk", games), Device::new("Phone", 0));
        let started = Instant::now();
        let [first, _] = phone.pair(&desk);
        let first_ms = started.elapsed().as_secs_f64() * 1e3;
        assert_eq!(first["added"]["games"], games);
        println!("{games} games");
        println!("  {:<40}{first_ms:>10.1} ms", "pairing and first sync");
        for (label, new) in [("repeat, nothing new", 0), ("repeat, a new game on each side", 1)] {
            let mut times = [(); REPEATS].map(|()| repeat(&desk, &phone, new));
            times.sort_by(f64::total_cmp);
            println!("  {:<40}{:>10.1} ms", format!("{label} (median)"), times[REPEATS / 2]);
        }
    }
}

fn repeat(desk: &Device, phone: &Device, new_games: u64) -> f64 {
    desk.play(new_games);
    phone.play(new_games);
    let started = Instant::now();
    let [outcome, _] = phone.sync(desk);
    assert_eq!(outcome["added"]["games"], new_games);
    started.elapsed().as_secs_f64() * 1e3
}
