//! `snake run` through the real binary, replayed by rules that share no code with it.
#![cfg(test)]

mod support;

use serde_json::{Value, from_value, json};
use support::{replies, run, text};

fn call(command: &str) -> std::process::Output {
    run(&command.split_whitespace().collect::<Vec<_>>(), "")
}

/// Checks every move and apple of a game, and says whether it filled the board.
fn replay(game: &Value, (rows, cols): (i32, i32), flags: &str) -> bool {
    let cells = |key: &str| from_value::<Vec<(i32, i32)>>(game[key].clone()).unwrap();
    let (mut snake, mut apples) = (cells("snake"), cells("apples"));
    let moves = game["moves"].as_str().unwrap();
    for (number, letter) in moves.chars().enumerate() {
        assert!(!snake.contains(&apples[0]), "an apple fell on the snake");
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)]["URDL".find(letter).unwrap()];
        let mut head = (snake[0].0 + down, snake[0].1 + right);
        if flags.contains("--wrap") {
            head = (head.0.rem_euclid(rows), head.1.rem_euclid(cols));
        }
        assert_ne!(snake.get(1), Some(&head), "the snake reversed");
        let solid = &snake[..snake.len() - usize::from(!flags.contains("--solid-tail"))];
        if solid.contains(&head) || !(0..rows).contains(&head.0) || !(0..cols).contains(&head.1) {
            assert_eq!(number + 1, moves.len(), "the game went on after a crash");
            return false;
        }
        snake.insert(0, head);
        if head == apples[0] {
            apples.remove(0);
        } else {
            snake.pop();
        }
    }
    assert_eq!((snake.len(), apples.len()), ((rows * cols) as usize, 0), "the game stopped early");
    true
}

#[test]
fn games_replay_to_a_full_board() {
    let boards = [
        (10, 12, "--solid-tail --length 1"),
        (7, 8, "--solid-tail --length 5"),
        (9, 9, "--length 2"),
        (5, 7, "--wrap --solid-tail"),
    ];
    for (rows, cols, flags) in boards {
        let games =
            replies(&call(&format!("snake run --rows {rows} --cols {cols} {flags} --count 3")));
        assert_eq!(games.len(), 3);
        for game in games {
            assert!(replay(&game, (rows, cols), flags));
            assert_eq!(game["won"], true);
        }
    }
}

#[test]
fn a_board_without_a_guarantee_ends_and_is_reported_truly() {
    let games = replies(&call("snake run --rows 5 --cols 5 --solid-tail --count 20"));
    assert!(games.iter().any(|game| game["won"] == false));
    for game in games {
        assert_eq!(game["won"], replay(&game, (5, 5), "--solid-tail"));
    }
}

#[test]
fn each_game_takes_the_next_seed() {
    let games = replies(&call("snake run --rows 6 --cols 6 --seed 7 --count 2"));
    assert_ne!(games[0], games[1]);
    assert_eq!(replies(&call("snake run --rows 6 --cols 6 --seed 8")), games[1..]);
}

#[test]
fn impossible_options_are_refused_by_name() {
    for (flags, cause) in [("--rows 41", "rows"), ("--cols 3", "col"), ("--length 12", "length")] {
        let output = call(&format!("snake run {flags}"));
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    }
}

#[test]
fn the_example_in_the_help_runs() {
    let help = call("snake run --help");
    let games = replies(&call(text(&help.stdout).split_once("$ ninelives-cli").unwrap().1));
    assert_eq!(games.iter().filter(|game| game["won"] == true).count(), 3);
}

#[test]
fn a_duel_names_its_winner_and_repeats_by_seed() {
    let rounds = replies(&call("snake duel --rivals easy,HARD --seed 3 --count 20"));
    assert!(
        rounds.iter().filter(|it| it["winner"] == 1 && it["ticks"].as_u64() > Some(0)).count() > 15
    );
    assert_eq!(replies(&call("snake duel --rivals easy,hard --seed 5")), rounds[2..3]);
    for (rivals, cause) in [("easy", "2 to 4"), ("player,easy", "easy, medium or hard")] {
        let output = call(&format!("snake duel --rivals {rivals}"));
        assert!(!output.status.success() && text(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn play_answers_each_heading_with_a_view_until_the_game_is_over() {
    let turns =
        ["{\"heading\": \"x\"}\n", "{\"heading\": \"u\"}\n", &"{\"heading\": \"D\"}\n".repeat(9)];
    let command = "snake play --twists keys,mice --rows 6 --cols 8 --seed 1";
    let views = replies(&run(&Vec::from_iter(command.split(' ')), turns.concat()));
    assert_eq!(
        (&views[0]["snake"][0], views[0]["keys"].as_array().unwrap().len()),
        (&json!([3, 4]), 1)
    );
    assert!(views[1]["error"].as_str().unwrap().contains("U, R, D or L"));
    // A reversal is ignored, so the snake goes on up into the wall.
    let heads = Vec::from_iter(views[2..].iter().map(|it| json!([it["snake"][0][0], it["over"]])));
    assert_eq!(json!(heads), json!([[2, false], [1, false], [0, false], [0, true]]));
}
