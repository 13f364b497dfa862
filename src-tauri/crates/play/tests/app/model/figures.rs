//! An app keeps its figures running. They must be what the items alone give.

use serde_json::{Value, json};

use crate::{device::list, player::Player, support::GAMES};

const TODAY: &str = "2026-12-03";

/// Only after a save.
pub fn check(player: &mut Player) {
    let mut fresh = Player::open(player.game, player.disk.clone(), player.now);
    for request in requests() {
        assert_eq!(player.ask(request.clone()), fresh.ask(request.clone()), "{request}");
    }
    let games = player.finished();
    for statistics in list(player.progress(json!({"type": "statistics"}))["byGame"].take()) {
        let own = games.iter().filter(|it| it["game"] == statistics["game"] && is_own(it));
        check_plainly(&statistics, &Vec::from_iter(own));
    }
}

fn requests() -> Vec<Value> {
    let mut commands = vec![json!({"type": "calendar", "today": TODAY, "chosen": TODAY})];
    commands
        .extend(["statistics", "achievements", "looks", "nearest"].map(|it| json!({"type": it})));
    commands.extend(GAMES.map(|game| json!({"type": "journey", "game": game})));
    let progress = commands.into_iter().map(|it| json!({"type": "progress", "command": it}));
    progress.chain([json!({"type": "home", "today": TODAY})]).collect()
}

fn is_own(game: &Value) -> bool {
    let options = &game["options"];
    let has_two_players = options["players"]["pair"].is_object()
        || options["contest"]["drivers"] == json!(["player", "player"]);
    let is_challenge = !game["challenger"].is_null() && game["daily"].is_null();
    !has_two_players && !is_challenge && game["seat"].is_null()
}

/// Adds up the history's rows, with nothing kept.
fn check_plainly(statistics: &Value, games: &[&Value]) {
    let (counted, assisted): (Vec<&Value>, Vec<&Value>) =
        games.iter().partition(|it| it["assisted"] == false);
    let played_ms: u64 = counted.iter().filter_map(|it| it["elapsedMs"].as_u64()).sum();
    let all = &statistics["all"];
    assert_eq!(
        json!([all["games"], all["assisted"], all["playedMs"]]),
        json!([counted.len(), assisted.len(), played_ms])
    );
    for group in list(statistics["groups"].clone()) {
        let Some(best) = group["bests"].get(0) else { continue };
        assert!(counted.contains(&best), "a best that does not count");
        let alike = counted.iter().filter(|it| it["options"] == best["options"]);
        let scores = alike.filter_map(|it| it["score"].as_u64());
        let plain = if group["lowestWins"] == true { scores.min() } else { scores.max() };
        assert_eq!(best["score"].as_u64(), plain, "a better score was missed");
    }
}
