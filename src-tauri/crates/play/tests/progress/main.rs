//! Statistics, achievements, daily boards, replays and codes, as the page asks for them.
#![cfg(test)]

mod achievements;
mod codes;
mod daily;
mod forged;
#[expect(dead_code, reason = "shared with the tests of the app, which use all of it")]
#[path = "../app/player.rs"]
mod player;
mod replay;
mod sharing;
mod statistics;
mod support;
