use ninelives_play::Error;
use serde_json::{Value, json};

use crate::player::{Player, cells, playing};

#[test]
fn undo_and_redo_walk_through_a_lost_game() {
    let mut player = Player::at("cat");
    let start = player.send("open");
    let lost = player.let_the_cat_go();
    assert_eq!(lost["ending"]["outcome"], "lost");

    let mut views = vec![lost["view"].clone()];
    while let Ok(scene) = player.attempt("undo") {
        assert_eq!((&scene["ending"], &scene["assisted"]), (&Value::Null, &json!(true)));
        views.push(scene["view"].clone());
    }
    assert_eq!(views.pop().unwrap(), start["view"]);
    assert_eq!(lost["moves"], views.len());
    while let Some(view) = views.pop() {
        assert_eq!(player.send("redo")["view"], view);
    }
    assert_eq!(player.attempt("redo"), Err(Error::NothingToRedo));
    assert_eq!(player.history().len(), 1, "redoing a loss is not a second game");
}

#[test]
fn a_new_move_ends_redo() {
    let mut player = Player::at("mines");
    player.play(json!({"flag": [0, 0]}));
    assert_eq!(player.send("undo")["canRedo"], true);
    assert_eq!(player.play(json!({"flag": [1, 1]}))["canRedo"], false);
}

#[test]
fn a_win_after_an_undone_loss_sets_no_record_and_the_loss_stands() {
    let mut player = Player::at("mines");
    player.play(json!({"dig": [5, 5]}));
    player.hit_a_mine();
    player.send("undo");
    let won = player.clear_the_rest(1000);
    let id = player.history()[1]["record"]["id"].clone();
    assert_eq!(
        won["ending"],
        json!({
            "id": id, "outcome": "won", "score": 1000, "rivalScore": null, "isBest": false,
            "beaten": null, "stars": null, "medal": null, "hasNext": false,
            "merit": "gold", "cleared": 100,
        })
    );
    assert_eq!((&won["assisted"], &won["best"]), (&json!(true), &Value::Null));

    let outcomes: Vec<_> = player.history().iter().map(|game| game["outcome"].clone()).collect();
    assert_eq!(outcomes, ["lost", "won"]);
    player.reopen();
    assert_eq!(player.send("open")["best"], Value::Null);
}

#[test]
fn only_a_faster_win_with_the_same_options_is_a_best() {
    let mut player = Player::at("mines");
    for (ms, is_best, best) in [(900, true, 900), (900, false, 900), (400, true, 400)] {
        player.send("new");
        let won = player.clear_the_mines(ms);
        assert_eq!((&won["ending"]["isBest"], &won["best"]), (&json!(is_best), &json!(best)));
    }
    player.save();
    player.reopen();
    let mut scene = player.send("open");
    assert_eq!(scene["best"], 400);

    scene["options"]["winByFlags"] = json!(true);
    player.deal(scene["options"].take(), 1);
    assert_eq!(player.clear_the_mines(100)["best"], Value::Null);
}

#[test]
fn it_is_assistance_only_if_something_was_learnt() {
    let mut player = Player::at("mines");
    player.play(json!({"flag": [0, 0]}));
    assert_eq!(player.send("undo")["assisted"], false);
    assert_eq!(player.send("restart")["assisted"], false);
    player.play(json!({"dig": [5, 5]}));
    player.flag(0);
    assert_eq!(player.send("restart")["assisted"], true);
    assert_eq!(player.send("new")["assisted"], false);

    let mut player = Player::at("cat");
    let start = player.send("open");
    player.let_the_cat_go();
    assert_eq!(player.send("restart"), start);
}

#[test]
fn the_clock_runs_from_the_first_dig_and_only_while_the_board_is_shown() {
    let mut player = Player::at("mines");
    player.play(json!({"flag": [0, 0]}));
    player.wait(5000);
    assert_eq!(player.play(json!({"dig": [5, 5]}))["elapsedMs"], 0);
    player.wait(100);
    player.send("pause");
    player.wait(5000);
    assert_eq!(player.send("resume")["elapsedMs"], 100);
    player.wait(20);
    player.app.suspend(player.now);
    player.save();
    player.reopen();
    player.wait(5000);
    assert_eq!(player.send("open")["elapsedMs"], 120);
    player.wait(3);
    player.hit_a_mine();
    player.wait(5000);
    assert_eq!(player.send("resume")["elapsedMs"], 123);
}

#[test]
fn the_way_back_survives_a_double_slip_and_a_restart_of_the_app() {
    let mut player = Player::at("mines");
    assert_eq!(player.attempt("goBack"), Err(Error::NoWayBack));
    player.play(json!({"dig": [5, 5]}));
    let before = player.flag(0)["view"].take();
    player.send("restart");
    assert_eq!(player.send("new")["canGoBack"], true);
    player.save();
    player.reopen();
    assert_eq!(player.send("goBack")["view"], before);
}

#[test]
fn a_paused_snake_takes_no_input_and_forgets_waiting_turns() {
    let mut player = Player::at("snake");
    let heading = player.play(json!("tick"))["view"]["heading"].take();
    player.play(json!({"steer": "up"}));
    player.send("pause");
    assert_eq!(player.send("open")["paused"], true);
    for action in [json!("tick"), json!({"steer": "down"})] {
        assert_eq!(player.command(playing(action)), Err(Error::Paused));
    }
    player.send("resume");
    assert_eq!(player.play(json!("tick"))["view"]["heading"], heading);
    assert_eq!(player.attempt("undo"), Err(Error::NothingToUndo));
}

#[test]
fn a_mines_scene_gives_nothing_away_until_the_game_ends() {
    // Layouts so dense that a corner nearly always shows a 3: whatever else differed would be a leak.
    let options =
        json!({"rows": 10, "cols": 10, "mines": 95, "opening": false, "winByFlags": false});
    let dig = |seed| {
        let mut player = Player::at("mines");
        player.deal(options.clone(), seed);
        (player.play(json!({"dig": [0, 0]})), player.mines(), player)
    };
    let mut threes =
        (1..20).map(dig).filter(|(scene, ..)| scene["view"]["cells"][0] == "3.........");
    let (scene, mines, mut player) = threes.next().unwrap();
    let (other_scene, other_mines, _) = threes.next().unwrap();
    assert_ne!(mines, other_mines);
    assert_eq!(scene, other_scene);
    assert_eq!(scene["seed"], Value::Null);

    assert_eq!(cells(&player.hit_a_mine()["view"]["cells"], '*'), mines[1..]);
    assert_eq!(player.send("undo")["view"], scene["view"]);
}
