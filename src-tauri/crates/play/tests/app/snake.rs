//! Snake's modes where they need the history: locks, ghosts and best scores.

use crate::support;
use ninelives_games::{Game, snake::Snake};
use ninelives_play::{Error, Reply};
use serde_json::{Value, json};

use crate::{device::device, player::Player};

fn preset(player: &mut Player, id: &str) -> Value {
    let presets = player.send("setup")["presets"].take();
    presets.as_array().expect("a list").iter().find(|preset| preset["id"] == id).expect(id).clone()
}

fn with(mut options: Value, mode: &str) -> Value {
    options[mode] = json!(true);
    options
}

fn repeat(player: &mut Player, action: &str, times: i64) -> Reply {
    player.command(json!({"type": "play", "action": action, "times": times}))
}

/// Eats `apples` or a few more by `step`, then goes straight on to a crash. Returns every scene.
fn run(player: &mut Player, apples: u64, mut step: impl FnMut(&mut Player) -> Value) -> Vec<Value> {
    let mut scenes = vec![player.send("resume")];
    while let Some(last) = scenes.last().filter(|scene| scene["ending"].is_null()) {
        let is_hungry = last["view"]["eaten"].as_u64() < Some(apples);
        scenes.push(if is_hungry { step(player) } else { player.play(json!("tick")) });
    }
    scenes
}

/// A run with no help on record: the pilot flies a second app, and the player copies it.
fn run_by_hand(player: &mut Player, apples: u64) -> Vec<Value> {
    let start = player.send("resume");
    let mut options = start["options"].clone();
    if options["maze"].is_object() {
        options["maze"]["number"] = json!(1);
    }
    let mut guide = Player::at("snake");
    guide.deal(options, start["seed"].as_u64().expect("a seed"));
    run(player, apples, |player| {
        player.play(json!({"steer": guide.play(json!("fly"))["view"]["heading"]}));
        player.play(json!("tick"))
    })
}

fn last(mut scenes: Vec<Value>) -> Value {
    scenes.pop().expect("a scene")
}

#[test]
fn each_mix_of_modes_keeps_the_presets_name_and_has_its_own_best() {
    let mut player = Player::at("snake");
    let plain = preset(&mut player, "small-fast")["options"].take();
    player.deal(plain.clone(), 1);
    let best = last(run_by_hand(&mut player, 2))["best"].take();
    assert!(best.is_u64() && preset(&mut player, "small-fast")["best"] == best);
    for mode in ["feast", "peaceful"] {
        let scene = player.deal(with(plain.clone(), mode), 1);
        assert_eq!((&scene["preset"], &scene["best"]), (&json!("small-fast"), &Value::Null));
    }
}

#[test]
fn a_peaceful_run_can_be_ended_and_keeps_its_score() {
    let mut player = Player::at("snake");
    player.play(json!("tick"));
    assert!(repeat(&mut player, "finish", 1).is_err(), "only a peaceful run can");
    let options = with(preset(&mut player, "small-fast")["options"].take(), "peaceful");
    let mut guide = Player::at("snake");
    guide.deal(options.clone(), 2);
    player.deal(options, 2);
    while player.send("resume")["view"]["eaten"] == 0 {
        player.play(json!({"steer": guide.play(json!("fly"))["view"]["heading"]}));
        player.play(json!("tick"));
    }
    let ending = player.play(json!("finish"))["ending"].take();
    assert_eq!(json!([ending["score"], ending["isBest"]]), json!([10, true]));
    assert_eq!(device("snake", 2).import(player.export()).unwrap()["games"], 1);
}

#[test]
fn a_snake_that_is_started_to_the_left_goes_left() {
    let mut player = Player::at("snake");
    player.play(json!({"steer": "left"}));
    assert_eq!(player.play(json!("tick"))["view"]["body"], json!([[10, 7], [10, 8], [10, 9]]));
    player.play(json!({"steer": "right"}));
    assert_eq!(player.play(json!("tick"))["view"]["heading"], "left");
}

#[test]
fn a_race_shares_the_plain_best_and_tells_the_ghosts_score() {
    let mut player = Player::at("snake");
    let best = last(run_by_hand(&mut player, 6))["best"].take();
    let racing = with(preset(&mut player, "classic")["options"].take(), "ghost");
    player.deal(racing.clone(), 1);
    let ending = last(run_by_hand(&mut player, 1))["ending"].take();
    assert_eq!(json!([ending["isBest"], ending["rivalScore"]]), json!([false, best]));
    assert_eq!(player.home()["games"][1]["best"], best);
    player.deal(racing, 1);
    let won = last(run_by_hand(&mut player, 8));
    assert_eq!(won["ending"]["isBest"], true);
    assert_eq!(preset(&mut player, "classic")["best"], won["ending"]["score"]);
}

#[test]
fn help_on_the_ghosts_seed_leaves_later_races_a_seed_that_counts() {
    let mut player = Player::at("snake");
    let plain = preset(&mut player, "classic")["options"].take();
    let racing = with(plain.clone(), "ghost");
    for (seed, apples) in [(4, 1), (5, 3)] {
        player.deal(plain.clone(), seed);
        run_by_hand(&mut player, apples);
    }
    for seed in [5, 4, 6] {
        let race = player.deal(racing.clone(), 6);
        assert_eq!(json!([race["seed"], race["assisted"]]), json!([seed, false]));
        assert_eq!(race["view"]["ghost"].is_object(), seed != 6);
        player.play(json!("fly"));
    }
}

