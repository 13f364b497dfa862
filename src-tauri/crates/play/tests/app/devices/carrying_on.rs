//! A game begun on one device and opened on another.

use ninelives_play::Added;
use serde_json::json;

use crate::{
    device::{corridor, device, sync},
    player::{Player, playing},
};

/// Both show the same game, begun on the first.
fn phone_and_desk() -> (Player, Player) {
    let (mut phone, mut desk) = (device("mines", 1), device("mines", 2));
    phone.deal(json!(null), 1);
    let scene = phone.play(json!({"dig": [5, 5]}));
    assert!(!desk.is_under_way("mines"));
    assert_eq!(phone.give(&mut desk), Added { under_way: 1, ..Added::default() });
    desk.reopen();
    assert!(desk.is_under_way("mines") && desk.kept().is_empty());
    assert_eq!(desk.send("open")["view"], scene["view"]);
    (phone, desk)
}

#[test]
fn a_game_that_went_on_replaces_its_untouched_copy_at_the_next_opening() {
    let (mut phone, mut desk) = phone_and_desk();
    let scene = desk.flag(0);
    sync(&mut phone, &mut desk);
    assert_eq!(phone.send("resume")["moves"], 1, "not under the player's hands");
    assert_eq!(phone.send("open"), scene);
    assert!(phone.kept().is_empty() && desk.kept().is_empty());
}

#[test]
fn two_devices_that_both_went_on_keep_both_games() {
    let (mut phone, mut desk) = phone_and_desk();
    let (here, there) = (phone.flag(0)["view"].take(), desk.flag(1)["view"].take());
    sync(&mut phone, &mut desk);
    assert_eq!(phone.send("open")["view"], here);
    for expected in [&there, &here, &there] {
        let kept = phone.kept();
        assert_eq!((kept.len(), &kept[0]["name"]), (1, &json!(null)));
        assert_eq!(&phone.resume(&kept[0])["view"], expected);
    }
}

#[test]
fn a_game_finished_elsewhere_counts_once_and_never_comes_back() {
    let (mut phone, mut desk) = phone_and_desk();
    let old_backup = phone.export();
    let mines = desk.mines();
    for index in (0..100).filter(|index| !mines.contains(&[index / 10, index % 10])) {
        // Many are open already.
        let _ = desk.command(playing(json!({"dig": [index / 10, index % 10]})));
    }
    let best = desk.send("resume")["best"].take();
    assert!(best.is_u64());
    sync(&mut phone, &mut desk);
    assert_eq!(phone.home()["games"][2]["best"], best);
    phone.import(old_backup).unwrap();
    phone.reopen();
    assert!(!phone.is_under_way("mines") && phone.kept().is_empty());
    let scene = phone.send("open");
    assert_eq!((&scene["moves"], &scene["canGoBack"]), (&json!(0), &json!(false)));
    assert_eq!((phone.history().len(), desk.history().len()), (1, 1));
}

#[test]
fn only_the_device_that_last_played_a_game_gives_it_up_for_the_others() {
    let (mut phone, mut desk) = phone_and_desk();
    desk.send("new");
    sync(&mut phone, &mut desk);
    assert!(phone.is_under_way("mines"));
    assert_eq!((desk.send("open")["moves"].take(), desk.kept().len()), (json!(0), 1));

    phone.send("new");
    sync(&mut phone, &mut desk);
    assert!(desk.kept().is_empty() && desk.attempt("goBack").is_err());
    assert_eq!(phone.send("goBack")["moves"], 1);
}

#[test]
fn a_crash_between_any_two_writes_loses_no_game() {
    for written in 0..=4 {
        let (_, mut desk) = phone_and_desk();
        desk.save();
        desk.flag(0);
        desk.app.inventory(desk.now);
        let documents = desk.app.begin_save(desk.now);
        assert_eq!(documents.len(), 4);
        desk.write(documents.into_iter().take(written));
        desk.reopen();
        let kept = desk.kept().into_iter().map(|mut game| game["moves"].take());
        let furthest =
            kept.chain([desk.send("open")["moves"].take()]).flat_map(|it| it.as_u64()).max();
        assert_eq!(furthest, Some(if written == 0 { 1 } else { 2 }));
    }
}

