use ninelives_games::{
    Game,
    cat::levels::{Level, built_in},
    mines::levels as fields,
    snake::Snake,
};
use serde_json::{Value, json};

use crate::{player::Player, support::*};

fn standings(games: &[Value]) -> Vec<Value> {
    let mut player = Player::after(&in_turn(games.to_vec()));
    list(&player.progress(json!({"type": "achievements"}))).to_vec()
}

fn is_earned(id: &str, games: &[Value]) -> bool {
    let found = standings(games).into_iter().find(|standing| standing["id"] == id).unwrap();
    found["have"] == found["need"]
}

fn cat(id: &str) -> Value {
    result("cat", preset("cat", id), true, Some(9))
}

fn level(level: &Level, over_par: usize) -> Value {
    result("cat", json!(level.options()), true, Some((level.par.unwrap() + over_par) as u64))
}

fn mines(id: &str, ms: u64) -> Value {
    result("mines", preset("mines", id), true, Some(ms))
}

fn snake(id: &str, apples: u64) -> Value {
    result("snake", preset("snake", id), false, Some(apples * 10))
}

fn lost(game: Value) -> Value {
    with(with(game, "outcome", "lost"), "score", Value::Null)
}

fn option(mut game: Value, key: &str, value: impl Into<Value>) -> Value {
    game["record"]["options"][key] = value.into();
    game
}

fn from_a_code(game: Value) -> Value {
    match game["game"].as_str() {
        Some("cat") => option(game, "level", json!({"board": [], "par": null, "imported": true})),
        _ => option(game, "imported", true),
    }
}

/// The achievement, the games before, the game that earns it, and one that just fails to.
fn cases() -> Vec<(&'static str, Vec<Value>, Value, Value)> {
    let levels = built_in();
    let passed = |count, over_par| levels[..count].iter().map(|l| level(l, over_par)).collect();
    let own_level = level(&Level { limit: Some(20), ..levels[0].clone() }, 0);
    let moves = |id, moves: &str| recorded(mines(id, 999_999), "moves", moves);
    let maze = |number: usize, short: u64| {
        let id = format!("maze-{number}");
        snake(&id, preset("snake", &id)["maze"]["target"].as_u64().unwrap() - short)
    };
    let race = |apples| recorded(snake("classic", apples), "rival", id(0));
    let filled = |apples| with(snake("small-slow", apples), "outcome", "won");
    let on = |game, day: usize| on_day(game, &format!("2026-03-{day:02}"));
    let streak = |win: Value, need: usize| {
        [vec![win.clone(); need - 1], vec![lost(win.clone())], vec![win; need - 1]].concat()
    };
    let field = |index: usize, mistakes| {
        result("mines", json!(fields::all()[index].options), true, Some(mistakes))
    };
    let proved = |count| (0..count).map(|index| field(index, 0)).collect();
    let on_grid = |grid| option(mines("small", 1), "grid", grid);
    let liars = |first| option(moves("small", first), "clues", "liar");
    let stage = |number, short: u64| {
        let options = (Snake::LEVELS.unwrap().numbered)(number).unwrap();
        result(
            "snake",
            json!(options),
            false,
            Some(options.stage.as_ref().unwrap().stars[0] - short),
        )
    };
    // The Monday of its week, and the day on which it was finished.
    let special = |monday: &str, day: &str| {
        recorded(
            on_day(cat("noir"), &format!("2026-03-{day}")),
            "daily",
            format!("W2026-03-{monday}"),
        )
    };
    let square8 = option(cat("square"), "grid", "square8");
    let (quick, peaceful) = (mines("beginner", 1), option(snake("classic", 50), "peaceful", true));
    let week = (1..7).map(|day| on(cat("noir"), day)).collect();
    let sweep = vec![on(cat("noir"), 1), on(quick.clone(), 1), on(snake("classic", 1), 2)];
    // Each month of 2025 is given by its length.
    let lengths = (1..).zip([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]);
    let year = lengths
        .flat_map(|(month, days)| (1..=days).map(move |day| format!("2025-{month:02}-{day:02}")));
    let year: Vec<_> =
        year.chain(["2026-01-01".into()]).map(|day| on_day(cat("noir"), &day)).collect();
    let days = |id, days: usize| {
        (id, year[..days - 1].to_vec(), year[days - 1].clone(), year[days].clone())
    };
    vec![
        ("catFirst", vec![lost(cat("classic"))], cat("classic"), own_level),
        ("catPerfect", vec![cat("noir")], cat("master"), lost(cat("master"))),
        ("catMaster", vec![cat("master"); 9], cat("master"), option(cat("master"), "walls", 30)),
        ("catGrids", vec![cat("classic"), cat("square")], square8.clone(), lost(square8)),
        ("catStreak", streak(cat("noir"), 5), cat("square"), cat("classic")),
        ("catStars", passed(26, 0), level(&levels[26], 0), level(&levels[26], 1)),
        ("catLevels", passed(80, 5), level(&levels[80], 5), level(&levels[0], 0)),
        ("minesFirst", vec![], quick.clone(), option(quick.clone(), "winByFlags", true)),
        ("minesExpert", vec![quick.clone()], mines("expert", 1), lost(mines("expert", 1))),
        ("minesHard", vec![], moves("starter", "d1,1=0f:hard"), moves("starter", "d1,1=0f:tricky")),
        (
            "minesNoFlags",
            vec![moves("beginner", "d1,1=0f"), moves("expert", "f0,0 d1,1=0f")],
            moves("intermediate", "d1,1=ff d2,2@5"),
            moves("intermediate", "d1,1=ff f2,2@5"),
        ),
        ("minesQuick", vec![], mines("beginner", 19_999), mines("beginner", 20_000)),
        ("minesSwift", vec![quick.clone()], mines("expert", 199_999), mines("expert", 200_000)),
        ("minesStreak", streak(quick.clone(), 10), quick.clone(), lost(quick)),
        ("minesProof", proved(8), field(8, 0), field(8, 1)),
        ("minesJourney", proved(80), field(80, 0), field(0, 0)),
        (
            "minesGrids",
            vec![mines("tall", 1), on_grid("hex"), on_grid("cross")],
            on_grid("knight"),
            field(45, 0),
        ),
        (
            "minesLiar",
            vec![moves("small", "d1,1=0f:hard")],
            liars("d1,1=n:hard"),
            liars("d1,1=n:easy"),
        ),
        ("snakeLong", vec![snake("classic", 49)], snake("classic", 50), peaceful),
        ("snakeFast", vec![snake("tall-slow", 30)], snake("tall-fast", 30), snake("tall-fast", 29)),
        ("snakeMazes", (1..12).map(|number| maze(number, 0)).collect(), maze(12, 0), maze(12, 1)),
        (
            "snakeJourney",
            (1..36).map(|number| stage(number, 0)).collect(),
            stage(36, 0),
            stage(36, 10),
        ),
        (
            "weeklyMonth",
            ["02", "09", "16"].map(|it| special(it, it)).into(),
            special("23", "29"),
            special("23", "31"),
        ),
        ("snakeGhost", vec![snake("classic", 5), snake("classic", 6)], race(6), race(5)),
        ("snakeFull", vec![snake("classic", 200)], filled(97), option(filled(87), "rows", 9)),
        ("dailyWeek", week, on(cat("noir"), 7), on(cat("noir"), 8)),
        days("dailyMonth", 30),
        days("dailyHundred", 100),
        days("dailyYear", 365),
        ("dailySweep", sweep, on(snake("classic", 1), 1), on(snake("classic", 0), 1)),
    ]
}

