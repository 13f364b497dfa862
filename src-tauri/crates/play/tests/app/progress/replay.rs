use ninelives_games::{Random, Seed};
use serde_json::{Value, json};

use crate::{player::Player, support::*};

#[test]
fn a_seek_to_any_step_shows_what_the_player_saw() {
    for (game, seed) in GAMES.into_iter().flat_map(|game| (0..6).map(move |seed| (game, seed))) {
        let mut player = Player::new(game);
        player.deal(
            if game == "snake" { crate::support::preset(game, "classic") } else { Value::Null },
            seed,
        );
        let views = player.stumble(game, seed);
        let (entry, last) = (player.finished().remove(0), views.len() - 1);
        let first = player.watch_last();
        assert_eq!(json!([first["step"], first["steps"], first["own"]]), json!([0, last, true]));
        let mut random = Random::new(Seed(seed));
        for step in (0..30).map(|_| random.below(views.len())) {
            let frame = player.seek(step);
            assert_eq!(frame["scene"]["view"], views[step], "{game} {seed} {step}");
            assert_eq!(frame["scene"]["ending"].is_null(), step < last);
            let at_ms = frame["atMs"].as_u64().unwrap();
            let next_ms = frame["nextMs"].as_u64().unwrap_or(at_ms + 1000);
            // A minefield is shown in true time, in which two moves may fall together.
            assert!(game == "mines" || (80..=2000).contains(&(next_ms - at_ms)));
            for ms in [at_ms, next_ms.max(1) - 1].into_iter().filter(|_| next_ms > at_ms) {
                assert_eq!(player.progress(json!({"type": "seek", "ms": ms})), frame);
            }
        }
        let end = player.seek(usize::MAX);
        assert_eq!(end["atMs"], end["totalMs"]);
        assert_eq!(end["scene"]["ending"]["score"], entry["score"]);
        assert_eq!(end["scene"]["elapsedMs"], entry["elapsedMs"]);
        assert_eq!(player.progress(json!({"type": "seek", "step": -0.5})), first);
    }
}

#[test]
fn a_long_game_is_the_same_across_its_checkpoints() {
    let mut player = Player::new("snake");
    let mut scene = player.deal(preset("snake", "large-fast"), 1);
    let mut seen = Vec::new();
    while scene["ending"].is_null() {
        scene = player.command(json!({"type": "play", "action": "fly", "times": 128})).unwrap();
        seen.push(with(scene["view"].clone(), "pilot", Value::Null));
    }
    assert!(player.watch_last()["steps"].as_u64() > Some(3 * 4096));
    let count = seen.len();
    for view in Random::new(Seed(1)).choose(&mut seen, count) {
        assert_eq!(player.seek(view["ticks"].as_u64().unwrap() as usize)["scene"]["view"], *view);
    }
}

#[test]
fn playing_on_makes_a_new_assisted_game_from_before_the_end() {
    for game in GAMES {
        let mut player = Player::new(game);
        player.progress(json!({"type": "daily", "game": game, "day": "2026-01-01"}));
        player.stumble(game, 2);
        let (before, last) = (player.finished(), player.watch_last()["steps"].as_u64().unwrap());
        for (step, from) in [(1, 1), (last, last - 1)] {
            let view = player.seek(from as usize)["scene"]["view"].clone();
            player.seek(step as usize);
            player.progress(json!({"type": "playOn", "anyway": true}));
            let scene = player.send("open");
            assert_eq!(
                json!([scene["view"], scene["assisted"], scene["daily"]]),
                json!([view, true, null])
            );
        }
        player.stumble(game, 3);
        let after = player.finished();
        assert_eq!(
            json!([after.len(), after[0]["assisted"], after[1]]),
            json!([2, true, before[0]])
        );
    }
}

#[test]
fn a_race_is_replayed_with_its_ghost() {
    let mut player = Player::new("snake");
    let options = with(preset("snake", "small-slow"), "ghost", true);
    let scores = (0..).find(|&seed| {
        player.deal(options.clone(), seed);
        player.stumble("snake", seed);
        player.finished()[0]["score"] != 0
    });
    player.deal(options, scores.unwrap());
    let views = player.stumble("snake", 99);
    player.watch_last();
    assert!(views[1]["ghost"].is_object());
    assert_eq!(player.seek(1)["scene"]["view"], views[1]);
}

#[test]
fn there_must_be_something_to_watch() {
    let mut player = Player::new("cat");
    assert_eq!(refusal(player.try_progress(json!({"type": "watch", "id": "gone"}))), "notFound");
    assert_eq!(refusal(player.try_progress(json!({"type": "seek", "step": 1}))), "noRound");
    assert_eq!(refusal(player.try_progress(json!({"type": "playOn"}))), "noRound");
}
