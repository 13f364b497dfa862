//! A result counts only if the player had no help on that board, by any route and on any device.

use ninelives_play::Error;
use serde_json::{Value, json};

use crate::{
    device::{device, sync},
    player::{Player, cells},
    support::preset,
};

const DAY: &str = "2026-12-25";

fn assert_sets_no_record(scene: &Value) {
    let ending = &scene["ending"];
    let found = json!([ending["outcome"], ending["isBest"], scene["assisted"], scene["best"]]);
    assert_eq!(found, json!(["won", false, true, null]));
}

fn repeat(player: &mut Player, walls: &[Value]) -> Value {
    walls.iter().map(|wall| player.play(json!({"wall": wall}))).last().unwrap()
}

/// Both show one minefield, and their clocks agree.
fn phone_and_desk() -> (Player, Player) {
    let (mut phone, mut desk) = (device("mines", 1), device("mines", 2));
    desk.now.unix_ms = phone.now.unix_ms;
    phone.send("open");
    phone.play(json!({"dig": [5, 5]}));
    phone.give(&mut desk);
    desk.send("open");
    desk.send("pause");
    (phone, desk)
}

#[test]
fn walls_that_hints_gave_set_no_record_after_a_restart_or_by_seed() {
    let mut player = Player::at("cat");
    player.deal(preset("cat", "master"), 3);
    let walls = player.win_on_hints();
    player.send("restart");
    assert_sets_no_record(&repeat(&mut player, &walls));
    player.deal(preset("cat", "master"), 3);
    assert_sets_no_record(&repeat(&mut player, &walls));
}

#[test]
fn the_review_of_a_loss_is_help_for_the_next_try() {
    let mut player = Player::at("cat");
    player.let_the_cat_go();
    assert_eq!(player.send("restart")["assisted"], false);
    player.let_the_cat_go();
    player.command(json!({"type": "ask", "question": "review"})).unwrap();
    assert_eq!(player.finished()[0]["assisted"], false);
    assert_eq!(player.send("restart")["assisted"], true);
}

#[test]
fn each_fresh_attempt_at_a_level_can_earn_its_stars() {
    let mut player = Player::at("cat");
    let level = player.list()["chapters"][0][3]["options"].take();
    player.deal(level, 1);
    let walls = player.win_on_hints();
    player.send("restart");
    assert_eq!(repeat(&mut player, &walls)["ending"]["stars"], 3);
}

#[test]
fn hints_in_a_restarted_minefield_count_against_the_game_before() {
    let mut player = Player::at("mines");
    player.play(json!({"dig": [5, 5]}));
    let mine = player.mines()[0];
    player.play(json!({"flag": mine}));
    player.send("restart");
    player.hint();
    player.send("goBack");
    assert_sets_no_record(&player.clear_the_rest(100));
}

#[test]
fn time_spent_looking_stays_on_the_clock() {
    type Route = fn(&mut Player, &str);
    let routes: [Route; 4] = [
        |player, _| {
            player.send("new");
            let kept = player.kept();
            player.resume(&kept[0]);
        },
        |player, backup| {
            let id = player.kept()[0]["id"].take();
            player.ask_kept(json!({"type": "discard", "id": id})).unwrap();
            player.import(backup).unwrap();
            player.daily(DAY);
        },
        |player, _| {
            let id = player.kept()[0]["id"].take();
            player.ask_kept(json!({"type": "discard", "id": id})).unwrap();
            player.daily(DAY);
        },
        // The app is killed, with nothing saved but what had come due.
        |player, _| {
            assert!(player.app.save_due_ms().is_some_and(|due_ms| due_ms <= player.now.steady_ms));
            player.save();
            player.reopen();
            player.send("open");
        },
    ];
    for route in routes {
        let mut player = Player::new("mines");
        player.daily(DAY);
        player.keep("mines", "to study").unwrap();
        let backup = player.export();
        player.save();
        player.wait(600_000);
        route(&mut player, &backup);
        assert_eq!(player.clear_the_rest(1000)["best"], 601_000);
    }
}

#[test]
fn a_friends_code_or_replay_of_the_daily_counts_against_the_daily() {
    let mut friend = Player::new("mines");
    friend.daily(DAY);
    friend.hit_a_mine();
    for kind in ["board", "replay"] {
        let mut player = device("mines", 1);
        player.redeem(&friend.code(json!({"kind": kind, "game": "mines"}))).unwrap();
        if kind == "board" {
            player.hit_a_mine();
        }
        assert_eq!(player.daily(DAY)["assisted"], true);
        assert_sets_no_record(&player.clear_the_rest(1000));
    }
}

#[test]
fn a_game_lost_on_one_device_sets_no_record_on_another() {
    let (mut phone, mut desk) = phone_and_desk();
    phone.hit_a_mine();
    sync(&mut phone, &mut desk);
    assert_sets_no_record(&desk.clear_the_rest(1000));
}

#[test]
fn what_came_first_on_a_device_that_had_not_synced_takes_the_record_away() {
    let study = |player: &mut Player| {
        player.send("resume");
        player.wait(600_000);
        player.send("pause")
    };
    for spoil in [Player::hit_a_mine, Player::hint, study] {
        for (wait_ms, best) in [(1_000_000, Value::Null), (0, json!(1000))] {
            let (mut phone, mut desk) = phone_and_desk();
            phone.send("pause");
            phone.wait(5000);
            spoil(&mut phone);
            desk.wait(wait_ms);
            assert_eq!(desk.clear_the_rest(1000)["best"], 1000);
            sync(&mut phone, &mut desk);
            assert_eq!(
                [&desk.home()["games"][2]["best"], &phone.home()["games"][2]["best"]],
                [&best; 2]
            );
        }
    }
}