#[test]
fn the_ghost_replays_the_best_run_tick_for_tick_even_after_a_restart_of_the_app() {
    let mut player = Player::at("snake");
    let plain = preset(&mut player, "small-slow")["options"].take();
    let racing = with(plain.clone(), "ghost");
    assert_eq!(player.deal(racing.clone(), 4)["view"]["ghost"], Value::Null);
    run_by_hand(&mut player, 1);
    assert!(player.send("restart")["view"]["ghost"].is_object(), "the first run sets the ghost");
    player.deal(plain.clone(), 5);
    let best = run_by_hand(&mut player, 4);
    player.deal(plain, 6);
    run(&mut player, 9, |player| player.play(json!("fly")));

    assert_eq!(player.deal(racing.clone(), 7)["seed"], 5);
    let race = run_by_hand(&mut player, 12);
    assert!(race.len() > best.len());
    for (tick, scene) in race.iter().enumerate() {
        let (view, then) = (&scene["view"], &best[tick.min(best.len() - 1)]["view"]);
        let lead = view["points"].as_i64().unwrap() - then["points"].as_i64().unwrap();
        let ghost = json!({
            "body": then["body"], "heading": then["heading"], "points": then["points"],
            "over": !then["crash"].is_null(), "lead": lead,
        });
        assert_eq!(view["ghost"], ghost, "tick {tick}");
    }

    player.deal(racing, 7);
    repeat(&mut player, "tick", 3).unwrap();
    let before = player.send("pause");
    assert_eq!(before["view"]["ghost"]["body"], race[3]["view"]["body"]);
    player.send("new");
    player.save();
    player.reopen();
    assert_eq!(player.send("goBack")["view"], before["view"]);
    player.save();
    player.disk.retain(|name, _| !name.starts_with("history-"));
    player.reopen();
    let alone = player.send("open")["view"].take();
    assert_eq!((&alone["body"], &alone["ghost"]), (&before["view"]["body"], &Value::Null));
}

#[test]
fn many_ticks_at_once_go_as_one_by_one_and_stop_at_the_end() {
    let (mut quick, mut slow) = (Player::at("snake"), Player::at("snake"));
    let flown = (0..200).map(|_| slow.play(json!("fly"))).collect();
    assert_eq!(repeat(&mut quick, "fly", 200), Ok(last(flown)));
    let ended = last(run(&mut slow, 0, |_| Value::Null));
    assert_eq!(repeat(&mut quick, "tick", 200), Ok(ended));
    assert_eq!(quick.history(), slow.history());
    for times in [-1, 0, 201] {
        let detail = format!("times must be from 1 to 200, not {times}");
        assert_eq!(repeat(&mut quick, "tick", times), Err(Error::Malformed { detail }));
    }
}

#[test]
fn a_blocked_snake_is_still_blocked_after_a_restart_of_the_app() {
    let mut player = Player::at("snake");
    let options = with(preset(&mut player, "small-slow")["options"].take(), "peaceful");
    player.deal(options, 1);
    let view = repeat(&mut player, "tick", 200).unwrap()["view"].take();
    assert_eq!((&view["blocked"], &view["ticks"]), (&json!("wall"), &json!(5)));
    player.save();
    player.reopen();
    player.send("resume");
    assert_eq!(player.play(json!("tick"))["view"], view);
}

#[test]
fn neither_the_speed_nor_a_waiting_turn_survives_a_restart() {
    let mut player = Player::at("snake");
    let start = player.send("open")["view"].take();
    while player.play(json!("fly"))["view"]["tickMs"] == start["tickMs"] {}
    player.play(json!({"steer": "up"}));
    player.play(json!({"steer": "down"}));
    assert_eq!(player.send("restart")["view"], start);
    assert_eq!(player.play(json!("tick"))["view"]["heading"], "right");
}

fn stage(number: usize) -> Value {
    json!((Snake::LEVELS.unwrap().numbered)(number))
}

fn stars(player: &mut Player) -> Vec<Value> {
    let stops = player.progress(json!({"type": "journey", "game": "snake"}));
    stops.as_array().unwrap().iter().map(|it| it["stars"].clone()).collect()
}

#[test]
fn a_stage_ends_with_its_time_and_leads_to_the_next() {
    let mut player = Player::at("snake");
    player.deal(stage(13), 1);
    let fly = json!({"type": "play", "action": "fly", "times": 200});
    let ending = [(); 2].map(|()| player.command(fly.clone()).unwrap())[1]["ending"].take();
    assert_eq!(
        json!([ending["outcome"], ending["stars"], ending["hasNext"]]),
        json!(["won", 1, true])
    );
    assert_eq!(player.send("new")["levelNumber"], 14);
    assert_eq!(stars(&mut player)[12..14], [json!(1), Value::Null]);
}

#[test]
fn a_maze_that_an_earlier_release_saw_passed_is_a_passed_stage() {
    let passed = support::result("snake", support::preset("snake", "maze-5"), false, Some(140));
    let mut player = {
        let flown = support::result("snake", support::preset("snake", "maze-7"), false, Some(900));
        Player::after(&support::in_turn([passed, support::recorded(flown, "assisted", true)]))
    };
    let notes = json!([{"kind": "passed", "game": "snake", "level": 1, "round": support::id(7)}]);
    player.write([ninelives_play::Document {
        name: "notes-0000".into(),
        format: 2,
        data: notes.to_string(),
    }]);
    player.reopen();
    let done = stars(&mut player).into_iter().zip(1..).filter(|it| it.0 == 1).map(|it| it.1);
    assert_eq!(Vec::from_iter(done), [2, 8]);
}
