//! The `mines` commands and `check` on layouts, through the real binary.
#![cfg(test)]

mod support;

use std::{fs, path::Path};

use serde_json::{Value, json};
use support::{replies, run, text};

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

#[test]
fn the_examples_in_the_help_are_true() {
    for command in ["odds", "hint", "rate"] {
        let help = run(&["mines", command, "--help"], "");
        let example = text(&help.stdout).split_once("$ echo '").unwrap().1;
        let (input, rest) = example.split_once('\'').unwrap();
        let output = run(&["mines", command], input);
        assert_eq!(text(&output.stdout).trim(), rest.lines().nth(1).unwrap().trim());
    }
}

#[test]
fn a_hint_admits_a_guess_and_an_impossible_view_is_an_error() {
    let views = [json!({"mines": 1, "view": [".1."]}), json!({"mines": 1, "view": [".2."]})];
    let output = run(&["mines", "hint"], format!("{}\n{}", views[0], views[1]));
    let replies = replies(&output);
    assert_eq!((&replies[0]["sure"], &replies[0]["p"]), (&json!(false), &json!(0.5)));
    assert!(replies[1]["error"].is_string() && !output.status.success());
}

#[test]
fn dealt_layouts_rate_as_asked() {
    let dealt = run(&words("mines deal --first 0,0 --no-guess --grade Hard --count 3"), "");
    let rated = replies(&run(&["mines", "rate"], &dealt.stdout));
    assert_eq!(
        rated.iter().filter(|rate| rate["no_guess"] == true && rate["grade"] == "hard").count(),
        3
    );
}

#[test]
fn a_deal_out_of_reach_says_what_to_try() {
    let output = run(&words("mines deal --rows 9 --cols 9 --mines 1 --no-guess --grade hard"), "");
    assert!(text(&output.stderr).ends_with("try --grade any\n") && !output.status.success());
}

#[test]
fn check_writes_a_layout_plainly_or_names_its_fault() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("layout.txt");
    let check = |typed: &str| {
        fs::write(&path, typed).unwrap();
        run(&["check", path.to_str().unwrap()], "")
    };
    let plain: Value = json!({"cols": 3, "layout": ["..*", "..."], "mines": 1, "rows": 2});
    assert_eq!(
        replies(&check(&plain.to_string())),
        replies(&check("\u{feff}. . ＊\r\n...\r\n\r\n"))
    );
    assert_eq!(replies(&check("..*\n...")), [plain]);
    assert!(text(&check("..*\n..").stderr).contains("row 1 has 2 cells"));
}
