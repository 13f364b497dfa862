//! What a friend gets from a code.

use ninelives_games::cat::levels::{Level, built_in};
use serde_json::{Value, json};

use crate::{player::Player, support::*};

fn board(game: &str) -> Value {
    json!({"kind": "board", "game": game})
}

#[test]
fn every_preset_travels_as_the_same_board_and_sets_no_record() {
    for game in GAMES {
        for (id, options) in presets(game) {
            let (mut player, mut friend) = (Player::new(game), Player::new(game));
            let mut dealt = player.deal(options, 7);
            if game == "mines" {
                dealt = player.play(json!({"dig": [4, 4]}));
            }
            let views = player.stumble(game, 1);
            let shared =
                player.try_share(json!({"type": "share", "subject": board(game)})).unwrap();
            let code = shared["code"].as_str().unwrap();
            assert!(!["classic", "beginner"].contains(&id) || code.len() <= 64, "{code}");
            assert_eq!(list(&shared["qr"])[0].as_str().unwrap().len(), list(&shared["qr"]).len());
            friend.redeem(shared["link"].as_str().unwrap()).unwrap();
            let scene = friend.send("open");
            assert_eq!(json!([scene["view"], scene["preset"]]), json!([dealt["view"], id]));
            assert_eq!(json!([scene["elapsedMs"], scene["assisted"]]), json!([0, false]));
            assert_eq!(friend.stumble(game, 1), views, "{id}");
            let statistics = friend.progress(json!({"type": "statistics"})).to_string();
            assert!(!statistics.contains(&format!("{id:?}")), "{statistics}");
            assert_eq!(friend.send("new")["options"], Player::new(game).send("open")["options"]);
        }
    }
}

#[test]
fn a_win_on_a_shared_minefield_earns_nothing() {
    let (mut player, mut friend) = (Player::at("mines"), Player::new("mines"));
    let share = json!({"type": "share", "subject": board("mines")});
    assert_eq!(refusal(player.try_share(share)), "notDealt");
    player.clear_the_mines(1000);
    friend.redeem(&player.code(board("mines"))).unwrap();
    let (mines, mut scene) = (player.mines(), friend.send("open"));
    while scene["ending"].is_null() {
        let covered = crate::player::cells(&scene["view"]["cells"], '.');
        scene = friend.play(json!({"dig": covered.iter().find(|cell| !mines.contains(cell))}));
    }
    assert_eq!(json!([scene["ending"]["outcome"], scene["best"]]), json!(["won", null]));
    let standings = friend.progress(json!({"type": "achievements"}));
    assert!(list(&standings).iter().all(|standing| standing["have"] == 0));
}

#[test]
fn a_replay_is_watched_but_never_filed() {
    for game in GAMES {
        let (mut player, mut friend) = (Player::at(game), Player::new(game));
        let steps = player.stumble(game, 4).len();
        let code = player.code(json!({"kind": "replay", "game": game}));
        let first = player.watch_last();
        // Watching it was help already, so a review costs the friend nothing more.
        let costs = (game != "snake").then_some(false);
        let unnamed = |frame| with(frame, "replay", "");
        let shared = |frame| with(with(unnamed(frame), "own", false), "reviewCosts", costs);
        assert_eq!(player.code(json!({"kind": "watchedReplay"})), code);
        assert_eq!(unnamed(friend.redeem(&code).unwrap()["frame"].take()), shared(first));
        for step in 0..steps {
            assert_eq!(unnamed(friend.seek(step)), shared(player.seek(step)));
        }
        assert_eq!(friend.code(json!({"kind": "watchedBoard"})), player.code(board(game)));
        assert_eq!(friend.history(), [] as [Value; 0]);
        friend.progress(json!({"type": "playOn"}));
        assert!(friend.send("restart")["options"].to_string().contains("imported"));
    }
}

#[test]
fn a_level_joins_the_own_levels_once_with_a_par_proved_here() {
    let level = Level { name: Some("猫 <b>".into()), limit: Some(20), ..built_in()[3].clone() };
    let (mut author, mut friend) = (Player::new("cat"), Player::new("cat"));
    let code = author.code(json!({"kind": "level", "level": with(json!(level), "par", 19)}));
    for _ in 0..2 {
        friend.redeem(&code).unwrap();
        assert_eq!(friend.send("open")["options"], json!(level.options()));
    }
    friend.save();
    friend.reopen();
    let own = friend.list()["own"].take();
    assert_eq!(json!([list(&own).len(), own[0]["name"]]), json!([1, level.name]));
    let hopeless = json!({"kind": "level", "level": Level { limit: Some(1), ..level }});
    assert_eq!(refusal(author.try_share(json!({"type": "share", "subject": hopeless}))), "badPack");
}

#[test]
fn a_built_in_level_stays_itself_and_a_file_keeps_its_layout() {
    let (mut player, mut friend) = (Player::new("cat"), Player::new("cat"));
    player.deal(json!(built_in()[4].options()), 0);
    friend.redeem(&player.code(board("cat"))).unwrap();
    assert_eq!(friend.send("open")["view"]["levelNumber"], 5);

    let (mut player, mut friend) = (Player::new("mines"), Player::new("mines"));
    player.open_file("mines", b"*...\n..*.\n....").unwrap();
    friend.redeem(&player.code(board("mines"))).unwrap();
    assert_eq!(friend.stumble("mines", 1), player.stumble("mines", 1));
}
