use ninelives_games::{Random, Seed};
use serde_json::{Value, json};

use crate::player::{Player, playing};

fn any_command(game: &str, random: &mut Random) -> Value {
    const OTHERS: [&str; 10] =
        ["open", "open", "new", "restart", "goBack", "undo", "undo", "redo", "pause", "resume"];
    if random.below(5) == 0 {
        return json!({"type": OTHERS[random.below(OTHERS.len())]});
    }
    let cell = [random.below(11), random.below(11)];
    let heading = ["up", "right", "down", "left"][random.below(4)];
    playing(match (game, random.below(4)) {
        ("cat", _) => json!({"wall": cell}),
        ("mines", 0) => json!({"flag": cell}),
        ("mines", _) => json!({"dig": cell}),
        (_, 0) => json!({"steer": heading}),
        _ => json!("tick"),
    })
}

#[test]
fn any_play_comes_back_the_same_after_a_save() {
    for game in ["cat", "snake", "mines"] {
        let mut random = Random::new(Seed(9));
        let mut player = Player::at(game);
        for _ in 0..200 {
            for _ in 0..random.below(40) {
                player.wait(random.below(500) as u64);
                // Many are refused, and that must leave no trace either.
                let _ = player.command(any_command(game, &mut random));
                if player.app.save_due_ms().is_some_and(|due_ms| due_ms <= player.now.steady_ms) {
                    player.save();
                }
            }
            let before = (player.send("pause"), player.home(), player.history());
            player.reopen();
            assert_eq!((player.send("pause"), player.home(), player.history()), before);
        }
        assert!(player.history().len() > 5, "too few games of {game} ended to prove much");
    }
}
