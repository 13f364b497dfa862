use std::collections::BTreeSet;

use ninelives_games::{Random, Seed};
use ninelives_play::{Batch, Now, describe_code};
use serde_json::{Value, json};

use crate::{
    player::{Disk, Player, cells},
    support::*,
};

const DAY: &str = "2026-12-25";

fn open(player: &mut Player, game: &str, day: &str) -> Value {
    let opened = player.progress(json!({"type": "daily", "game": game, "day": day}));
    assert_eq!(opened, json!({"kind": "table", "game": game}));
    player.send("open")
}

#[test]
fn a_days_boards_never_change() {
    let boards = GAMES.map(|game| {
        let boards = [1, 987_654_321].map(|ms| {
            let mut player = Player::open(game, Disk::new(), Now { unix_ms: ms, steady_ms: ms });
            assert_eq!(open(&mut player, game, DAY)["daily"], DAY);
            player.code(json!({"kind": "board", "game": game}))
        });
        assert_eq!(boards[0], boards[1]);
        boards[0].clone()
    });
    let [cat, snake, mines] = boards.map(|code| describe_code(code.as_bytes()).unwrap());
    let walls = [[0, 1], [2, 6], [6, 0], [6, 10], [7, 3], [7, 10], [9, 0], [10, 1]];
    assert_eq!(cells(&cat["deal"]["board"], '#'), walls);
    assert_eq!(json!([cat["options"]["grid"], cat["options"]["cat"]]), json!(["hex", "routes"]));
    assert_eq!(json!([snake["seed"], snake["options"]["rows"]]), json!([820_297_019, 20]));
    let layout = "080001040010004241040110004025006184010489c02010400043080080b041";
    assert_eq!(mines["moves"], format!("d8,8={layout}:hard"));
}

#[test]
fn every_day_has_its_own_fair_board() {
    let mut boards = BTreeSet::new();
    for day in (1..=12).map(|month| format!("2027-{month:02}-{:02}", month * 2)) {
        let mut cat = Player::new("cat");
        let mut scene = open(&mut cat, "cat", &day);
        assert!(boards.insert(scene["view"].to_string()));
        while scene["ending"].is_null() {
            let hint = cat.command(json!({"type": "ask", "question": "hint"})).unwrap();
            scene = cat.play(json!({"wall": hint["wall"]}));
        }
        assert_eq!(scene["ending"]["outcome"], "won", "{day}");

        let mut mines = Player::new("mines");
        let scene = open(&mut mines, "mines", &day);
        assert!(boards.insert(scene["view"].to_string()) && scene["view"]["grade"].is_string());
        let scene = mines.command(json!({"type": "play", "action": "auto", "times": 200})).unwrap();
        assert_eq!(scene["ending"]["outcome"], "won", "{day}");
    }
}

#[test]
fn the_clock_waits_until_the_minefield_is_seen() {
    let mut player = Player::new("mines");
    player.progress(json!({"type": "daily", "game": "mines", "day": DAY}));
    player.wait(9000);
    let scene = player.send("open");
    assert_eq!(
        json!([scene["moves"], scene["elapsedMs"], scene["clockRuns"]]),
        json!([1, 0, true])
    );
}

#[test]
fn a_daily_under_way_goes_on_and_only_a_second_minefield_is_assisted() {
    for game in GAMES {
        let mut player = Player::new(game);
        assert_eq!(open(&mut player, game, DAY)["assisted"], false);
        let action = match game {
            "cat" => json!({"wall": [0, 0]}),
            "mines" => json!({"flag": [0, 0]}),
            _ => json!("tick"),
        };
        let view = player.play(action)["view"].clone();
        assert_eq!(open(&mut player, game, DAY)["view"], view);
        player.send("new");
        let resumed = open(&mut player, game, DAY);
        assert_eq!(json!([resumed["view"], resumed["assisted"]]), json!([view, false]));
        player.stumble(game, 1);
        player.send("new");
        assert_eq!(player.finished()[0]["daily"], DAY);
        assert_eq!(open(&mut player, game, DAY)["assisted"], game == "mines");
        assert_eq!(open(&mut player, game, "2026-12-24")["assisted"], false);
    }
}

#[test]
fn a_daily_that_was_left_goes_on_and_is_listed_as_under_way() {
    let mut player = Player::new("mines");
    player.daily(DAY);
    let view = player.play(json!({"flag": [0, 0]}))["view"].clone();
    for _ in 0..3 {
        player.send("new");
        player.play(json!({"dig": [8, 8]}));
    }
    let calendar = player.progress(json!({"type": "calendar", "today": DAY, "chosen": DAY}));
    assert_eq!(calendar["days"][0]["underWay"], json!(["mines"]));
    let scene = player.daily(DAY);
    assert_eq!(json!([scene["view"], scene["assisted"]]), json!([view, false]));
    assert_eq!(player.home()["games"][2]["skipsDaily"], true, "no game has been finished yet");
}

#[test]
fn a_daily_begun_on_another_device_goes_on_here() {
    let mut phone = Player::new("mines");
    let mut desk = Player::open("mines", Disk::new(), Now { unix_ms: 5, steady_ms: 5 });
    open(&mut phone, "mines", DAY);
    let view = phone.play(json!({"flag": [0, 0]}))["view"].clone();
    let keys = phone.app.inventory(phone.now);
    let batch = Batch::read(&phone.app.batch(&keys, Batch::MAX_BYTES).0).unwrap();
    desk.app.merge(batch, desk.now);
    let scene = open(&mut desk, "mines", DAY);
    assert_eq!(json!([scene["view"], scene["assisted"]]), json!([view, false]));
}

