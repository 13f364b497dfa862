//! The week's special boards.

use serde_json::{Value, json};

use crate::{
    device::{device, sync},
    player::Player,
    support::*,
};

const WEEK: &str = "W2026-12-28";

fn at(game: &'static str, number: u64, day: &str) -> Player {
    let mut player = device(game, number);
    player.now.unix_ms = noon_of(day);
    player
}

fn calendar(player: &mut Player, day: &str) -> Value {
    player.progress(json!({"type": "calendar", "today": day, "chosen": day}))
}

#[test]
fn a_special_is_the_same_for_everyone_and_is_not_the_daily() {
    for game in ["cat", "snake", "mines"] {
        let [one, other] = [1, 2].map(|number| at(game, number, "2027-01-02").daily(WEEK));
        assert_eq!((&one["view"], &one["daily"]), (&other["view"], &json!(WEEK)));
        assert_ne!(one["options"], at(game, 1, "2027-01-02").daily("2026-12-28")["options"]);
    }
    let tuesday = json!({"type": "daily", "game": "cat", "day": "W2026-12-29"});
    assert!(device("cat", 1).try_progress(tuesday).is_err());
}

#[test]
fn a_special_has_a_place_in_both_its_months_and_none_in_the_daily_streak() {
    let (mut phone, mut tablet) = (at("snake", 1, "2027-01-02"), at("snake", 2, "2027-01-02"));
    phone.daily(WEEK);
    phone.send("resume");
    let mut scene = phone.command(json!({"type": "play", "action": "fly", "times": 200})).unwrap();
    while scene["ending"].is_null() {
        scene = phone.play(json!("tick"));
    }
    sync(&mut phone, &mut tablet);
    for day in ["2026-12-01", "2027-01-02"] {
        let calendar = calendar(&mut tablet, day);
        let played = &calendar["days"][0];
        assert_eq!(
            json!([played["day"], played["results"][0]["late"], calendar["streak"]]),
            json!([WEEK, false, 0])
        );
    }
    assert_eq!(calendar(&mut tablet, "2027-02-01")["days"], json!([]));
}

#[test]
fn a_code_of_the_current_special_opens_as_the_special() {
    let (mut ann, mut bo) = (at("mines", 1, "2027-01-02"), at("mines", 2, "2027-01-03"));
    ann.daily(WEEK);
    bo.redeem(&ann.code(json!({"kind": "board", "game": "mines"}))).unwrap();
    assert_eq!(bo.send("resume")["daily"], WEEK);
}

#[test]
fn a_specials_medals_suit_its_rules() {
    let mut player = device("cat", 1);
    for day in (1..=12).map(|month| format!("2027-{month:02}-10")) {
        let calendar = calendar(&mut player, &day);
        let (cat, snake) = (&calendar["specials"]["cat"], &calendar["specials"]["snake"]);
        assert!(
            cat[0]["limit"].as_u64().is_none_or(|limit| cat[1]["silver"].as_u64() < Some(limit))
        );
        let has = |twist| list(&snake[0]["twists"]).contains(&json!(twist));
        assert!(!has("keys") || snake[1]["gold"].as_u64() < Some(400));
        assert_eq!(player.daily(calendar["week"].as_str().unwrap())["medals"], cat[1]);
    }
}
