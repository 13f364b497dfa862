use ninelives_play::{Error, Notice};
use serde_json::json;

use crate::player::Player;

#[test]
fn a_kept_game_is_resumed_as_it_was_and_what_it_displaces_is_listed() {
    let mut player = Player::at("mines");
    let view = player.play(json!({"dig": [5, 5]}))["view"].take();
    let kept = player.keep("mines", " 午饭 ").unwrap()[0].take();
    assert_eq!((&kept["name"], &kept["preset"]), (&json!("午饭"), &json!("starter")));
    player.send("new");
    let displaced = player.flag(3)["view"].take();
    player.save();
    player.reopen();

    for _ in 0..2 {
        let scene = player.resume(&kept);
        assert_eq!((&scene["view"], &scene["assisted"]), (&view, &json!(false)));
    }
    let listed = player.kept();
    assert_eq!(listed.len(), 2);
    assert_eq!(player.resume(&listed[0])["view"], displaced);
    assert_eq!(player.ledger(json!({"type": "discard", "id": kept["id"]})), Ok(json!([])));
    assert_eq!(player.ledger(json!({"type": "resume", "id": kept["id"]})), Err(Error::NotFound));
}

#[test]
fn going_back_to_a_copy_after_playing_on_is_assistance() {
    let mut player = Player::at("mines");
    player.play(json!({"dig": [5, 5]}));
    player.keep("mines", "before the guess").unwrap();
    assert_eq!(player.hit_a_mine()["assisted"], false);
    let kept = player.kept();
    assert_eq!(kept.len(), 1);
    let scene = player.resume(&kept[0]);
    assert_eq!((&scene["moves"], &scene["assisted"]), (&json!(1), &json!(true)));
}

#[test]
fn no_way_round_leaves_an_unassisted_copy_of_a_board_that_was_played_on() {
    let ways: [fn(&mut Player); 3] = [
        |player| drop(player.keep("mines", "again")),
        |player| drop([player.send("new"), player.send("goBack")]),
        |player| {
            player.send("new");
            player.send("goBack");
            let kept = player.kept();
            player.resume(&kept[0]);
        },
    ];
    for way in ways {
        let mut player = Player::at("mines");
        player.play(json!({"dig": [5, 5]}));
        player.keep("mines", "before the guess").unwrap();
        way(&mut player);
        player.hit_a_mine();
        let kept = player.kept();
        assert!(!kept.is_empty());
        kept.iter().for_each(|copy| assert_eq!(player.resume(copy)["assisted"], true));
    }
}

#[test]
fn the_original_is_assisted_once_its_copy_has_shown_the_mines() {
    let lose_on_a_copy = |flags| {
        let mut player = Player::at("mines");
        player.play(json!({"dig": [5, 5]}));
        player.keep("mines", "before the guess").unwrap();
        player.flag(flags);
        let kept = player.kept();
        player.resume(&kept[0]);
        player.hit_a_mine();
        player
    };
    assert_eq!(lose_on_a_copy(0).send("goBack")["assisted"], true);

    let mut player = lose_on_a_copy(1);
    let original = player.kept().into_iter().find(|kept| kept["name"].is_null()).unwrap();
    assert_eq!(player.resume(&original)["assisted"], true);
}

#[test]
fn boards_from_files_share_a_seed_but_not_their_copies() {
    let mut player = Player::at("mines");
    player.command(json!({"type": "load", "bytes": b"*...\n..*.\n...."})).unwrap();
    player.play(json!({"dig": [0, 1]}));
    let kept = player.keep("mines", "for later").unwrap();
    player.command(json!({"type": "load", "bytes": b"*...\n.*..\n...."})).unwrap();
    player.play(json!({"dig": [0, 1]}));
    assert_eq!(player.resume(&kept[0])["assisted"], false);
}

#[test]
fn playing_another_board_leaves_a_copy_unassisted() {
    let mut player = Player::at("mines");
    player.play(json!({"dig": [5, 5]}));
    let kept = player.keep("mines", "for later").unwrap();
    player.send("new");
    player.play(json!({"dig": [5, 5]}));
    assert_eq!(player.resume(&kept[0])["assisted"], false);
}

#[test]
fn keeping_needs_a_game_under_way_and_a_name_that_fits() {
    let mut player = Player::at("mines");
    assert_eq!(player.keep("mines", "untouched"), Err(Error::NoRound));
    player.flag(0);
    for name in [" ".to_owned(), "猫".repeat(41)] {
        assert_eq!(player.keep("mines", &name), Err(Error::BadName { max: 40 }));
    }
    assert!(player.keep("mines", &"猫".repeat(40)).is_ok());
}

#[test]
fn a_stored_game_that_breaks_the_rules_is_set_aside_at_start_up() {
    let mut player = Player::at("mines");
    player.flag(0);
    player.keep("mines", "soon broken").unwrap();
    player.save();
    player.disk.get_mut("kept").unwrap()["games"][0]["record"]["moves"] = json!("d99,99");
    player.reopen();
    assert_eq!(player.app.notices(), [Notice::Damaged { name: "kept".into() }]);
    assert!(player.kept().is_empty());
    assert_eq!(player.send("open")["moves"], 1);
}
