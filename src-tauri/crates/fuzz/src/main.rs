//! Gives libFuzzer the target that `FUZZ_TARGET` names, after writing its seeds to `FUZZ_CORPUS`.

#![cfg_attr(feature = "libfuzzer", no_main)]

use std::{env, fs, path::Path, sync::LazyLock};

use ninelives_fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).expect("FUZZ_TARGET must name a target")
});

fn write_seeds() {
    let Some(folder) = env::var_os("FUZZ_CORPUS") else { return };
    for (number, seed) in (TARGET.seeds)().iter().enumerate() {
        fs::write(Path::new(&folder).join(format!("seed-{number}")), seed).expect("a folder");
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| (TARGET.run)(input));

/// libFuzzer brings its own `main`. This one lets the file be built and linted without it.
#[cfg(not(feature = "libfuzzer"))]
fn main() -> Result<(), &'static str> {
    Err("built without libFuzzer; run ./dev fuzz")
}
