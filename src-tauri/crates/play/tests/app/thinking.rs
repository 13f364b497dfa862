use ninelives_play::{Error, Step, Thought};
use serde_json::{Value, json};

use crate::player::{Player, playing};

fn think(player: &mut Player, command: Value) -> Thought {
    match player.app.handle(player.request(command), player.now) {
        Step::Think(job) => job.run(),
        Step::Reply(reply) => panic!("expected a job, not {reply:?}"),
    }
}

#[test]
fn of_two_first_digs_at_once_only_one_lands() {
    let mut player = Player::at("mines");
    let first = think(&mut player, playing(json!({"dig": [0, 0]})));
    let second = think(&mut player, playing(json!({"dig": [9, 9]})));
    let scene = player.app.conclude(first, player.now).unwrap();
    assert_eq!(player.app.conclude(second, player.now), Err(Error::Stale));
    assert_eq!(player.send("open"), scene);
}

#[test]
fn a_thought_is_dropped_once_the_table_has_moved_on() {
    for change in ["new", "restart", "undo"] {
        for command in [playing(json!({"flag": [1, 1]})), json!({"type": "new"})] {
            let mut player = Player::at("mines");
            player.play(json!({"flag": [0, 0]}));
            let thought = think(&mut player, command);
            let scene = player.send(change);
            assert_eq!(player.app.conclude(thought, player.now), Err(Error::Stale));
            assert_eq!(player.send("open"), scene);
        }
    }
}

#[test]
fn a_move_that_lands_after_a_suspend_stands_but_starts_no_clock() {
    let mut player = Player::at("mines");
    let thought = think(&mut player, playing(json!({"dig": [5, 5]})));
    player.app.suspend(player.now);
    assert_eq!(player.app.conclude(thought, player.now).unwrap()["moves"], 1);
    assert_eq!(player.app.save_due_ms(), Some(player.now.steady_ms));
    player.wait(60_000);
    assert_eq!(player.send("open")["elapsedMs"], 0);
}

#[test]
fn a_tick_that_lands_after_a_suspend_does_not_move_the_snake() {
    let mut player = Player::at("snake");
    let thought = think(&mut player, playing(json!("tick")));
    player.app.suspend(player.now);
    assert_eq!(player.app.conclude(thought, player.now), Err(Error::Paused));
}
