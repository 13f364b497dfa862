//! What a request costs in Rust, from the request's JSON to the reply's. A move's budget is 1 ms.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use ninelives_games::{Random, Seed};
use ninelives_play::{App, Now};
use serde_json::{Value, json};

const MOVES: usize = 5000;

/// Chooses the next action from a scene.
type Policy = fn(&Value, &mut Random) -> Value;

fn main() {
    let cat = |size, walls, cat| json!({"grid": "hex", "size": size, "walls": walls, "cat": cat, "finish": "capture"});
    let snake = |side, length| json!({"rows": side, "cols": side, "length": length, "speed": "rising", "wrap": true, "solidTail": false});
    let mines = |rows, cols, mines| json!({"rows": rows, "cols": cols, "mines": mines, "opening": true, "winByFlags": false});

    println!(
        "{:<26}{:>10}{:>10}{:>10}{:>12}",
        "microseconds", "median", "99%", "worst", "undo, 99%"
    );
    measure("cat 9×9, ray", "cat", &cat(9, 12, "ray"), wall);
    measure("cat 13×13, routes", "cat", &cat(13, 30, "routes"), wall);
    measure("snake 20×20", "snake", &snake(20, 3), wander);
    measure("snake 40×40", "snake", &snake(40, 21), wander);
    measure("mines 16×30, 99", "mines", &mines(16, 30, 99), dig);
    measure("mines 100×100, 2000", "mines", &mines(100, 100, 2000), dig);
    measure("mines 100×100, 100", "mines", &mines(100, 100, 100), dig);
}

/// Plays game after game. A loss is undone where it can be, so that games of mines run to their end.
fn measure(label: &str, game: &str, options: &Value, policy: Policy) {
    let mut app = App::open(Vec::new(), Vec::new(), 1, Now::default());
    let mut random = Random::new(Seed(1));
    let mut timed = |command: Value, times: &mut Vec<Duration>| {
        let request = json!({"type": "table", "game": game, "command": command});
        let started = Instant::now();
        let scene = app.answer(request, Now::default).expect("a legal request");
        black_box(scene.to_string());
        times.push(started.elapsed());
        scene
    };
    let (mut moves, mut undos) = (Vec::new(), Vec::new());
    while moves.len() < MOVES {
        let mut scene = timed(json!({"type": "new", "options": options}), &mut Vec::new());
        while scene["ending"].is_null() && moves.len() < MOVES {
            scene =
                timed(json!({"type": "play", "action": policy(&scene, &mut random)}), &mut moves);
            if scene["ending"]["outcome"] == "lost" && scene["canUndo"] == true {
                timed(json!({"type": "undo"}), &mut undos);
                if game == "mines" {
                    let flag = json!({"type": "play", "action": {"flag": scene["view"]["last"]}});
                    scene = timed(flag, &mut moves);
                }
            }
        }
    }
    let [median, high, worst] = [50, 99, 100].map(|percent| percentile(&mut moves, percent));
    println!("{label:<26}{median:>10}{high:>10}{worst:>10}{:>12}", percentile(&mut undos, 99));
}

fn percentile(times: &mut [Duration], percent: usize) -> String {
    times.sort_unstable();
    let time = times.get(times.len().saturating_sub(1) * percent / 100);
    time.map_or_else(|| "-".to_owned(), |time| time.as_micros().to_string())
}

fn wall(scene: &Value, random: &mut Random) -> Value {
    json!({"wall": any_dot(&scene["view"]["board"], random)})
}

fn dig(scene: &Value, random: &mut Random) -> Value {
    json!({"dig": any_dot(&scene["view"]["cells"], random)})
}

fn wander(_: &Value, random: &mut Random) -> Value {
    ["up", "right", "down", "left"]
        .get(random.below(16))
        .map_or(json!("tick"), |heading| json!({"steer": heading}))
}

fn any_dot(rows: &Value, random: &mut Random) -> [usize; 2] {
    let rows = rows.as_array().expect("rows").iter().filter_map(Value::as_str).enumerate();
    let dots: Vec<_> = rows
        .flat_map(|(row, text)| text.match_indices('.').map(move |(col, _)| [row, col]))
        .collect();
    dots[random.below(dots.len())]
}
