//! Level packs, as files.

use ninelives_games::cat::levels::built_in;
use ninelives_play::Pack;
use serde_json::{Value, json};

use crate::{fixture, player::Player};

pub fn seeds() -> Vec<Vec<u8>> {
    let stored: Value = serde_json::from_str(&fixture("format-1/levels.a.json")).expect("JSON");
    let typed = r##"Try this: ｛“Levels”：[{"grid":" HEX","cat":"ray","limit":"3",
        "board":["＃ # # #","＃ｃ．．","＃ # # #"]}]｝"##;
    let packs = [
        json!({"levels": [stored["data"]["levels"][0]["level"]]}).to_string(),
        Pack { name: Some("Two".into()), levels: built_in()[..2].to_vec() }.text(),
        typed.to_owned(),
    ];
    packs.map(String::into_bytes).into()
}

pub fn run(input: &[u8]) {
    let mut player = Player::new();
    if player.open_file(json!({"type": "pack"}), input).is_none() {
        return;
    }
    let pack = Pack::read(input).expect("what the app took");
    assert_eq!(Pack::read(pack.text().as_bytes()).expect("its own text"), pack);

    let exported = player.ask("levels", json!({"type": "export"})).expect("packs");
    let exported = exported[0].as_str().expect("a pack").as_bytes();
    let again = player.open_file(json!({"type": "pack"}), exported).expect("its own pack");
    assert_eq!(again["added"], 0, "a level changed on its way out and back");
    for level in pack.levels {
        player.table("cat", json!({"type": "new", "options": level.options()})).expect("a game");
    }
}
