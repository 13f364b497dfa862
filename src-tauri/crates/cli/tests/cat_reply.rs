//! `cat reply`, and through it the line loop, on the real binary.
#![cfg(test)]

mod support;

use std::io::{BufRead, BufReader, Write};

use serde_json::json;
use support::{replies, run, spawn, text};

const REPLY: [&str; 4] = ["cat", "reply", "--cat", "ray"];
const POSITION: &str = r##"{"grid": "hex", "board": [".#.", "#C.", "..."]}"##;
const ANSWER: &str = "{\"to\":[0,2]}\n";

#[test]
fn each_cat_answers_by_its_own_rule() {
    // Both boards tie left with right. On the second no line is clear, and right has more ways out.
    let board = ["#######", "###.###", "#..#..#", "...C...", "###.###", "#######", "#######"];
    let forked = ["#######", "###.###", "#.#.#..", "#..C..#", "..###..", "#######", "#######"];
    let input = [board, forked].map(|board| json!({"grid": "square4", "board": board}).to_string());
    for (cat, to) in [("ray", [2, 3]), ("shortest", [3, 2]), ("routes", [3, 4])] {
        let output = run(&["cat", "reply", "--cat", cat], input.join("\n"));
        assert_eq!(replies(&output), [json!({"to": [3, 2]}), json!({"to": to})], "{cat}");
        assert!(output.status.success());
    }
}

#[test]
fn a_caught_cat_has_no_step_and_unknown_keys_are_ignored() {
    let output = run(&REPLY, r##"{"grid": "square4", "board": [".#.", "#C#", ".#."], "par": 0}"##);
    assert_eq!(replies(&output), [json!({"to": null})]);
}

#[test]
fn a_bad_line_names_its_cause_and_the_rest_go_on() {
    let too_long = format!("{}{POSITION}", " ".repeat(1 << 20));
    let too_deep = "[".repeat(100_000);
    for (line, cause) in [
        ("hello", "JSON object on the line: expected value at column 1"),
        (r#"["hex", ["...", ".C.", "..."]]"#, "JSON object"),
        (r#"{"grid": "hex"}"#, "missing field `board`"),
        (r#"{"grid": "tri", "board": []}"#, "grid: unknown variant `tri`, expected one of `hex`"),
        (r#"{"grid": "hex", "board": ["...", 5]}"#, "board[1]: invalid type"),
        (r#"{"grid": "hex", "board": []}"#, "rows must be from 3 to 13, not 0"),
        (r#"{"grid": "hex", "board": ["...", ".C", "..."]}"#, "row 1 has 2 cells"),
        (r#"{"grid": "hex", "board": ["...", ".C?", "..."]}"#, "cell 1,2 holds '?'"),
        (r#"{"grid": "hex", "board": ["...", "...", "..."]}"#, "exactly one cat"),
        (r#"{"grid": "hex", "board": ["C..", "...", "..."]}"#, "on the edge"),
        ("{\0}\0", "UTF-16 with a BOM"),
        (&too_long, "limit of 1048576 bytes"),
        (&too_deep, "recursion limit"),
    ] {
        let output = run(&REPLY, format!("\n{line}\n{POSITION}\n"));
        let [refusal, next] = &replies(&output)[..] else { panic!("{cause}: {output:?}") };
        assert!(refusal["error"].as_str().unwrap().contains(cause), "{cause}: {refusal}");
        assert_eq!((&refusal["line"], next), (&json!(2), &json!({"to": [0, 2]})));
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(1), ""));
    }
}

#[test]
fn input_as_people_save_or_type_it_reads_like_clean_input() {
    let windows = format!("\u{feff}{POSITION}\r\n\r\n");
    let typed = r#"  {"Grid": " Ｈex ", "board ": [". # .", "＃ｃ。", "..."]}  "#;
    let at_the_limit = format!("{}{POSITION}\n", " ".repeat((1 << 20) - POSITION.len()));
    let latin1_note = [&b"{\"note\": \"caf\xe9\","[..], &POSITION.as_bytes()[1..]].concat();
    for input in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!(" \n\u{feff}{POSITION}").into_bytes(),
        typed.into(),
        at_the_limit.into(),
        latin1_note,
    ] {
        let output = run(&["cat", "reply", "--cat", " RAY "], input);
        assert_eq!((text(&output.stdout), output.status.code()), (ANSWER, Some(0)));
    }
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut child = spawn(&REPLY);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_mut().unwrap(), "{POSITION}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), ANSWER.trim());
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_reader_that_leaves_ends_the_run_quietly() {
    let mut child = spawn(&REPLY);
    drop(child.stdout.take());
    writeln!(child.stdin.as_mut().unwrap(), "{POSITION}").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((text(&output.stderr), output.status.code()), ("", Some(0)));
}

#[test]
fn an_unknown_cat_is_refused_with_the_choices() {
    let output = run(&["cat", "reply", "--cat", "tiger"], "");
    assert!(text(&output.stderr).contains("`ray`, `shortest`, `routes`"));
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn the_example_in_every_help_is_true() {
    for command in [&[][..], &["cat"], &["cat", "reply"]] {
        let help = run(&[command, &["--help"]].concat(), "");
        let (_, example) = text(&help.stdout).split_once("$ echo '").unwrap();
        let (input, rest) = example.split_once("' | ninelives-cli ").unwrap();
        let (args, shown) = rest.split_once('\n').unwrap();
        let output = run(&args.split(' ').collect::<Vec<_>>(), input);
        assert_eq!(text(&output.stdout).trim(), shown.trim());
    }
}
