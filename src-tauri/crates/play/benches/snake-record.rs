//! What the longest games of Snake cost to store, to reopen at any point, and to play near the end.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use ninelives_play::{App, Document, FORMAT, Now};
use serde_json::{Value, json};

const GAMES: u64 = 5;
const MAX_BYTES: usize = 100_000;
const MAX_SEEK: Duration = Duration::from_millis(50);
/// The last tenth of a game, where the snake, and so every reply, is longest.
const LATE_APPLES: u64 = 810;

fn main() {
    println!(
        "{:<6}{:>8}{:>8}{:>15}{:>20}{:>20}",
        "seed", "ticks", "bytes", "worst seek µs", "1 tick, median/max", "25, median/max"
    );
    let mut is_within_limits = true;
    for seed in 0..GAMES {
        let (ticks, record, mut singles) = fly(seed, 1);
        let (.., mut batches) = fly(seed, 25);
        let (bytes, seek) = (record.to_string().len(), worst_seek(&record));
        let [single, batch] = [&mut singles, &mut batches].map(|times| summary(times));
        println!("{seed:<6}{ticks:>8}{bytes:>8}{:>15}{single:>20}{batch:>20}", seek.as_micros());
        is_within_limits &= bytes < MAX_BYTES && seek < MAX_SEEK;
    }
    assert!(is_within_limits, "a record is over {MAX_BYTES} bytes, or a seek over {MAX_SEEK:?}");
}

fn send(app: &mut App, command: Value) -> Value {
    let request = json!({"type": "table", "game": "snake", "command": command});
    app.answer(request, Now::default).expect("a legal request")
}

/// Has the pilot fill 30×30. Returns the ticks, the stored record, and the times of late requests.
fn fly(seed: u64, late_times: usize) -> (u64, Value, Vec<Duration>) {
    let mut app = App::open(Vec::new(), Vec::new(), 1, Now::default());
    let options = json!({"rows": 30, "cols": 30, "length": 3, "speed": "fast", "wrap": false, "solidTail": false});
    let mut scene = send(&mut app, json!({"type": "new", "options": options, "seed": seed}));
    let mut late = Vec::new();
    while scene["ending"].is_null() {
        let is_late = scene["view"]["eaten"].as_u64() >= Some(LATE_APPLES);
        let times = if is_late { late_times } else { 200 };
        let started = Instant::now();
        scene = send(&mut app, json!({"type": "play", "action": "fly", "times": times}));
        black_box(scene.to_string());
        late.extend(is_late.then(|| started.elapsed()));
    }
    assert_eq!(scene["ending"]["outcome"], "won", "seed {seed}");
    let saved = app.begin_save(Now::default());
    let table = saved.iter().find(|document| document.name == "table-snake").expect("a table");
    let record = table.data.parse::<Value>().expect("JSON")["round"].take();
    (scene["view"]["ticks"].as_u64().expect("ticks"), record, late)
}

/// Opens the app on the record with its cursor at 21 points. Each time, the whole record is parsed
/// and checked, and then played again up to the cursor.
fn worst_seek(record: &Value) -> Duration {
    let moves = record["cursor"].as_u64().expect("a cursor");
    let seek = |twentieths| {
        let cursor = json!(moves * twentieths / 20);
        let mut data = json!({"round": record, "previous": null});
        data["round"]["cursor"] = cursor.clone();
        let table =
            Document { name: "table-snake".to_owned(), format: FORMAT, data: data.to_string() };
        let started = Instant::now();
        let mut app = App::open(vec![table], Vec::new(), 1, Now::default());
        assert_eq!(send(&mut app, json!({"type": "pause"}))["moves"], cursor);
        started.elapsed()
    };
    (0..=20).map(seek).max().unwrap_or_default()
}

fn summary(times: &mut [Duration]) -> String {
    times.sort_unstable();
    format!("{}/{} µs", times[times.len() / 2].as_micros(), times[times.len() - 1].as_micros())
}