#[test]
fn one_game_under_a_wrong_clock_does_not_freeze_the_streak() {
    let mut player = Player::at("mines");
    player.now.unix_ms = 4_102_444_800_000;
    player.play(json!({"dig": [5, 5]}));
    player.hit_a_mine();
    player.now.unix_ms = 1_800_000_000_000;
    for _ in 0..2 {
        player.send("new");
        player.clear_the_mines(1000);
    }
    let mut desk = device("mines", 1);
    player.give(&mut desk);
    assert_eq!(desk.progress(json!({"type": "statistics"}))["byGame"][2]["all"]["streak"], 2);
}

/// Noon on [`DAY`], in Greenwich.
const NOON_MS: u64 = 1_798_200_000_000;

fn at_noon(game: &'static str, number: u64) -> Player {
    let mut player = device(game, number);
    player.now.unix_ms = NOON_MS;
    player
}

#[test]
fn a_clock_that_was_once_far_ahead_does_not_decide_who_came_first() {
    let (mut phone, mut desk) = (at_noon("mines", 1), at_noon("mines", 2));
    let lose = |player: &mut Player| {
        player.send("new");
        player.play(json!({"dig": [5, 5]}));
        player.hit_a_mine();
    };
    phone.now.unix_ms = 4_102_444_800_000;
    lose(&mut phone);
    phone.now.unix_ms = NOON_MS;
    sync(&mut phone, &mut desk);
    (0..3).for_each(|_| lose(&mut phone));
    phone.daily(DAY);
    phone.hit_a_mine();
    desk.wait(600_000);
    desk.daily(DAY);
    desk.clear_the_rest(1000);
    sync(&mut phone, &mut desk);
    let dailies = desk.finished().into_iter().filter(|it| it["daily"] == DAY);
    let found: Vec<_> = dailies.map(|it| json!([it["outcome"], it["assisted"]])).collect();
    assert!(found.contains(&json!(["won", true])) && found.contains(&json!(["lost", false])));
}

#[test]
fn help_under_a_clock_that_was_set_back_takes_no_earlier_record_away() {
    let mut player = Player::at("cat");
    player.now.unix_ms = 4_102_444_800_000;
    player.let_the_cat_go();
    player.now.unix_ms = NOON_MS;
    player.send("restart");
    player.win_on_hints();
    assert_eq!(player.finished()[1]["assisted"], false);
}

#[test]
fn the_code_of_a_daily_opens_as_that_daily_until_its_day_is_over() {
    for game in ["cat", "snake", "mines"] {
        let mut friend = Player::new(game);
        friend.daily(DAY);
        let code = friend.code(json!({"kind": "board", "game": game}));
        for (hours, daily) in [(-25, json!(DAY)), (23, json!(DAY)), (25, Value::Null)] {
            let mut player = device(game, 1);
            player.now.unix_ms = NOON_MS.saturating_add_signed(hours * 3_600_000);
            player.redeem(&code).unwrap();
            assert_eq!(player.send("open")["daily"], daily, "{game} after {hours} hours");
        }
    }
}

#[test]
fn the_code_of_a_daily_goes_on_with_the_game_that_was_begun() {
    let mut player = at_noon("cat", 1);
    let board = player.daily(DAY)["view"]["board"].take();
    player.play(json!({"wall": cells(&board, '.')[0]}));
    let code = player.code(json!({"kind": "board", "game": "cat"}));
    player.redeem(&code).unwrap();
    assert_eq!(player.send("open")["moves"], 1);
}

#[test]
fn a_replay_of_a_daily_that_is_still_to_be_played_opens_only_if_the_player_insists() {
    let mut friend = Player::new("mines");
    friend.daily(DAY);
    friend.hit_a_mine();
    let code = friend.code(json!({"kind": "replay", "game": "mines"}));
    let mut player = at_noon("mines", 1);
    assert_eq!(player.redeem(&code), Err(Error::SpoilsDaily));
    assert_eq!(player.daily(DAY)["assisted"], false);
    player.clear_the_rest(1000);
    assert_eq!(player.redeem(&code).unwrap()["kind"], "replay");

    let mut eager = at_noon("mines", 2);
    eager.try_share(json!({"type": "redeem", "text": code, "anyway": true})).unwrap();
    assert_eq!(eager.daily(DAY)["assisted"], true);
}

#[test]
fn a_win_that_is_undone_and_redone_is_shown_as_the_history_has_it() {
    let mut player = Player::at("mines");
    let won = player.clear_the_mines(1000);
    player.send("undo");
    let redone = player.send("redo");
    assert_eq!([&redone["assisted"], &redone["ending"]], [&json!(false), &won["ending"]]);
}

#[test]
fn a_restarted_daily_opens_as_it_was_restarted() {
    let mut player = at_noon("cat", 1);
    let board = player.daily(DAY)["view"]["board"].take();
    player.play(json!({"wall": cells(&board, '.')[0]}));
    player.send("restart");
    assert_eq!(player.daily(DAY)["moves"], 0);
}

#[test]
fn an_untouched_restart_that_was_listed_does_not_outlive_new() {
    let mut player = Player::at("mines");
    player.play(json!({"dig": [5, 5]}));
    player.send("restart");
    player.kept();
    player.send("new");
    assert_eq!(player.kept(), [] as [Value; 0]);
}
