//! Real apps, syncing on loopback or in a network namespace of their own.

mod bounds;
mod codes;
mod device;
mod failures;
#[cfg(target_os = "linux")]
mod namespace;
mod pairing;
mod proxy;
mod stored;
mod syncing;

#[test]
fn the_pages_types_are_up_to_date() {
    let committed = include_str!("../../../../../ui/engine/types.d.ts").replace("\r\n", "\n");
    assert_eq!(committed, ninelives_sync::declarations(), "run ./dev types");
}
