//! Levels and the other fields, in everything that a classic minefield takes part in.

use ninelives_games::mines::levels;
use serde_json::{Value, json};

use crate::{
    device::{device, sync},
    player::Player,
    support::*,
};

fn level(number: usize) -> Value {
    json!(levels::all()[number - 1].options)
}

/// The proved moves that clear a level.
fn solution(number: usize) -> Vec<Value> {
    let steps = levels::all()[number - 1].layout().walk_through().unwrap();
    steps.iter().flat_map(|step| &step.safe).map(|cell| json!(cell)).collect()
}

fn clear(player: &mut Player, number: usize) -> Value {
    let mut scene = player.send("resume");
    for cell in solution(number) {
        let [row, col] = [0, 1].map(|it| cell[it].as_u64().unwrap() as usize);
        if scene["view"]["cells"][row].as_str().unwrap().as_bytes()[col] == b'.' {
            player.wait(5000);
            scene = player.play(json!({"dig": cell}));
        }
    }
    scene
}

fn stars(player: &mut Player) -> Vec<Value> {
    let stops = player.progress(json!({"type": "journey", "game": "mines"}));
    list(&stops).iter().map(|it| it["stars"].clone()).collect()
}

fn solve_on_auto(player: &mut Player) -> Value {
    player.command(json!({"type": "play", "action": "auto", "times": 200})).unwrap()
}

#[test]
fn a_fresh_try_at_a_level_can_earn_every_star_and_they_sync() {
    let (mut phone, mut tablet) = (device("mines", 1), device("mines", 2));
    phone.deal(level(28), 0);
    phone.hint();
    assert_eq!(clear(&mut phone, 28)["ending"]["stars"], 2);
    assert_eq!(phone.send("restart")["assisted"], false);
    let ending = clear(&mut phone, 28)["ending"].take();
    assert_eq!(
        [&ending["stars"], &ending["score"], &ending["hasNext"]],
        [&json!(3), &json!(0), &json!(true)]
    );
    assert_eq!(phone.send("new")["levelNumber"], 29);
    sync(&mut phone, &mut tablet);
    let stars = stars(&mut tablet);
    assert_eq!((stars.len(), &stars[27], &stars[28]), (81, &json!(3), &Value::Null));
}

#[test]
fn a_level_and_a_dealt_field_travel_as_boards_and_challenges_but_not_as_mbf() {
    let field =
        with(with(with(preset("mines", "medium"), "grid", "hex"), "clues", "liar"), "totals", true);
    for options in [level(81), field] {
        let (mut ann, mut bo) = (device("mines", 1), device("mines", 2));
        let mut start = ann.deal(options, 5);
        if start["levelNumber"].is_null() {
            start = ann.play(json!({"dig": [4, 4]}));
        }
        let code = ann.code(json!({"kind": "board", "game": "mines"}));
        assert_eq!(refusal(ann.export_board()), "notClassic");
        assert_eq!(ann.send("resume")["assisted"], false, "a refused export is no help");
        bo.redeem(&code).unwrap();
        assert_eq!(bo.send("resume")["view"], start["view"]);
        assert!(solve_on_auto(&mut bo)["ending"]["stars"].is_null());
        assert!(stars(&mut bo).iter().all(Value::is_null));

        let end = solve_on_auto(&mut ann);
        let mut cy = device("mines", 3);
        cy.redeem(&ann.link("Ann")).unwrap();
        assert_eq!(cy.send("resume")["challenger"], "Ann");
        ann.watch_last();
        assert_eq!(ann.seek(999)["scene"]["view"], end["view"]);
    }
}

#[test]
fn stored_fields_open_whole() {
    let backup = include_str!("../../../../../tests/fixtures/format-2/fields.json");
    let mut player = device("mines", 1);
    player.import(backup).unwrap();
    assert_eq!((player.finished().len(), &stars(&mut player)[80]), (3, &json!(2)));
    assert_eq!(player.export().parse::<Value>().unwrap(), backup.parse::<Value>().unwrap());
}
