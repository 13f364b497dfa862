//! The app as a host sees it: requests in, replies and documents out.

mod layouts;
mod levels;
mod packs;
mod player;
mod random_play;
mod refusals;
mod rounds;
mod saving;
mod snake;
mod thinking;

#[test]
fn the_pages_types_are_up_to_date() {
    let committed = include_str!("../../../../../ui/engine/types.d.ts").replace("\r\n", "\n");
    assert_eq!(committed, ninelives_play::declarations(), "run ./dev types");
}