#[test]
fn each_achievement_is_earned_by_its_feat_and_by_nothing_less() {
    let cases = cases();
    let ids: Vec<_> = standings(&[]).iter().map(|standing| standing["id"].clone()).collect();
    assert!(ids.len() == cases.len() && cases.iter().all(|case| ids.contains(&json!(case.0))));
    for (id, before, feat, near_miss) in cases {
        let earned_by = |game: Value| is_earned(id, &[before.clone(), vec![game]].concat());
        assert!(!is_earned(id, &before), "{id} came early");
        assert!(earned_by(feat.clone()), "{id} was not earned");
        assert!(!earned_by(near_miss), "{id} was earned by a near miss");
        assert!(!earned_by(recorded(feat.clone(), "assisted", true)), "{id} was earned with help");
        // A board from a code is never a daily.
        assert!(
            id.starts_with("daily") || id.starts_with("weekly") || !earned_by(from_a_code(feat)),
            "{id} came from a code"
        );
    }
}

#[test]
fn real_games_earn_them_too() {
    let mut player = Player::new("mines");
    player.deal(with(preset("mines", "starter"), "grade", "hard"), 1);
    player.clear_the_mines(5000);
    let shown = player.progress(json!({"type": "achievements"}));
    let earned = list(&shown).iter().filter(|standing| standing["have"] == standing["need"]);
    assert_eq!(earned.map(|earned| &earned["id"]).collect::<Vec<_>>(), ["minesFirst", "minesHard"]);
}

#[test]
fn only_the_game_that_earns_an_achievement_is_told_of_it() {
    let mut player = Player::new("cat");
    let earned = |player: &mut Player| player.progress(json!({"type": "earned", "game": "cat"}));
    let mut options = preset("cat", "classic");
    for (name, value) in [("grid", "square4"), ("cat", "shortest"), ("finish", "enclose")] {
        options[name] = value.into();
    }
    let options = with(with(options, "size", 11), "walls", 0);
    for expected in [json!([{"id": "catFirst", "game": "cat", "have": 1, "need": 1}]), json!([])] {
        player.command(json!({"type": "new", "options": options})).unwrap();
        for wall in [[1, 4], [1, 6], [2, 4], [2, 6], [0, 5], [3, 5]] {
            assert_eq!(earned(&mut player), json!([]));
            player.play(json!({"wall": wall}));
        }
        assert_eq!(earned(&mut player), expected);
    }
}
