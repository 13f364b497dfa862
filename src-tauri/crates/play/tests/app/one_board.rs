//! A minefield has one identity, by whatever route it comes.

use serde_json::{Value, json};

use crate::{
    device::device,
    player::Player,
    support::{noon_of, refusal},
};

const DAY: &str = "2026-12-01";

fn today(number: u64) -> Player {
    let mut player = device("mines", number);
    player.now.unix_ms = noon_of(DAY);
    player
}

impl Player {
    /// The board on the table, as MBF.
    pub fn export_board(&mut self) -> Result<Vec<u8>, ninelives_play::Error> {
        let files = self.ask(json!({"type": "mines", "command": {"type": "export"}}))?;
        Ok(serde_json::from_value(files["mbf"].clone())?)
    }
}

#[test]
fn a_file_of_todays_daily_asks_first_and_then_takes_the_medal() {
    let (mut friend, mut player) = (today(1), today(2));
    friend.daily(DAY);
    let file = friend.export_board().unwrap();
    assert_eq!(refusal(player.open_file("mines", &file)), "spoilsDaily");
    assert_eq!(today(3).daily(DAY)["assisted"], false);
    player.open_file_as(json!({"type": "mines", "anyway": true}), &file).unwrap();
    player.daily(DAY);
    assert_eq!(player.clear_the_rest(1000)["ending"]["medal"], Value::Null);
}

#[test]
fn a_loss_on_a_file_gives_away_the_same_board_from_a_code_or_a_day() {
    let (mut friend, mut player) = (device("mines", 1), device("mines", 2));
    friend.daily(DAY);
    player.open_file("mines", friend.export_board().unwrap()).unwrap();
    assert_eq!(player.send("open")["assisted"], false);
    player.play(json!({"dig": friend.mines()[0]}));
    assert_eq!(player.daily(DAY)["assisted"], true);
}

#[test]
fn a_note_that_an_earlier_release_took_on_a_file_still_holds() {
    // Release 0.2.0 named a board from a file by its rows.
    let (rows, mut player) = (["*...", "....", "....", "...*"], device("mines", 1));
    let name =
        format!("mines\n{}", json!(rows)).bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        }) % (1 << 61);
    let note = json!({"kind": "helped", "board": format!("{name:016x}"), "atMs": 1});
    player.disk.insert("notes-0000".into(), json!([note]));
    player.reopen();
    player.open_file("mines", rows.join("\n")).unwrap();
    assert_eq!(player.send("open")["assisted"], true);
}

#[test]
fn a_bookmark_stays_with_its_board_through_restart_and_a_new_start() {
    let mut player = Player::at("mines");
    player.play(json!({"dig": [5, 5]}));
    player.command(json!({"type": "bookmark", "bookmark": {"isFlagging": true}})).unwrap();
    let mine = player.mines()[0];
    player.play(json!({"flag": mine}));
    assert_eq!(player.daily(DAY)["bookmark"], Value::Null);
    player.send("goBack");
    player.save();
    player.reopen();
    player.send("open");
    assert_eq!(player.send("restart")["bookmark"]["isFlagging"], true);
    assert_eq!(player.send("new")["bookmark"], Value::Null);
}

#[test]
fn the_preview_of_todays_daily_asks_before_it_shows_the_mines() {
    let (mut friend, mut player) = (today(1), today(2));
    friend.daily(DAY);
    let files = friend.ask(json!({"type": "mines", "command": {"type": "export"}})).unwrap();
    let text = format!(
        "From Ann today\n{}",
        files["csv"].as_str().unwrap().trim_start_matches('\u{feff}')
    );
    assert_eq!(refusal(player.open_file("mines", &text)), "spoilsDaily");
    let preview = player.open_file_as(json!({"type": "mines", "anyway": true}), &text).unwrap();
    assert_eq!(preview["isBoard"], true);
    assert_eq!(player.daily(DAY)["assisted"], true);
}

#[test]
fn a_minefield_has_a_bookmark_before_its_first_dig() {
    let mut player = device("mines", 1);
    player.send("open");
    player.command(json!({"type": "bookmark", "bookmark": [1]})).unwrap();
    assert_eq!(player.send("open")["bookmark"], json!([1]));
    assert_eq!(player.send("new")["bookmark"], Value::Null);
}

#[test]
fn a_replay_of_a_daily_that_can_be_tried_again_asks_first() {
    let mut player = device("cat", 1);
    player.now.unix_ms = noon_of(DAY);
    player.daily(DAY);
    player.stumble("cat", 1);
    let code = player.code(json!({"kind": "replay", "game": "cat"}));
    assert_eq!(refusal(player.redeem(&code)), "spoilsDaily");
    assert_eq!(player.send("restart")["assisted"], false);
}

#[test]
fn a_game_that_a_sync_brings_does_not_take_the_place_of_the_daily_that_is_asked_for() {
    let (mut phone, mut tablet) = (device("cat", 1), device("cat", 2));
    phone.daily("2026-12-03");
    let wall = crate::player::cells(&tablet.daily("2026-12-01")["view"]["board"], '.')[0];
    tablet.play(json!({"wall": wall}));
    tablet.give(&mut phone);
    assert_eq!(phone.daily("2026-12-03")["daily"], "2026-12-03");
}
