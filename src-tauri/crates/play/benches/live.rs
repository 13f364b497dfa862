//! Duels over a simulated Wi-Fi with 40 ms of delay each way, 20 ms of jitter and 2% loss. All times are
//! simulated, so they are the same on any machine.
#![allow(clippy::unwrap_used)]

#[path = "../tests/app/live/sofa.rs"]
mod sofa;

const DUELS: u64 = 1000;

fn main() {
    let (mut alike, mut by_seat, mut by_side, mut all) = (0, [0; 2], [0; 2], sofa::Duel::default());
    for seed in 0..DUELS {
        let mut sofa = sofa::Sofa::new(1_000_000 + seed);
        sofa.begin("snake", None);
        let duel = sofa.duel(usize::MAX);
        all.turn_ticks.extend(duel.turn_ticks);
        all.late_ms.extend(duel.late_ms);
        alike += u64::from(sofa.ends_alike());
        for side in (0..2).filter(|&side| sofa.scene(side)["ending"]["outcome"] == "won") {
            by_seat[sofa.seat(side)] += 1;
            by_side[side] += 1;
        }
    }
    let sofa::Duel { turn_ticks, mut late_ms } = all;
    late_ms.sort_unstable();
    let held = late_ms.iter().filter(|ms| **ms > 50).count() as f64 / late_ms.len() as f64;
    println!("Duels that end alike on both sides: {alike} of {DUELS}");
    println!("Wins by seat: {by_seat:?}. By which side asked first: {by_side:?}");
    println!("Of {} turns, the slowest took {:?} ticks", turn_ticks.len(), turn_ticks.iter().max());
    println!(
        "Of {} ticks, {:.1}% waited over 50 ms for the other side; the 99th percentile waited {} ms",
        late_ms.len(),
        100.0 * held,
        late_ms[late_ms.len() * 99 / 100],
    );
}
