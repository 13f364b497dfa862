//! Real apps, syncing on loopback or in a network namespace of their own.
#![cfg(test)]

mod bounds;
mod datagrams;
mod device;
mod failures;
#[cfg(target_os = "linux")]
mod guests;
mod namespace;
mod pairing;
mod proxy;
mod stored;
mod syncing;
