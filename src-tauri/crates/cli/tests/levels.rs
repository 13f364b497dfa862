//! `cat levels` and `check`, on the real binary.
#![cfg(test)]

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use serde_json::Value;

fn run(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_ninelives-cli")).args(args).output().unwrap()
}

fn check(name: &str, content: &str) -> Output {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, content).unwrap();
    run(&["check", path.to_str().unwrap()])
}

#[test]
fn the_levels_that_are_listed_make_a_pack_with_the_same_pars() {
    let listed = String::from_utf8(run(&["cat", "levels"]).stdout).unwrap();
    let lines: Vec<_> = listed.lines().collect();
    assert_eq!(lines.len(), 81);
    let pack = format!("{{\"levels\":[\n{}\n]}}\n", lines.join(",\n"));
    let unclaimed = pack.replace("\"par\"", "\"unknown\"");
    assert_eq!(String::from_utf8(check("built-in.json", &unclaimed).stdout).unwrap(), pack);
}

#[test]
fn the_example_in_the_help_is_true() {
    let help = String::from_utf8(run(&["check", "--help"]).stdout).unwrap();
    let output =
        check("example.json", help.split("echo '").nth(1).unwrap().split('\'').next().unwrap());
    let shown = help.rsplit("check pack.json").next().unwrap();
    let printed: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(printed, serde_json::from_str::<Value>(shown).unwrap());
}

#[test]
fn a_refusal_names_the_file_the_level_and_the_cause() {
    let pack = r#"{"levels": [{"name": "Lost", "grid": "hex", "board": ["...", ".C.", "..."], "cat": "ray"}]}"#;
    for (output, cause) in [
        (check("lost.json", pack), "lost.json: level 1 (\"Lost\"): the cat escapes"),
        (check("large.json", &" ".repeat(2 << 20)), "large.json: the file is larger than"),
        (check("empty.txt", ""), "empty.txt: the file is empty"),
        (run(&["check", "absent.json"]), "absent.json: "),
    ] {
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(cause), "{message}");
    }
}
