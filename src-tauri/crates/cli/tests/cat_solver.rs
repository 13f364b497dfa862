//! `cat solve`, `cat hint` and `cat deal`, on the real binary.
#![cfg(test)]

mod support;

use serde_json::json;
use support::{replies, run, text};

const LOST: &str = r#"{"grid": "hex", "board": ["...", ".C.", "..."]}"#;

#[test]
fn the_examples_in_the_help_are_true() {
    for command in ["solve", "hint"] {
        let help = run(&["cat", command, "--help"], "");
        let (_, example) = text(&help.stdout).split_once("$ echo '").unwrap();
        let (input, rest) = example.split_once("' | ninelives-cli ").unwrap();
        let (args, answer) = rest.split_once('\n').unwrap();
        let output = run(&args.split(' ').collect::<Vec<_>>(), input);
        assert_eq!(text(&output.stdout).trim(), answer.trim());
    }
}

#[test]
fn a_lost_position_has_no_par_and_no_hint() {
    let answer = |args: &[&str]| replies(&run(args, LOST)).remove(0);
    assert_eq!(answer(&["cat", "solve"]), json!({"win": false}));
    assert_eq!(answer(&["cat", "solve", "--par"]), json!({"win": false, "par": null, "best": []}));
    assert_eq!(answer(&["cat", "hint"]), json!({"win": false, "wall": null}));
    assert_eq!(answer(&["cat", "reply", "--cat", "perfect"]), json!({"to": [0, 1]}));
}

#[test]
fn deals_repeat_by_seed_and_can_be_won() {
    let deal =
        |seed, count| run(&["cat", "deal", "--size", "9", "--seed", seed, "--count", count], "");
    let dealt = deal("1", "3");
    assert_eq!(replies(&dealt)[1..], replies(&deal("2", "2")));
    assert_eq!(text(&dealt.stderr), "");
    assert_eq!(replies(&run(&["cat", "solve"], &dealt.stdout)), vec![json!({"win": true}); 3]);
}

#[test]
fn a_deal_that_is_refused_names_the_cause() {
    for (args, cause) in [(["--grid", "square8"], "try --walls"), (["--size", "8"], "must be odd")]
    {
        let output = run(&[["cat", "deal"], args].concat(), "");
        assert!(text(&output.stderr).contains(cause), "{}", text(&output.stderr));
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(1), ""));
    }
}

#[test]
fn the_hint_for_a_puzzle_is_one_of_its_walls() {
    let made = run(&["cat", "puzzle", "--seed", "3", "--count", "4"], "");
    let hints = replies(&run(&["cat", "hint"], &made.stdout));
    assert_eq!(hints.len(), 4);
    for (puzzle, hint) in replies(&made).iter().zip(hints) {
        let walls = puzzle["walls"].as_array().unwrap();
        assert!(walls.len() <= 3 && walls.contains(&hint["wall"]));
    }
}

#[test]
fn deals_for_the_cat_beat_every_wall_but_not_by_the_shortest_way() {
    let deals = run(&["cat", "deal", "--for", "cat", "--seed", "1", "--count", "3"], "").stdout;
    for (cat, win) in [("perfect", false), ("shortest", true)] {
        let solved = replies(&run(&["cat", "solve", "--cat", cat], &deals));
        assert_eq!(solved, vec![json!({"win": win}); 3]);
    }
}
