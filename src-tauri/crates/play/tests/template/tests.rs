//! The template game gets all that is shared, with nothing but its line in the catalog. These are
//! unit tests, because only those have that line.

use serde_json::{Value, json};

use crate::{App, Backup, Now};

fn ask(app: &mut App, part: &str, command: Value) -> Value {
    let request = json!({"type": part, "game": "countdown", "command": command});
    app.answer(request, Now::default).expect("an answer")
}

fn table(app: &mut App, command: &str) -> Value {
    ask(app, "table", json!({"type": command}))
}

fn win(app: &mut App) -> Value {
    let mut scene = table(app, "open");
    while let Some(left) = scene["view"]["left"].as_u64().filter(|&left| left > 0) {
        scene = ask(app, "table", json!({"type": "play", "action": left.min(3)}));
    }
    scene
}

fn new_app(entropy: u64) -> App {
    App::open(Vec::new(), Vec::new(), entropy, Now::default())
}

#[test]
fn it_is_saved_and_can_be_undone() {
    let mut app = new_app(1);
    let dealt = table(&mut app, "open");
    let moved = ask(&mut app, "table", json!({"type": "play", "action": 2}));
    let mut app = App::open(app.begin_save(Now::default()), Vec::new(), 2, Now::default());
    assert_eq!(table(&mut app, "open")["view"], moved["view"]);
    let undone = table(&mut app, "undo");
    assert_eq!((&undone["view"], &undone["assisted"]), (&dealt["view"], &json!(true)));
}

#[test]
fn its_results_reach_replays_codes_backups_and_statistics() {
    let (mut app, mut other) = (new_app(1), new_app(2));
    let (dealt, won) = (table(&mut app, "open"), win(&mut app));
    assert_eq!(won["ending"]["isBest"], true);
    let first = ask(&mut app, "progress", json!({"type": "watch", "id": won["ending"]["id"]}));
    assert_eq!((&first["scene"]["view"], &first["steps"]), (&dealt["view"], &won["moves"]));

    let subject = json!({"kind": "board", "game": "countdown"});
    let code = ask(&mut app, "share", json!({"type": "share", "subject": subject}))["code"].take();
    ask(&mut other, "share", json!({"type": "redeem", "text": code}));
    assert_eq!(table(&mut other, "open")["view"], dealt["view"]);
    assert_eq!(win(&mut other)["ending"]["isBest"], false);

    let backup = ask(&mut app, "backup", json!({"type": "export"}));
    let Backup(batch) = Backup::read(backup.as_str().expect("text").as_bytes()).expect("a backup");
    let mut other = new_app(3);
    assert_eq!(other.merge(batch, Now::default()).games, 1);
    let statistics = ask(&mut other, "progress", json!({"type": "statistics"}));
    assert_eq!(statistics["byGame"][3]["groups"][0]["bests"][0]["score"], won["ending"]["score"]);
}

#[test]
fn it_does_not_raise_the_daily_sweep() {
    let all = ask(&mut new_app(1), "progress", json!({"type": "achievements"}));
    let sweep = all.as_array().expect("a list").iter().find(|it| it["id"] == "dailySweep");
    assert_eq!(sweep.expect("the achievement")["need"], 3);
}
