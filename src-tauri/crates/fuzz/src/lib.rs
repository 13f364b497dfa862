//! Fuzz targets for the parsers of outside input. `docs/fuzzing.md` says how to run them.
//!
//! A target is a file in `targets/` with two functions: `seeds` gives valid inputs to start from,
//! and `run` takes any bytes and panics if a property does not hold. Both use only the crates'
//! public interfaces.

mod node;
mod player;

pub struct Target {
    pub name: &'static str,
    pub seeds: fn() -> Vec<Vec<u8>>,
    pub run: fn(&[u8]),
}

macro_rules! targets {
    ($($name:ident),*) => {
        pub const TARGETS: &[Target] = &[$(Target {
            name: stringify!($name),
            seeds: targets::$name::seeds,
            run: targets::$name::run,
        }),*];
    };
}

targets!(
    answers, backup, card, code, friend, handshake, layout, messages, moves, pack, pasted, picture,
    replay
);

mod targets {
    pub mod answers;
    pub mod backup;
    pub mod card;
    pub mod code;
    pub mod friend;
    pub mod handshake;
    pub mod layout;
    pub mod messages;
    pub mod moves;
    pub mod pack;
    pub mod pasted;
    pub mod picture;
    pub mod replay;
}

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/fixtures");

/// The text of a file in `tests/fixtures`.
fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FIXTURES}/{name}")).expect("a fixture")
}

/// The value on each line of a fixture.
fn fixture_lines(name: &str) -> Vec<serde_json::Value> {
    fixture(name).lines().map(|line| serde_json::from_str(line).expect("JSON")).collect()
}
