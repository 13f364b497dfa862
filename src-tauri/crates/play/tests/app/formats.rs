//! What a release has stored opens whole in every later one. `saving.rs` has format 1.

use ninelives_play::{Backup, Now};
use serde_json::{Value, json};

use crate::{device::device, player::Player};

const SAVES: &str = include_str!("../../../../../tests/fixtures/format-2/saves.json");
const BACKUP: &str = include_str!("../../../../../tests/fixtures/format-2/backup.json");

fn check_progress(player: &mut Player) {
    let finished = player.finished();
    let peaceful = finished.iter().find(|game| game["game"] == "snake").unwrap();
    assert_eq!(
        json!([finished.len(), peaceful["name"], peaceful["options"]["peaceful"]]),
        json!([2, "calm", true])
    );
    assert!(player.kept().iter().any(|game| game["name"] == "午饭"));
    assert_eq!(player.level_names(), ["走廊"]);
    assert_eq!(player.overview("mines", "2026-12-25")["lessons"][0]["passed"], true);
    for game in ["cat", "mines"] {
        assert!(player.begin(game, json!({"kind": "practice"}), "2026-12-25").is_ok());
    }
    player.game = "mines";
    assert_eq!(player.daily("2026-12-25")["elapsedMs"], 9000);
    player.game = "cat";
    assert_eq!(player.daily("2026-12-25")["assisted"], true);
}

#[test]
fn saves_in_format_2_open_whole() {
    let mut player = Player::open("mines", serde_json::from_str(SAVES).unwrap(), Now::default());
    assert_eq!(player.app.notices(), []);
    assert_eq!(player.deleted().len(), 2);
    assert_eq!(player.send("setup")["options"]["cols"], 30);
    assert_eq!(player.send("goBack")["view"]["minesLeft"], 98);
    check_progress(&mut player);
}

#[test]
fn a_backup_in_format_2_opens_whole() {
    let written: Value = Backup::read(BACKUP.as_bytes()).unwrap().text().parse().unwrap();
    let stored: Value = BACKUP.parse().unwrap();
    for list in ["games", "kept", "levels", "removed", "removedLevels", "notes", "attempts"] {
        assert!(stored[list][0] != Value::Null && written[list] == stored[list], "{list}");
    }
    let mut player = device("mines", 2);
    player.import(BACKUP).unwrap();
    check_progress(&mut player);
}
