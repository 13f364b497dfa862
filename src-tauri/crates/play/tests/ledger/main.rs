//! Progress between devices: merging, kept games, backups and erasing.

mod backups;
mod carrying_on;
mod convergence;
mod device;
mod kept;
mod levels;
mod malformed;
#[allow(dead_code, reason = "it also serves the tests of one device")]
#[path = "../app/player.rs"]
mod player;
