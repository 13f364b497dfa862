//! What a newcomer is given, how a result is judged, and the one way to open any file.

use serde_json::{Value, json};

use crate::{
    device::corridor,
    player::Player,
    support::{list, preset},
};

const DAY: &str = "2026-03-10";

fn card(player: &mut Player) -> Value {
    let game = player.game;
    list(&player.home()["games"]).iter().find(|card| card["game"] == game).unwrap().clone()
}

fn win_level_one(player: &mut Player) {
    player.send("open");
    assert_eq!(player.play(json!({"wall": [2, 3]}))["ending"]["stars"], 3);
}

#[test]
fn a_daily_never_replaces_the_first_game() {
    for game in ["cat", "snake", "mines"] {
        let mut player = Player::new(game);
        let first = card(&mut player)["options"].take();
        player.daily(DAY);
        for _ in ["while it is on the table", "once it has ended"] {
            let card = card(&mut player);
            assert_eq!(json!([card["options"], card["daily"]]), json!([first, null]), "{game}");
            player.stumble(game, 1);
        }
    }
}

#[test]
fn after_a_first_game_a_card_goes_on_with_a_daily_and_then_with_the_next_level() {
    let mut player = Player::new("cat");
    win_level_one(&mut player);
    player.daily(DAY);
    assert_eq!(card(&mut player)["levelNumber"], 2, "the daily has not been begun");
    player.play(json!({"wall": [0, 0]}));
    assert_eq!(card(&mut player)["daily"], DAY);
    player.stumble("cat", 1);
    assert_eq!(card(&mut player)["levelNumber"], 2);
}

#[test]
fn a_first_snake_has_its_apple_ahead_survives_a_bump_and_wins_with_five() {
    for seed in 0..20 {
        let mut player = Player::new("snake");
        let scene = player.deal(Value::Null, seed);
        assert_eq!(
            json!([scene["view"]["body"][0], scene["view"]["apples"]]),
            json!([[6, 5], [[6, 8]]])
        );
        player.send("resume");
        let bumped =
            player.command(json!({"type": "play", "action": "tick", "times": 20})).unwrap();
        assert_eq!(json!([bumped["view"]["blocked"], bumped["ending"]]), json!(["wall", null]));
        let won = player.command(json!({"type": "play", "action": "fly", "times": 200})).unwrap();
        assert_eq!(json!([won["view"]["eaten"], won["ending"]["outcome"]]), json!([5, "won"]));
        assert_eq!(player.send("new")["preset"], "garden-slow");
    }
}

#[test]
fn a_chased_cat_is_judged_by_the_walls_that_enclosed_it() {
    let mut player = Player::new("cat");
    let mut chased = 0;
    for seed in 0..12 {
        player.deal(preset("cat", "classic"), seed);
        let (par, mut scene) = (player.send("findPar"), player.send("open"));
        while scene["view"]["status"] == "roaming" {
            let wall = player.hint()["wall"].take();
            scene = player.play(json!({"wall": wall}));
        }
        let enclosed_at = list(&scene["view"]["placed"]).len();
        while scene["ending"].is_null() {
            scene = player.play(json!("chase"));
        }
        assert_eq!(scene["view"]["enclosedAt"], enclosed_at);
        assert_eq!(scene["ending"]["merit"] == "gold", par == enclosed_at);
        chased += usize::from(par == enclosed_at && scene["ending"]["score"] != par);
    }
    assert!(chased > 0);
}

#[test]
fn todays_minefield_is_as_hard_as_the_home_screen_says() {
    for day in (1..=9).map(|day| format!("2026-03-0{day}")) {
        let mut player = Player::new("mines");
        let home = player.ask(json!({"type": "home", "today": day})).unwrap();
        let said = home["today"]["boards"][2]["difficulty"].as_str().unwrap();
        assert_eq!(player.daily(&day)["view"]["grade"], said.replace("medium", "tricky"));
    }
}

#[test]
fn the_nearest_reward_is_the_one_most_nearly_earned() {
    let mut player = Player::new("cat");
    let nearest = |player: &mut Player| player.progress(json!({"type": "nearest"}))["id"].take();
    assert_eq!(nearest(&mut player), "catFirst");
    win_level_one(&mut player);
    // One award of two, against three stars of nine.
    assert_eq!(nearest(&mut player), "coral");
}

#[test]
fn each_kind_of_file_is_told_apart() {
    let mut player = Player::at("cat");
    let code = player.code(json!({"kind": "board", "game": "cat"}));
    let pack = json!({"levels": [corridor("9LVS")]}).to_string();
    let utf16 = |text: &str| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()
    };
    let texts = [
        (player.export(), "backup"),
        (player.export()[..40].to_owned(), "backup"),
        (format!("Here:\n```\n{pack}\n```"), "pack"),
        (pack, "pack"),
        (format!("Try this: {}", code.to_lowercase()), "code"),
        (code[..12].to_owned(), "code"),
        (format!("[12:01] Ann: try {code}"), "code"),
        ("*..\n...\n..*".into(), "mines"),
        (r#"{"layout": ["*.", ".."]}"#.into(), "mines"),
        (String::new(), "mines"),
    ];
    for (text, kind) in texts {
        for bytes in [utf16(&text), text.clone().into_bytes()] {
            assert_eq!(player.open_file("identify", bytes).unwrap()["kind"], kind, "{text}");
        }
    }
    let replay = include_bytes!("../../../../../tests/fixtures/replays/won.avf");
    assert_eq!(player.open_file("identify", replay).unwrap()["kind"], "mines");
}
