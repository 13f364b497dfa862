//! `progress`, and `check` of backups and codes, on the real binary.
#![cfg(test)]

mod support;

use std::{fs, path::Path};

use support::{replies, run, text};

fn file(name: &str, content: impl AsRef<[u8]>) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, content).unwrap();
    path.to_str().unwrap().to_owned()
}

fn output(args: &[&str]) -> Vec<u8> {
    let output = run(args, "");
    assert!(output.status.success(), "{}", text(&output.stderr));
    output.stdout
}

fn simulate(games: &str, seed: &str) -> Vec<u8> {
    output(&["progress", "simulate", "--games", games, "--seed", seed])
}

fn games_in(file: &str) -> serde_json::Value {
    replies(&run(&["progress", "summary", file], ""))[0]["games"].take()
}

#[test]
fn merging_counts_each_game_once_in_either_order() {
    let (first, second) = (simulate("30", "1"), simulate("12", "2"));
    assert_eq!(first, simulate("30", "1"));
    let (a, b) = (file("a.json", &first), file("b.json", second));
    let merged = output(&["progress", "merge", &a, &b]);
    assert_eq!(merged, output(&["progress", "merge", &b, &a]));
    let both = file("both.json", &merged);
    assert_eq!(merged, output(&["progress", "merge", &both, &a]));
    assert_eq!(merged, output(&["check", &both]));
    assert_eq!([games_in(&a), games_in(&both)], [30, 42]);
    assert_eq!(games_in(&file("none.json", simulate("0", "1"))), 0);
}

#[test]
fn a_bad_backup_is_named_with_its_cause_and_nothing_is_written() {
    let backup = simulate("3", "1");
    let (whole, cut) = (file("whole.json", &backup), file("cut.json", &backup[..400]));
    for args in
        [&["check", &cut][..], &["progress", "summary", &cut], &["progress", "merge", &whole, &cut]]
    {
        let output = run(args, "");
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(1), ""));
        assert!(text(&output.stderr).contains("cut.json: the backup is damaged"), "{args:?}");
    }
}

#[test]
fn check_finds_a_code_in_a_message_and_says_when_it_is_damaged() {
    let fixture = include_str!("../../../../tests/fixtures/codes-1.jsonl").lines().next().unwrap();
    let fixture: serde_json::Value = fixture.parse().unwrap();
    let code = fixture["code"].as_str().unwrap();
    let message = file("message.txt", format!("*Try* this:\r\n{}\r\n", code.to_lowercase()));
    let expected = ninelives_play::describe_code(code.as_bytes()).unwrap();
    assert_eq!(replies(&run(&["check", &message], "")), [expected]);
    let cut = run(&["check", &file("cut.txt", &code[..code.len() - 3])], "");
    assert!(text(&cut.stderr).contains("the code is damaged"), "{}", text(&cut.stderr));
}
