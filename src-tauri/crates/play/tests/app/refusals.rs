use serde_json::{Value, json};

use crate::player::{Player, playing};

fn mines(rows: i64, mines: i64) -> Value {
    let options =
        json!({"rows": rows, "cols": 9, "mines": mines, "opening": true, "winByFlags": false});
    json!({"type": "new", "options": options})
}

#[test]
fn a_refused_request_names_its_cause_and_changes_nothing() {
    let mut player = Player::at("mines");
    let before = player.play(json!({"dig": [5, 5]}));
    player.save();
    let due_ms = player.app.save_due_ms();
    let commands = [
        ("outOfRange", mines(101, 10)),
        ("outOfRange", mines(9, 73)),
        ("malformed", mines(-1, 10)),
        ("offBoard", playing(json!({"dig": [10, 0]}))),
        ("noEffect", playing(json!({"flag": [5, 5]}))),
        ("malformed", playing(json!({"wall": [0, 0]}))),
        ("nothingToRedo", json!({"type": "redo"})),
        ("noWayBack", json!({"type": "goBack"})),
    ];
    let requests = [
        ("malformed", Value::Null),
        ("malformed", json!({"type": "configure", "settings": {"theme": "plaid"}})),
        ("unknownGame", json!({"type": "table", "game": "chess", "command": {"type": "open"}})),
        ("noRound", json!({"type": "table", "game": "cat", "command": {"type": "undo"}})),
    ];
    let commands = commands.map(|(kind, command)| (kind, player.request(command)));
    for (kind, request) in commands.into_iter().chain(requests) {
        assert_eq!(json!(player.ask(request.clone()).unwrap_err())["kind"], kind, "{request}");
        assert_eq!(player.app.save_due_ms(), due_ms, "{request}");
        assert_eq!(player.send("open"), before, "{request}");
    }
}

#[test]
fn a_finished_game_takes_no_move() {
    let mut player = Player::at("cat");
    player.let_the_cat_go();
    let refusal = player.command(playing(json!({"wall": [8, 8]}))).unwrap_err();
    assert_eq!(json!(refusal), json!({"kind": "gameOver"}));
}
