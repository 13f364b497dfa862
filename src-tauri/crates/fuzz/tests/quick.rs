//! A short run of every target without libFuzzer, on the same inputs each time: its seeds, the
//! inputs in `found/` that once made it fail, and a few random changes to those.

use std::{
    fs, panic,
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use ninelives_fuzz::TARGETS;
use ninelives_games::{Random, Seed};

const CHANGED_INPUTS: usize = 40;

static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

#[test]
fn every_target_passes_its_seeds_its_findings_and_changes_to_them() {
    // A hook also sees a panic on one of the sync node's threads, as libFuzzer's does.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        HAS_PANICKED.store(true, Ordering::SeqCst);
        report(panic);
    }));
    // The folder exists only once there is a finding.
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/found"));
    let mut found: Vec<_> = folder.into_iter().flatten().map(|it| it.unwrap().path()).collect();
    found.sort();
    for target in TARGETS {
        let mut inputs = (target.seeds)();
        let own = found.extract_if(.., |path| path.extension().unwrap() == target.name);
        inputs.extend(own.map(|path| fs::read(path).unwrap()));
        let mut random = Random::new(Seed(0));
        let changed: Vec<_> = (0..CHANGED_INPUTS).map(|_| changed(&inputs, &mut random)).collect();
        for input in inputs.iter().chain(&changed) {
            let _ = panic::catch_unwind(|| (target.run)(input));
            let has_panicked = HAS_PANICKED.load(Ordering::SeqCst);
            assert!(!has_panicked, "{} failed on b\"{}\"", target.name, input.escape_ascii());
        }
    }
    assert!(found.is_empty(), "no target is named by the extensions of {found:?}");
}

/// One of the inputs, with a byte flipped, removed or repeated, or with its end cut off.
fn changed(inputs: &[Vec<u8>], random: &mut Random) -> Vec<u8> {
    let mut input = inputs[random.below(inputs.len())].clone();
    let at = random.below(input.len());
    match random.below(6) {
        0 => input.truncate(at),
        1 => drop(input.remove(at)),
        2 => input.insert(at, input[at]),
        _ => input[at] ^= 1 << random.below(8),
    }
    input
}
