//! A friend's messages in a live game, one to a line. Between them, the player asks for the game that the
//! first line names, and lets time pass.

use ninelives_play::{LinkEvent, Now};
use serde_json::json;

use crate::player::{NOW, Player};

/// The friend takes seat 1 with the least token, and seat 0 with the greatest.
pub fn seeds() -> Vec<Vec<u8>> {
    let seed = |game: &str, token: &str, rest: &[String]| {
        let wish = json!([1, {"game": game}]);
        let start = [
            game.to_owned(),
            json!({"type": "hello", "version": 1, "token": token}).to_string(),
            json!({"type": "catchUp"}).to_string(),
            json!({"type": "presence", "name": "Bo", "isAway": false, "hears": true, "wish": wish})
                .to_string(),
        ];
        [&start, rest, &[json!({"type": "bye"}).to_string()]].concat().join("\n").into_bytes()
    };
    let input =
        |actions| json!({"type": "input", "round": 1, "input": [9000, actions]}).to_string();
    let begin = |game: &str, opening: Option<String>| {
        json!({"type": "begin", "number": 1, "choice": {"game": game}, "wins": [0, 0], "seed": 1, "deal": null, "opening": opening}).to_string()
    };
    let ticks = vec![input(json!([{"steer": "up"}])); 6];
    let mines = Some(format!("d7,6=ffffff7{}", "0".repeat(35)));
    vec![
        seed("snake", "0", &ticks),
        seed("snake", "z", &[vec![begin("snake", None)], ticks].concat()),
        seed(
            "mines",
            "0",
            &[input(json!([{"flag": [0, 0]}])), input(json!([{"dig": [13, 0]}])), input(json!([]))],
        ),
        seed("mines", "z", &[begin("mines", mines), input(json!([{"dig": [0, 0]}]))]),
        seed("cat", "0", &[input(json!([{"step": [4, 5]}]))]),
    ]
}

pub fn run(input: &[u8]) {
    let (mut player, mut lines) = (Player::new(), input.split(|byte| *byte == b'\n'));
    let game = String::from_utf8_lossy(lines.next().unwrap_or_default());
    let before = player.app.inventory(NOW);
    player.app.hear_friend(1, LinkEvent::Opened, NOW);
    for (line, second) in lines.zip(1..) {
        let now = Now { steady_ms: 1000 * second, ..NOW };
        player.app.hear_friend(1, LinkEvent::Frame(line.to_vec()), now);
        let wish = (second == 2).then(|| json!({"type": "wish", "choice": {"game": game}}));
        for command in wish.into_iter().chain([json!({"type": "tick"})]) {
            let _ = player.app.answer(json!({"type": "live", "command": command}), || now);
        }
        let watch = json!({"type": "live", "command": {"type": "watch", "isAway": false}});
        player.app.answer(watch, || now).expect("a scene");
    }
    let after = player.app.inventory(NOW);
    assert!(before.iter().all(|key| after.contains(key)), "a friend took something away");
    assert!(
        after.len() <= before.len() + 1,
        "a friend added more than the one game that was asked for"
    );
    player.assert_usable();
}
