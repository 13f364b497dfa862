//! Where the seconds and the clicks of the player's own games went, and the controls for fast play.

use serde_json::{Value, json};

use crate::{player::Player, support::preset};

fn timing(player: &mut Player) -> Value {
    player.watch_last();
    player.progress(json!({"type": "ask", "question": "timing", "whole": true}))
}

fn on(layout: &str, moves: &[(u64, &str, [usize; 2])]) -> Player {
    let mut player = Player::at("mines");
    player.open_file("mines", layout).unwrap();
    player.send("open");
    for (ms, action, cell) in moves {
        player.wait(*ms);
        let command = json!({"type": "play", "action": {*action: cell}});
        let _ = player.ask(json!({"type": "table", "game": "mines", "command": command}));
    }
    player
}

#[test]
fn a_lost_game_is_timed_to_its_end_and_its_waits_are_explained() {
    let moves = [
        (0, "dig", [3, 0]),
        (100, "dig", [3, 0]),
        (8900, "dig", [0, 1]),
        (300, "flag", [0, 2]),
        (20, "flag", [0, 2]),
        (680, "dig", [0, 0]),
    ];
    let mut player = on("*.*.*\n.....\n.....\n.....", &moves);
    player.save();
    player.reopen();
    let Value::Object(mut timing) = timing(&mut player) else { panic!() };
    let figures = json!({
        "ms": 10_000, "bbbv": 3, "solved": 2, "openings": 1, "rate": 0.2, "efficiency": 2.0 / 6.0,
        "digs": 3, "chords": 0, "flags": 0, "wasted": 3, "projectedMs": 15_000,
    });
    assert_eq!(timing["figures"], figures);
    let waits = timing["hesitations"].take();
    assert_eq!([0, 1, 2, 3].map(|it| &waits[it]["ms"]), [9000, 680, 300, 20]);
    assert_eq!(json!([waits[0]["step"], waits[0]["deduction"]["safe"]]), json!([1, [[0, 1]]]));
    assert_eq!(player.seek(2)["atMs"], 9000);
    let odds = player.progress(json!({"type": "ask", "question": "odds", "whole": false}));
    assert_eq!(odds["chances"][0], json!([100, null, 100, 0, 100]));
}

#[test]
fn a_shared_game_has_the_figures_of_the_original() {
    let moves = [(0, "dig", [3, 0]), (100, "dig", [3, 0]), (900, "dig", [0, 0])];
    let mut sender = on("*.*.*\n.....\n.....\n.....", &moves);
    let figures = timing(&mut sender)["figures"].take();
    assert_eq!(figures["wasted"], 1);
    let replay = json!({"type": "share", "subject": {"kind": "watchedReplay"}});
    for shared in [sender.try_share(replay), sender.challenge("Ann")] {
        let mut friend = Player::at("mines");
        let text = &shared.unwrap()["code"];
        friend.try_share(json!({"type": "redeem", "text": text, "watch": true})).unwrap();
        let asked = friend.progress(json!({"type": "ask", "question": "timing", "whole": true}));
        assert_eq!(asked["figures"], figures);
    }
}

#[test]
fn a_number_flags_its_plain_mines_and_a_question_mark_is_only_a_mark() {
    let layout = "**..*.\n......\n......";
    let moves = [
        (0, "settle", [2, 0]),
        (5, "settle", [1, 0]),
        (5, "settle", [1, 3]),
        (5, "cycle", [0, 5]),
        (5, "cycle", [0, 5]),
    ];
    let mut player = on(layout, &moves);
    player.save();
    player.reopen();
    let view = player.send("open")["view"].take();
    assert_eq!(
        json!([view["cells"][0], view["doubted"], view["minesLeft"]]),
        json!(["FF....", [[0, 5]], 1])
    );
    assert_eq!(player.play(json!({"cycle": [0, 5]}))["view"]["doubted"], json!([]));
    assert_eq!(player.send("undo")["assisted"], false);
    assert_eq!(player.play(json!({"dig": [0, 5]}))["view"]["cells"][0], "FF...1");
}

#[test]
fn statistics_follow_pace_and_keep_games_without_flags_apart() {
    let mut player = Player::at("mines");
    let mut rates = Vec::new();
    for seed in 0..5 {
        player.deal(preset("mines", "beginner"), seed);
        if seed < 2 {
            player.play(json!({"flag": [8, 8]}));
            player.play(json!({"flag": [8, 8]}));
        }
        player.clear_the_mines(1000 * (seed + 1));
        let figures = timing(&mut player)["figures"].take();
        rates.push(
            ["rate", "efficiency"].map(|it| (1000.0 * figures[it].as_f64().unwrap() + 1e-6) as u64),
        );
    }
    let statistics = player.progress(json!({"type": "statistics"}));
    let games = statistics["byGame"].as_array().unwrap();
    let group = &games.iter().find(|it| it["game"] == "mines").unwrap()["groups"][0];
    for (place, measure) in ["rate", "efficiency"].into_iter().enumerate() {
        assert_eq!(
            group["pace"][measure]["trend"],
            json!(Vec::from_iter(rates.iter().map(|it| it[place])))
        );
    }
    assert_eq!(
        [&group["bests"][0]["score"], &group["pace"]["noFlagBests"][0]["score"]],
        [1000, 3000]
    );
}
