//! Today, medals, par, the journey and what it unlocks.

use ninelives_games::{
    Game,
    cat::{Cat, levels::built_in},
};
use serde_json::{Value, json};

use crate::{
    player::Player,
    support::{in_turn, list, on_day, preset, recorded, result, with},
};

const DAY: &str = "2026-03-10";

fn today(player: &mut Player) -> Value {
    player.ask(json!({"type": "home", "today": DAY})).unwrap()["today"].take()
}

fn won_at_par(number: usize) -> Value {
    let level = &built_in()[number - 1];
    result("cat", json!(level.options()), true, level.par.map(|par| par as u64))
}

fn unlocked(player: &mut Player) -> Vec<Value> {
    let looks = player.progress(json!({"type": "looks"}));
    list(&looks).iter().filter(|it| it["isUnlocked"] == true).map(|it| it["id"].clone()).collect()
}

#[test]
fn a_first_game_is_gentle_and_a_later_device_is_not_sent_back_to_it() {
    assert_eq!(Player::new("cat").home()["games"][0]["levelNumber"], 1);
    assert_eq!(Player::new("cat").send("open")["levelNumber"], 1);
    let mut player = Player::new("mines");
    player.send("open");
    assert_eq!(player.play(json!({"dig": [4, 4]}))["view"]["grade"], "easy");
    assert_eq!(Player::after(&in_turn([won_at_par(1)])).send("open")["preset"], "classic");
}

#[test]
fn a_daily_does_not_use_up_the_gentle_start_and_its_grade_is_not_offered_again() {
    let mut player = Player::new("mines");
    player.daily(DAY);
    player.hit_a_mine();
    assert_eq!(player.send("new")["options"]["grade"], "easy");
    assert_eq!(player.send("setup")["options"], preset("mines", "starter"));
}

#[test]
fn medals_are_offered_only_while_the_board_can_earn_one() {
    let mut player = Player::new("mines");
    assert_eq!(player.daily(DAY)["medals"]["gold"], 90_000);
    player.hit_a_mine();
    assert!(player.send("resume")["medals"].is_null());
    assert!(player.send("restart")["medals"].is_null());
}

#[test]
fn the_next_level_goes_on_where_it_was_left() {
    let mut player = Player::new("cat");
    let open = json!({"type": "openWith", "options": built_in()[40].options()});
    player.command(open.clone()).unwrap();
    let wall = player.hint()["wall"].take();
    player.play(json!({"wall": wall}));
    player.daily(DAY);
    assert_eq!(player.command(open).unwrap()["view"]["placed"], json!([wall]));
}

#[test]
fn erasing_takes_off_the_looks() {
    let mut player = Player::new("cat");
    player.ask(json!({"type": "configure", "settings": {"looks": {"coat": "cocoa"}}})).unwrap();
    player.ask(json!({"type": "backup", "command": {"type": "erase"}})).unwrap();
    assert!(player.home()["settings"]["looks"].is_null());
}

#[test]
fn a_medal_goes_by_the_score_and_only_to_a_daily_that_counts() {
    let medal = |game: Value| Player::after(&in_turn([game])).finished()[0]["medal"].take();
    let daily = |game, id, score| on_day(result(game, preset(game, id), true, Some(score)), DAY);
    for (game, id, scores) in [
        ("cat", "noir", [12, 13, 16, 17]),
        ("mines", "intermediate", [90_000, 90_001, 180_000, 180_001]),
        ("snake", "classic", [400, 390, 200, 50]),
    ] {
        assert_eq!(
            scores.map(|score| medal(daily(game, id, score))),
            ["gold", "silver", "silver", "bronze"]
        );
    }
    assert!(medal(daily("snake", "classic", 40)).is_null());
    assert!(medal(recorded(daily("cat", "noir", 9), "assisted", true)).is_null());
    assert!(medal(result("cat", preset("cat", "noir"), true, Some(9))).is_null());
}

#[test]
fn today_has_the_streak_the_boards_and_the_first_level_left() {
    let daily = |day| on_day(result("cat", json!(Cat::daily().0), true, Some(14)), day);
    let games = [daily("2026-03-09"), daily(DAY), won_at_par(1), won_at_par(2), won_at_par(4)];
    let mut player = Player::after(&in_turn(games));
    player.game = "mines";
    player.daily(DAY);
    let revision = player.app.progress_revision();
    let today = today(&mut player);
    assert_eq!(
        json!([
            today["streak"],
            today["played"]["results"][0]["medal"],
            today["played"]["underWay"]
        ]),
        json!([2, "silver", ["mines"]])
    );
    let next = list(&today["nextLevels"]).iter().map(|it| json!([it["game"], it["number"]]));
    assert_eq!(Vec::from_iter(next), [json!(["cat", 3]), json!(["snake", 1]), json!(["mines", 1])]);
    assert_eq!(player.app.progress_revision(), revision);
}

