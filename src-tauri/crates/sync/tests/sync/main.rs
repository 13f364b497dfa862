//! What needs no network. The `lan` crate tests the rest over real sockets.
#![cfg(test)]

mod cards;
mod codes;
mod no_address;

#[test]
fn the_pages_types_are_up_to_date() {
    let committed = include_str!("../../../../../ui/engine/types.d.ts").replace("\r\n", "\n");
    assert_eq!(committed, ninelives_sync::declarations(), "run ./dev types");
}