#[test]
fn only_real_dates_are_taken() {
    let mut player = Player::new("snake");
    let mut daily =
        |day| player.try_progress(json!({"type": "daily", "game": "snake", "day": day}));
    for day in ["2024-02-29", "2000-02-29", "0001-01-01", "9999-12-31"] {
        daily(day).unwrap();
    }
    for day in
        ["2100-02-29", "2026-04-31", "2026-13-01", "2026-1-01", "0000-01-01", "2026-+1-01", ""]
    {
        assert_eq!(refusal(daily(day)), "malformed", "{day}");
    }
}

#[test]
fn streaks_match_a_walk_over_the_calendar() {
    let months = [("2023-12", 31), ("2024-01", 31), ("2024-02", 29), ("2024-03", 31)];
    let days_of = |(month, length)| (1..=length).map(move |day: u32| format!("{month}-{day:02}"));
    let days: Vec<_> = months.into_iter().flat_map(days_of).collect();
    for seed in 0..8 {
        let random = &mut Random::new(Seed(seed));
        let played: Vec<_> = days.iter().map(|_| random.below(2 + seed as usize * 3) > 0).collect();
        let game = |day: &String| on_day(result("cat", preset("cat", "noir"), false, None), day);
        let mut games: Vec<_> =
            days.iter().zip(&played).filter(|d| *d.1).map(|d| game(d.0)).collect();
        let count = games.len();
        let mut player = Player::after(&in_turn(random.choose(&mut games, count).to_vec()));
        let best = played.split(|played| !played).map(<[_]>::len).max();
        let is_listed = |day: &&String| day.starts_with("2024-02");
        let listed: Vec<_> =
            days.iter().zip(&played).filter(|d| *d.1).map(|d| d.0).filter(is_listed).collect();
        for (index, today) in days.iter().enumerate() {
            let shown = player
                .progress(json!({"type": "calendar", "today": today, "chosen": "2024-02-01"}));
            let run_through = |day: usize| {
                let (before, after) = played.split_at(day.min(played.len()));
                let ahead = after.iter().take_while(|&&played| played).count();
                if ahead == 0 {
                    0
                } else {
                    ahead + before.iter().rev().take_while(|&&played| played).count()
                }
            };
            let streak = (index.saturating_sub(1)..=index + 2).map(run_through).max();
            assert_eq!(json!([shown["streak"], shown["bestStreak"]]), json!([streak, best]));
            assert!(
                list(&shown["days"])
                    .iter()
                    .map(|day| day["day"].as_str().unwrap())
                    .eq(listed.clone())
            );
        }
    }
}

#[test]
fn a_day_joins_the_streak_only_if_really_played_without_help_while_it_is_that_day_somewhere() {
    const HOUR: u64 = 3_600_000;
    let (noon, game) =
        (noon_of(DAY), on_day(result("snake", preset("snake", "classic"), false, Some(0)), DAY));
    let ended = |ms: u64| with(game.clone(), "endedUnixMs", ms);
    let crashed = recorded(game.clone(), "cursor", 1);
    for (game, streak) in [
        (ended(noon - 26 * HOUR - 1), 0),
        (ended(noon - 26 * HOUR), 1),
        (ended(noon + 24 * HOUR - 1), 1),
        (ended(noon + 24 * HOUR), 0),
        (recorded(game.clone(), "assisted", true), 0),
        (with(crashed.clone(), "score", 10), 1),
        (crashed, 0),
    ] {
        let mut player = Player::after(&in_turn([game.clone()]));
        let shown = player.progress(json!({"type": "calendar", "today": DAY, "chosen": DAY}));
        let awards = player.progress(json!({"type": "achievements"}));
        let week = list(&awards).iter().find(|award| award["id"] == "dailyWeek").unwrap();
        let found = json!([
            shown["streak"],
            shown["bestStreak"],
            week["have"],
            shown["days"][0]["inStreak"]
        ]);
        assert_eq!(found, json!([streak, streak, streak, streak == 1]), "{game}");
    }
}

#[test]
fn a_day_shows_the_best_result_of_each_game() {
    let tried = |game, score: Option<u64>| {
        result(game, presets(game).swap_remove(0).1, score.is_some(), score)
    };
    let games = [
        tried("cat", None),
        tried("cat", Some(9)),
        tried("cat", Some(7)),
        recorded(tried("cat", Some(5)), "assisted", true),
        tried("snake", Some(10)),
        tried("snake", Some(30)),
    ];
    let mut player = Player::after(&in_turn(games.map(|game| recorded(game, "daily", DAY))));
    let shown = player.progress(json!({"type": "calendar", "today": DAY, "chosen": DAY}));
    let scores: Vec<_> = list(&shown["days"][0]["results"]).iter().map(|r| &r["score"]).collect();
    assert_eq!(scores, [7, 30]);
}

#[test]
fn the_game_that_a_daily_displaces_is_kept_and_its_options_are_remembered() {
    let mut player = Player::new("mines");
    let chosen = player.send("open")["options"].clone();
    player.play(json!({"dig": [4, 4]}));
    for day in [DAY, "2026-12-24", "2026-12-23"] {
        assert_ne!(open(&mut player, "mines", day)["options"], chosen);
    }
    let kept = json!(player.kept());
    assert!(list(&kept).iter().any(|game| game["options"] == chosen));
    assert_eq!(player.send("new")["options"], chosen);
}

#[test]
fn going_back_to_a_daily_keeps_the_game_that_was_begun_meanwhile() {
    let mut player = Player::new("mines");
    open(&mut player, "mines", DAY);
    let chosen = player.send("new")["options"].clone();
    player.play(json!({"flag": [0, 0]}));
    assert_eq!(open(&mut player, "mines", DAY)["assisted"], false);
    player.send("new");
    let kept = json!(player.kept());
    assert_eq!(json!([list(&kept).len(), kept[0]["options"]]), json!([2, chosen]));
}
