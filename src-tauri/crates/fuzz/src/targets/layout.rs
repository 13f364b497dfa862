//! Minesweeper boards, as files.

use ninelives_games::mines::Layout;
use ninelives_play::{describe_code, text_input::board};
use serde_json::json;

use crate::{fixture_lines, player::Player};

pub fn seeds() -> Vec<Vec<u8>> {
    let mut texts = vec!["..*\n...".to_owned(), "\u{feff}．。＊\r\n\r\n . . . \r\n".to_owned()];
    // A solver's view becomes a layout when its ones are taken for mines.
    for line in &fixture_lines("mines-odds.jsonl")[..3] {
        let rows = line["view"].to_string().replace('1', "*").replace(char::is_numeric, ".");
        texts.push(format!("{{\"layout\":{rows}}}"));
    }
    texts.into_iter().map(String::into_bytes).collect()
}

pub fn run(input: &[u8]) {
    let mut player = Player::new();
    let Some(scene) = player.open_file(json!({"type": "board", "game": "mines"}), input) else {
        return;
    };
    assert!(!scene.to_string().contains('*'), "the page is told where the mines are");
    let layout = Layout::read(&board::rows(input).expect("rows")).expect("what the app took");
    assert_eq!(Layout::read(&layout.rows()).as_ref(), Ok(&layout));

    let code = player.share(json!({"kind": "board", "game": "mines"})).expect("a code");
    let held = describe_code(code.as_str().expect("text").as_bytes()).expect("its own code");
    assert_eq!(held["deal"], json!(layout.rows()));

    let dug = player.table("mines", json!({"type": "play", "action": {"dig": [0, 0]}}));
    let is_lost = dug.expect("a dig")["ending"]["outcome"] == "lost";
    assert_eq!(is_lost, layout.rows()[0].starts_with('*'));
    player.assert_usable();
}
