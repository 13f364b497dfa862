use ninelives_play::{Error, Notice};
use serde_json::{Value, json};

use crate::{
    device::{corridor, device, sync},
    player::Player,
};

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
    player.ask_kept(json!({"type": "discard", "id": kept["id"]})).unwrap();
    assert!(player.kept().is_empty());
    assert_eq!(player.ask_kept(json!({"type": "resume", "id": kept["id"]})), Err(Error::NotFound));
}

#[test]
fn a_named_game_carries_on_from_where_it_was_left() {
    let mut player = Player::at("mines");
    player.play(json!({"dig": [5, 5]}));
    player.keep("mines", "lunch").unwrap();
    let view = player.flag(0)["view"].take();
    player.send("new");
    player.flag(1);
    player.send("new");
    let kept = player.kept();
    assert_eq!(kept.len(), 1);
    let scene = player.resume(&kept[0]);
    assert_eq!(
        json!([scene["view"], scene["assisted"], scene["name"]]),
        json!([view, false, "lunch"])
    );
    player.hit_a_mine();
    assert_eq!((player.kept().len(), player.finished()[0]["name"].take()), (0, json!("lunch")));
}

#[test]
fn choosing_a_level_gives_no_game_up() {
    let mut player = Player::at("cat");
    let noir = player.deal(crate::support::preset("cat", "noir"), 1)["options"].take();
    player.play(json!({"wall": [0, 0]}));
    let level = player.list()["chapters"][0][0]["options"].take();
    player.deal(level, 1);
    player.win_on_hints();
    player.send("new");
    assert_eq!(player.kept().iter().map(|it| &it["options"]).collect::<Vec<_>>(), [&noir]);
}

#[test]
fn a_lost_game_continued_by_undo_waits_when_a_daily_takes_the_table() {
    let mut player = Player::at("cat");
    player.let_the_cat_go();
    let view = player.send("undo")["view"].take();
    player.daily("2026-12-25");
    player.let_the_cat_go();
    player.send("new");
    player.save();
    player.reopen();
    let kept = player.kept();
    assert_eq!(player.resume(&kept[0])["view"], view);
    player.send("redo");
    assert_eq!((player.history().len(), player.kept().len()), (2, 0));
}

#[test]
fn what_is_deleted_here_or_elsewhere_can_be_put_back() {
    let (mut phone, mut desk) = (device("mines", 1), device("mines", 2));
    phone.send("open");
    phone.flag(0);
    let game = phone.keep("mines", "lunch").unwrap()[0]["id"].take();
    let level = phone.shelf(json!({"type": "keep", "level": corridor("mine")}))[0]["id"].take();
    sync(&mut phone, &mut desk);
    phone.ask_kept(json!({"type": "discard", "id": game})).unwrap();
    phone.shelf(json!({"type": "remove", "id": level}));
    assert_eq!(phone.give(&mut desk).removed, 2);
    desk.reopen();
    assert_eq!((phone.deleted().len(), desk.kept().len(), desk.level_names().len()), (2, 0, 0));

    for item in desk.deleted() {
        desk.ask_kept(json!({"type": "putBack", "id": item["id"]})).unwrap();
    }
    sync(&mut phone, &mut desk);
    for player in [&mut phone, &mut desk] {
        assert_eq!(
            json!([player.kept()[0]["name"], player.level_names()]),
            json!(["lunch", ["mine"]])
        );
        assert_eq!(player.deleted(), [] as [Value; 0]);
    }
}

#[test]
fn the_last_hundred_deletions_are_remembered() {
    let mut player = Player::at("cat");
    let levels: Vec<_> = (0..105).map(|number| corridor(&number.to_string())).collect();
    player.open_file("pack", json!({"levels": levels}).to_string()).unwrap();
    for level in player.shelf(json!({"type": "list"})) {
        player.shelf(json!({"type": "remove", "id": level["id"]}));
    }
    let deleted = player.deleted();
    assert_eq!(
        json!([deleted.len(), deleted[0]["level"]["name"], deleted[99]["level"]["name"]]),
        json!([100, "104", "5"])
    );
}

#[test]
fn boards_from_files_share_a_seed_but_not_their_copies() {
    let mut player = Player::at("mines");
    player.open_file("mines", b"*...\n..*.\n....").unwrap();
    player.play(json!({"dig": [0, 1]}));
    let kept = player.keep("mines", "for later").unwrap();
    player.open_file("mines", b"*...\n.*..\n....").unwrap();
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
    assert_eq!(player.kept()[0]["name"], "soon broken", "the table has it too");
    assert_eq!(player.send("open")["moves"], 1);
}