#[test]
fn par_is_no_help_and_belongs_to_its_board() {
    let mut player = Player::new("cat");
    assert_eq!(player.deal(preset("cat", "square"), 0)["needsPar"], true);
    let par = player.send("findPar");
    let scene = player.send("restart");
    assert_eq!(
        json!([scene["par"], scene["needsPar"], scene["assisted"]]),
        json!([par, false, false])
    );
    // Hints are the quickest walls on a board this small.
    assert_eq!(par, player.win_on_hints().len());
    assert!(player.deal(preset("cat", "square"), 1)["par"].is_null());
    assert_eq!(player.deal(preset("cat", "master"), 1)["needsPar"], false);
}

#[test]
fn the_game_that_finishes_a_chapter_or_the_journey_says_so_once() {
    for (done, ends_journey) in [(9, false), (81, true)] {
        let mut player = Player::after(&in_turn((2..=done).map(won_at_par)));
        let mut win_the_first = || {
            player.deal(json!(built_in()[0].options()), 0);
            player.win_on_hints();
            let reached = player.progress(json!({"type": "milestones", "game": "cat"}));
            json!([reached["chapter"], reached["endsJourney"]])
        };
        assert_eq!(win_the_first(), json!([1, ends_journey]));
        assert_eq!(win_the_first(), json!([null, false]));
    }
}

#[test]
fn the_ninth_star_unlocks_a_coat() {
    let two = won_at_par(3);
    let two = with(two.clone(), "score", two["score"].as_u64().unwrap() + 1);
    assert!(
        unlocked(&mut Player::after(&in_turn([won_at_par(1), won_at_par(2), two, won_at_par(1)])))
            .is_empty()
    );
    assert_eq!(unlocked(&mut Player::after(&in_turn([1, 2, 3].map(won_at_par)))), ["cocoa"]);
}

#[test]
fn a_result_names_the_best_that_it_beat_and_outlasts_a_restart_of_the_app() {
    let mut player = Player::new("mines");
    for (seed, ms, beaten) in [(1, 9000, json!(null)), (2, 7000, json!(9000))] {
        player.deal(preset("mines", "beginner"), seed);
        assert_eq!(player.clear_the_mines(ms)["ending"]["beaten"], beaten);
    }
    player.save();
    player.reopen();
    assert_eq!(player.home()["games"][2]["hasResult"], true);
    assert_eq!(player.send("resume")["ending"]["score"], 7000);
}

#[test]
fn presets_show_the_bests_of_the_modes_that_are_asked_for() {
    let mut player =
        Player::after(&in_turn([result("mines", preset("mines", "starter"), true, Some(5))]));
    player.game = "mines";
    let mut best = |modes| {
        player.command(json!({"type": "setup", "modes": modes})).unwrap()["presets"][0]["best"]
            .take()
    };
    assert_eq!(
        [best(json!({"grade": "any"})), best(json!({"grade": "hard"}))],
        [json!(5), json!(null)]
    );
}

#[test]
fn charts_have_dates_and_averages_and_history_can_be_filtered() {
    let game = |score| result("cat", preset("cat", "noir"), true, Some(score));
    let lost = result("cat", preset("cat", "noir"), false, None);
    let games =
        [30, 10, 11, 12, 13, 15].map(game).into_iter().chain([on_day(lost, DAY), won_at_par(1)]);
    let mut player = Player::after(&in_turn(games));
    let group = player.progress(json!({"type": "statistics"}))["byGame"][0]["groups"][0].take();
    assert_eq!(group["trendUnixMs"], json!([0, 1, 2, 3, 4, 5]));
    assert_eq!(group["averages"], json!([{"games": 5, "score": 12.2}]));
    let total = |only| {
        player.progress(json!({"type": "history", "only": only, "skip": 0, "take": 1}))["total"]
            .take()
    };
    assert_eq!(["won", "lost", "daily", "levels"].map(total), [7, 1, 1, 1]);
}
