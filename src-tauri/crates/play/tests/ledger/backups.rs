use ninelives_games::Seed;
use ninelives_play::{Backup, Bots};
use serde_json::{Value, json};

use crate::{
    device::{corridor, device},
    player::Player,
};

pub const FIXTURE: &str = include_str!("../../../../../tests/fixtures/format-1/backup.json");

fn simulated(games: u64, seed: u64) -> String {
    let mut bots = Bots::new(Seed(seed));
    bots.play(games).expect("legal games");
    bots.into_backup().text()
}

/// Has something of every kind.
fn keen_player() -> Player {
    let mut player = device("mines", 1);
    player.import(simulated(6, 1)).expect("a whole backup");
    player.deal(json!(null), 1);
    player.play(json!({"dig": [5, 5]}));
    player.keep("mines", "午饭").expect("a game under way");
    player.flag(0);
    for name in ["gone", "走廊", "second", "third"] {
        player.shelf(json!({"type": "keep", "level": corridor(name)}));
    }
    let id = player.shelf(json!({"type": "list"}))[0]["id"].take();
    player.shelf(json!({"type": "remove", "id": id}));
    player
}

#[test]
fn a_backup_in_format_1_opens_whole_and_a_second_import_adds_nothing() {
    let mut player = device("mines", 2);
    let added = json!({"games": 6, "underWay": 2, "levels": 3, "removed": 0, "known": 0});
    assert_eq!(player.import(FIXTURE), Ok(added));
    let known = json!({"games": 0, "underWay": 0, "levels": 0, "removed": 0, "known": 11});
    assert_eq!(player.import(FIXTURE), Ok(known));
    assert_eq!(player.send("open")["moves"], 2);
    assert_eq!(player.kept()[0]["name"], "午饭");
    let levels = player.shelf(json!({"type": "list"}));
    let names: Vec<_> = levels.iter().map(|level| &level["name"]).collect();
    assert_eq!(names, ["走廊", "second", "third"]);
    assert_eq!(levels[0]["options"]["level"]["par"], 1);
}

#[test]
fn a_backup_reads_the_same_however_it_was_saved() {
    let clean = Backup::read(FIXTURE.as_bytes()).unwrap().text();
    let marked = format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"));
    let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
    let sorted = serde_json::to_vec_pretty(&FIXTURE.parse::<Value>().unwrap()).unwrap();
    let full_width = FIXTURE.replace("\":", "\"：").into_bytes();
    for bytes in [
        marked.clone().into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        sorted,
        full_width,
        format!("My backup:\n```json\n{FIXTURE}```").into_bytes(),
    ] {
        assert!(Backup::is_meant(&bytes));
        assert_eq!(Backup::read(&bytes).unwrap().text(), clean);
    }
}

#[test]
fn erasing_empties_every_document_but_the_settings_and_a_backup_brings_all_back() {
    let mut player = keen_player();
    player.ask(json!({"type": "configure", "settings": {"theme": "dark"}})).unwrap();
    let backup = player.export();
    assert!(!backup.contains("dark"));
    player.save();
    player.disk.insert("history-0007".into(), player.disk["history-0000"].clone());
    player.disk.insert("rejected-table-cat-1".into(), json!("0123456789abcdef"));
    player.reopen();

    assert_eq!(player.ledger(json!({"type": "erase"})), Ok(Value::Null));
    assert!(player.app.save_due_ms().is_some_and(|due_ms| due_ms <= player.now.steady_ms));
    player.save();
    let stored = json!(player.disk).to_string();
    assert!(!stored.split('"').any(|word| word.len() == 16), "an id is left in {stored}");
    let mut fresh = device("mines", 2);
    assert_eq!(player.home()["games"], fresh.home()["games"]);
    player.reopen();
    assert_eq!(player.home()["settings"]["theme"], "dark");
    assert_eq!(player.export(), fresh.export());

    player.import(&backup).unwrap();
    assert_eq!(player.export(), backup);
}

#[test]
fn a_long_import_takes_few_pages_and_later_results_a_small_one() {
    let mut player = device("cat", 1);
    player.import(simulated(150, 2)).unwrap();
    assert_eq!(player.save(), ["history-0000"]);
    player.let_the_cat_go();
    assert_eq!(player.save(), ["history-0001", "table-cat"]);
}
