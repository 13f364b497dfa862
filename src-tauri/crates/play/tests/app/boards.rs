//! A board stays that board and goes by its own name, and a choice stays chosen.

use ninelives_play::Error;
use serde_json::json;

use crate::{
    device::corridor,
    player::Player,
    support::{GAMES, preset},
};

const DAY: &str = "2026-12-25";

#[test]
fn no_restart_or_undo_lays_other_mines() {
    let mut friend = Player::at("mines");
    friend.play(json!({"dig": [5, 5]}));
    let code = friend.code(json!({"kind": "board", "game": "mines"}));
    let ways: [&dyn Fn(&mut Player); 3] =
        [&|player| drop(player.daily(DAY)), &|player| drop(player.redeem(&code)), &|player| {
            drop([player.flag(0), player.play(json!({"dig": [9, 9]}))])
        }];
    for way in ways {
        let mut player = Player::at("mines");
        way(&mut player);
        let (mines, daily) = (player.mines(), player.send("open")["daily"].take());
        assert_eq!(player.attempt("undo"), Err(Error::NothingToUndo));
        player.play(json!({"dig": mines.last()}));
        let scene = player.send("restart");
        assert_eq!(
            json!([scene["moves"], scene["daily"], scene["assisted"]]),
            json!([1, daily, true])
        );
        assert_eq!(player.mines(), mines);
        player.hit_a_mine();
        player.watch_last();
        player.progress(json!({"type": "playOn"}));
        assert_eq!(player.mines(), mines);
    }
}

#[test]
fn a_restarted_daily_is_still_the_days_board() {
    for game in GAMES {
        let mut player = Player::new(game);
        let start = player.daily(DAY);
        player.stumble(game, 1);
        let restarted = player.send("restart");
        assert_eq!(json!([restarted["daily"], restarted["view"]]), json!([DAY, start["view"]]));
    }
}

#[test]
fn a_daily_or_a_layout_leaves_the_chosen_options_as_they_were() {
    let (mut player, expert) = (Player::at("mines"), preset("mines", "expert"));
    player.deal(expert.clone(), 1);
    player.daily(DAY);
    player.hit_a_mine();
    player.open_file("mines", "*..\n...").unwrap();
    assert_eq!(player.send("setup")["options"], expert);
    player.play(json!({"dig": [0, 0]}));
    player.save();
    player.reopen();
    assert_eq!(player.home()["games"][2]["preset"], "expert");
    assert_eq!(player.send("open")["options"], expert);
}

#[test]
fn a_level_goes_by_its_number_or_its_name() {
    let mut player = Player::at("cat");
    let own = player.shelf(json!({"type": "keep", "level": corridor("走廊")}))[0]["options"].take();
    let built_in = player.list()["chapters"][4][4]["options"].take();
    for (options, names) in [(own, json!([null, "走廊"])), (built_in, json!([41, null]))] {
        let scene = player.deal(options, 1);
        let card = player.home()["games"][0].take();
        player.let_the_cat_go();
        for named in [scene, card, player.finished()[0].take()] {
            assert_eq!(json!([named["levelNumber"], named["levelName"]]), names);
        }
    }
}