#[test]
fn one_game_finished_differently_on_copied_saves_is_two_games() {
    let mut phone = Player::at("mines");
    phone.play(json!({"dig": [5, 5]}));
    phone.save();
    let mut desk = Player::open("mines", phone.disk.clone(), device("mines", 2).now);
    phone.hit_a_mine();
    desk.clear_the_rest(500);
    sync(&mut phone, &mut desk);
    assert_eq!((phone.history().len(), phone.export()), (2, desk.export()));
}

#[test]
fn saves_that_were_copied_by_hand_do_not_swallow_each_others_game() {
    let mut phone = Player::at("mines");
    phone.flag(0);
    phone.save();
    let mut desk = Player::open("mines", phone.disk.clone(), device("mines", 2).now);
    phone.flag(1);
    desk.flag(2);
    sync(&mut phone, &mut desk);
    assert_eq!((phone.kept().len(), desk.kept().len()), (1, 1));
}

#[test]
fn a_race_goes_on_with_its_ghost_and_ticks_are_no_news() {
    let (mut phone, mut desk) = (device("snake", 1), device("snake", 2));
    let options = json!({"rows": 4, "cols": 8, "length": 1, "speed": "slow", "wrap": false,
        "solidTail": false, "ghost": true});
    for seed in 0.. {
        phone.deal(options.clone(), seed);
        while phone.play(json!("tick"))["ending"].is_null() {}
        if phone.send("new")["best"].is_u64() {
            break;
        }
    }
    phone.play(json!("tick"));
    let revision = phone.app.progress_revision();
    phone.app.inventory(phone.now);
    phone.play(json!("tick"));
    assert_eq!(phone.app.progress_revision(), revision);
    let view = phone.send("pause")["view"].take();
    assert_ne!(phone.app.progress_revision(), revision);
    assert!(!view["ghost"].is_null());
    phone.give(&mut desk);
    assert_eq!(desk.send("open")["view"], view);
}

#[test]
fn an_edit_that_was_begun_before_another_arrived_does_not_replace_it() {
    let (mut phone, mut desk) = (device("cat", 1), device("cat", 2));
    phone.shelf(json!({"type": "keep", "level": corridor("first")}));
    phone.give(&mut desk);
    let version = desk.shelf(json!({"type": "list"}))[0]["version"].take();
    phone.shelf(json!({"type": "keep", "id": version, "level": corridor("phone")}));
    sync(&mut phone, &mut desk);
    desk.shelf(json!({"type": "keep", "id": version, "level": corridor("desk")}));
    sync(&mut phone, &mut desk);
    assert_eq!(phone.level_names(), ["desk", "phone"]);
}

#[test]
fn rival_edits_of_a_level_both_stay_and_can_be_told_apart() {
    let (mut phone, mut desk) = (device("cat", 1), device("cat", 2));
    let id = phone.shelf(json!({"type": "keep", "level": corridor("first")}))[0]["id"].take();
    phone.give(&mut desk);
    assert_eq!(desk.shelf(json!({"type": "list"})), phone.shelf(json!({"type": "list"})));
    phone.shelf(json!({"type": "keep", "id": id, "level": corridor("phone")}));
    desk.shelf(json!({"type": "keep", "id": id, "level": corridor("desk")}));
    sync(&mut phone, &mut desk);
    let both = phone.shelf(json!({"type": "list"}));
    assert_eq!(both.len(), 2);
    phone.shelf(json!({"type": "remove", "id": both[0]["id"]}));
    phone.give(&mut desk);
    let left = desk.shelf(json!({"type": "list"}));
    assert_eq!((left.len(), &left[0]["name"]), (1, &both[1]["name"]));
}
