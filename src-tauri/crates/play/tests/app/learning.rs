//! Lessons, puzzles, the schedule and the review, as the page asks for them.

use ninelives_games::{Teacher, cat::CatTeacher, mines::MinesTeacher};
use ninelives_play::Reply;
use serde_json::{Value, json};

use crate::{
    device::{device, sync},
    player::Player,
    support::{list, preset, refusal},
};

const DAY: &str = "2026-03-10";

impl Player {
    fn try_learn(&mut self, command: Value) -> Reply {
        self.ask(json!({"type": "learn", "command": command}))
    }

    pub fn learn(&mut self, command: Value) -> Value {
        self.try_learn(command).unwrap()
    }

    /// Goes past a lesson's example.
    pub fn begin(&mut self, game: &str, drill: Value, today: &str) -> Reply {
        let scene =
            self.try_learn(json!({"type": "begin", "game": game, "drill": drill, "today": today}))?;
        Ok(if scene["isExample"] == true { self.next() } else { scene })
    }

    /// Every part of the review of the last replay.
    pub fn review(&mut self) -> Value {
        let (mut moves, mut from) = (Vec::new(), json!(0));
        while !from.is_null() {
            let mut part = self.learn(json!({"type": "review", "from": from, "today": DAY}));
            moves.extend_from_slice(list(&part["moves"]));
            from = part["next"].take();
        }
        moves.into()
    }

    pub fn overview(&mut self, game: &str, today: &str) -> Value {
        self.learn(json!({"type": "overview", "game": game, "today": today}))
    }

    /// Works the answers out from what the page is shown, and plays them.
    pub fn solve(&mut self, scene: &Value) -> Value {
        let (puzzle, mut scene) = (puzzle_of(scene), scene.clone());
        let kind = if scene["goal"] == "allMines" { "flag" } else { "pick" };
        for cell in &puzzle.answers()[..puzzle.needs()] {
            scene = self.learn(json!({"type": kind, "cell": cell}));
        }
        scene
    }

    fn miss(&mut self, scene: &Value) -> Value {
        let puzzle = puzzle_of(scene);
        let is_new =
            |it: &&_| !puzzle.picks.contains(it) && !list(&scene["wrong"]).contains(&json!(it));
        self.learn(json!({"type": "pick", "cell": puzzle.choices.iter().find(is_new)}))
    }

    fn next(&mut self) -> Value {
        self.learn(json!({"type": "next", "today": DAY}))
    }
}

fn puzzle_of(scene: &Value) -> ninelives_games::Puzzle {
    let (board, word) = (&scene["board"], |value: &Value| value.as_str().unwrap().to_owned());
    let rows = |key: &str| Vec::from_iter(list(&board[key]).iter().map(word)).join("/");
    let read = if scene["game"] == "mines" {
        MinesTeacher.read(&format!("{} {} {}", word(&scene["goal"]), board["mines"], rows("cells")))
    } else {
        let (grid, cat) = (word(&board["grid"]), word(&board["cat"]));
        CatTeacher.read(&format!("{grid} {cat} {} {}", board["within"], rows("board")))
    };
    read.unwrap()
}

fn puzzles() -> Value {
    json!({"kind": "puzzles", "theme": "1-2-1"})
}

#[test]
fn a_miss_shows_where_to_look_and_a_second_why_and_only_the_first_counts() {
    let mut player = Player::new("mines");
    let scene = player.begin("mines", puzzles(), DAY).unwrap();
    let hidden = ["theme", "look", "answers", "why"].map(|key| &scene[key]);
    assert_eq!(json!(hidden), json!([null, [], [], null]));
    assert_eq!(player.next()["board"], scene["board"], "a puzzle cannot be skipped");

    let aided = player.miss(&scene);
    assert_eq!(
        json!([aided["stage"], aided["theme"], aided["why"]]),
        json!(["aided", "1-2-1", null])
    );
    let again = player.try_learn(json!({"type": "pick", "cell": aided["wrong"][0]}));
    assert_eq!(refusal(again), "noEffect", "a double tap is one miss");
    let shown = player.miss(&aided);
    assert_eq!(json!([shown["stage"], shown["solved"]]), json!(["shown", false]));
    assert!(shown["ratingChange"].as_i64() < Some(0) && shown["rating"] == aided["rating"]);
    assert!(!list(&shown["why"]["steps"]).is_empty());
}

#[test]
fn the_rating_and_the_puzzles_rise_together_and_themes_are_told_apart() {
    let mut player = Player::new("mines");
    let mut scene = player.begin("mines", json!({"kind": "puzzles"}), DAY).unwrap();
    let mut difficulties = Vec::new();
    for _ in 0..40 {
        difficulties.push(player.solve(&scene)["difficulty"].as_u64().unwrap());
        scene = player.next();
    }
    let (first, last) = (&difficulties[..5], &difficulties[35..]);
    assert!(first.iter().max() < last.iter().min(), "{difficulties:?}");
    for _ in 0..6 {
        let scene = player.begin("mines", puzzles(), DAY).unwrap();
        player.miss(&scene);
    }
    let overview = player.overview("mines", DAY);
    let is =
        |strength| list(&overview["themes"]).iter().filter(move |it| it["strength"] == strength);
    assert_eq!(Vec::from_iter(is("weak").map(|it| &it["id"])), ["1-2-1"]);
    assert!(is("strong").count() > 0);
    assert_eq!(overview["next"], json!({"kind": "lesson", "id": "1-2-1"}));
    assert!(player.overview("cat", DAY)["rating"].is_null());
}

#[test]
fn a_failed_puzzle_comes_back_turned_after_one_three_and_seven_days() {
    let mut player = Player::new("mines");
    let failed = player.begin("mines", puzzles(), DAY).unwrap();
    player.miss(&failed);
    let mut came_back = Vec::new();
    for day in (10..=31).map(|day| format!("2026-03-{day}")) {
        player.save();
        player.reopen();
        let Ok(scene) = player.begin("mines", json!({"kind": "practice"}), &day) else { continue };
        assert_ne!(scene["board"], failed["board"]);
        let solved = player.solve(&scene);
        assert_eq!(json!([solved["isLast"], solved["ratingChange"]]), json!([true, 0]));
        came_back.push(day);
    }
    assert_eq!(came_back, ["2026-03-11", "2026-03-14", "2026-03-21"]);
}

#[test]
fn a_position_with_no_answer_is_not_due_for_ever() {
    let attempt = json!({
        "atMs": 1, "id": "00000000000000a1", "day": "2026-03-01", "game": "cat", "kind": "puzzle",
        "theme": "exit", "difficulty": 400, "solved": false, "position": "hex ray - C",
    });
    let disk = [("attempts-0000".to_owned(), json!([attempt]))].into();
    let mut player = Player::open("cat", disk, Default::default());
    assert_eq!(player.overview("cat", DAY)["due"], 1);
    assert_eq!(refusal(player.begin("cat", json!({"kind": "practice"}), DAY)), "noPuzzle");
    assert_eq!(player.overview("cat", DAY)["next"]["kind"], "lesson");
}

#[test]
fn every_lesson_takes_three_boards_in_a_row_and_leads_to_the_next() {
    for game in ["mines", "cat"] {
        let mut player = Player::new(game);
        for lesson in list(&player.overview(game, DAY)["lessons"]) {
            let drill = player.overview(game, DAY)["next"].take();
            assert_eq!(drill["id"], lesson["id"]);
            let mut scene = player.begin(game, drill, DAY).unwrap();
            if lesson["id"] == "exit" {
                player.solve(&scene);
                scene = player.next();
                scene = player.miss(&scene);
                assert_eq!(player.solve(&scene)["count"], 0);
                scene = player.next();
            }
            for count in 1..=3 {
                let solved = player.solve(&scene);
                assert_eq!(json!([solved["count"], solved["isLast"]]), json!([count, count == 3]));
                scene = player.next();
            }
        }
        let overview = player.overview(game, DAY);
        assert_eq!(json!([overview["next"]["kind"], overview["later"]]), json!(["puzzles", 0]));
    }
}

#[test]
fn a_rush_ends_at_three_minutes_or_three_misses() {
    let mut player = Player::new("cat");
    let mut scene = player.begin("cat", json!({"kind": "rush"}), DAY).unwrap();
    for _ in 0..3 {
        player.wait(61_000);
        player.solve(&scene);
        scene = player.next();
    }
    assert_eq!(json!([scene["count"], scene["isLast"], scene["bestRush"]]), json!([2, true, 2]));
    scene = player.begin("cat", json!({"kind": "rush"}), DAY).unwrap();
    for left in (0..3).rev() {
        let missed = player.miss(&scene);
        assert_eq!(json!([missed["missesLeft"], missed["isLast"]]), json!([left, left == 0]));
        scene = player.next();
    }
    assert!(player.overview("cat", DAY)["rating"].is_null());
}

#[test]
fn the_daily_puzzle_is_the_same_everywhere_and_its_first_try_stands() {
    let (mut phone, mut desk) = (device("cat", 1), device("cat", 2));
    desk.wait(1000);
    let daily = |player: &mut Player| player.begin("snake", json!({"kind": "daily"}), DAY).unwrap();
    let scene = daily(&mut phone);
    assert_eq!(daily(&mut desk)["board"], scene["board"]);
    let rating = phone.miss(&scene)["rating"].take();
    daily(&mut phone);
    assert_eq!(phone.solve(&scene)["rating"], rating);
    desk.now.unix_ms = phone.now.unix_ms + 1000;
    desk.solve(&scene);
    sync(&mut phone, &mut desk);
    assert_eq!(desk.overview(scene["game"].as_str().unwrap(), DAY)["rating"], rating);
    let today = desk.ask(json!({"type": "home", "today": "2026-03-11"})).unwrap();
    assert_eq!(
        json!([today["today"]["puzzles"]["due"], today["today"]["puzzles"]["solved"]]),
        json!([1, null])
    );
}

#[test]
fn a_lesson_names_the_next_one_that_is_not_passed() {
    let mut player = Player::new("mines");
    let lessons = player.overview("mines", DAY)["lessons"].take();
    let lesson = |place: usize| json!({"kind": "lesson", "id": lessons[place]["id"]});
    let next_lesson = |player: &mut Player, drill| {
        player.begin("mines", drill, DAY).unwrap()["nextLesson"].take()
    };
    assert_eq!(next_lesson(&mut player, lesson(0)), lessons[1]["id"]);
    let mut scene = player.begin("mines", lesson(1), DAY).unwrap();
    for _ in 0..3 {
        player.solve(&scene);
        scene = player.next();
    }
    assert_eq!(next_lesson(&mut player, lesson(0)), lessons[2]["id"]);
    assert_eq!(next_lesson(&mut player, lesson(list(&lessons).len() - 1)), Value::Null);
    assert_eq!(next_lesson(&mut player, puzzles()), Value::Null);
}

#[test]
fn a_minefield_says_which_cells_a_number_counts() {
    let mut player = Player::at("mines");
    let around = json!([[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]]);
    assert_eq!(player.send("open")["view"]["neighbours"], around);
    assert_eq!(player.begin("mines", puzzles(), DAY).unwrap()["board"]["neighbours"], around);
}

#[test]
fn each_days_puzzle_never_changes() {
    let mut player = Player::new("cat");
    let days =
        (1..=2).flat_map(|month| (1..=28).map(move |day| format!("2027-{month:02}-{day:02}")));
    let boards = days.map(|day| {
        let mut board =
            player.begin("cat", json!({"kind": "daily"}), &day).unwrap()["board"].take();
        // They are the same on every minefield, and no part of the puzzle.
        board.as_object_mut().unwrap().remove("neighbours");
        board.to_string()
    });
    assert_eq!(crc32fast::hash(String::from_iter(boards).as_bytes()), 968_748_790);
}

#[test]
fn a_review_schedules_the_mistakes_of_ones_own_game_once() {
    let mut player = Player::new("mines");
    player.deal(preset("mines", "beginner"), 1);
    player.play(json!({"dig": [4, 4]}));
    player.hit_a_mine();
    let code = player.code(json!({"kind": "replay", "game": "mines"}));
    for _ in 0..2 {
        assert_eq!(player.watch_last()["reviewCosts"], false);
        let moves = player.review();
        assert_eq!(json!([moves[0]["verdict"], moves[1]["step"]]), json!(["safe", 2]));
        let mistake = json!({"kind": "mistake", "position": moves[1]["position"]});
        let scene = player.begin("mines", mistake, DAY).unwrap();
        assert_eq!(player.solve(&scene)["solved"], true);
        assert_eq!(player.overview("mines", "2026-03-11")["due"], 1);
    }
    assert!(list(&player.overview("mines", DAY)["themes"]).iter().all(|it| it["tried"] == 0));
    let mut friend = Player::new("mines");
    friend.redeem(&code).unwrap();
    assert_eq!(list(&friend.review()).len(), 2);
    assert_eq!(friend.overview("mines", "2026-03-11")["due"], 0);
}

#[test]
fn a_review_of_the_cat_is_help_on_that_board_and_says_so_first() {
    let mut player = Player::new("cat");
    player.deal(preset("cat", "square"), 1);
    player.stumble("cat", 1);
    assert_eq!(player.watch_last()["reviewCosts"], true);
    let moves = player.review();
    assert_eq!(list(&moves).last().unwrap()["verdict"], "losing");
    assert_eq!(player.finished()[0]["assisted"], false);
    assert_eq!(player.send("restart")["assisted"], true);
    assert_eq!(player.watch_last()["reviewCosts"], false);
}

#[test]
fn the_review_of_a_board_from_a_code_waits_to_be_asked_for() {
    let (mut sender, mut friend) = (Player::new("cat"), Player::new("cat"));
    sender.deal(preset("cat", "square"), 1);
    friend.redeem(&sender.code(json!({"kind": "board", "game": "cat"}))).unwrap();
    friend.stumble("cat", 1);
    assert_eq!(friend.watch_last()["reviewCosts"], true);
}

#[test]
fn one_overlooked_cell_comes_back_once_and_a_miss_in_the_review_adds_nothing() {
    let mut player = Player::at("mines");
    // The first dig shows that the second cell is a mine, and the next that the fourth is safe.
    player.open_file("mines", ".*..*.*.*.*.*").unwrap();
    for col in [0, 2, 7, 9, 12] {
        player.play(json!({"dig": [0, col]}));
    }
    player.watch_last();
    let moves = player.review();
    assert!(list(&moves)[2..].iter().all(|it| it["verdict"] == "needless"), "{moves}");
    let mistake = json!({"kind": "mistake", "position": moves[2]["position"]});
    player.begin("mines", mistake, DAY).unwrap();
    assert_eq!(player.learn(json!({"type": "hint"}))["solved"], false);
    assert_eq!(player.overview("mines", "2026-03-11")["due"], 1);
}

#[test]
fn a_puzzle_goes_on_after_another_was_opened_over_it() {
    let mut player = Player::new("cat");
    let below = player.begin("cat", json!({"kind": "lesson", "id": "exit"}), DAY).unwrap();
    player.begin("mines", json!({"kind": "daily"}), "2026-03-09").unwrap();
    let hinted = player.learn(json!({"type": "hint", "puzzle": below["puzzle"]}));
    assert_eq!([&hinted["board"], &hinted["stage"]], [&below["board"], &json!("aided")]);
}

#[test]
fn a_miss_says_what_was_wrong_with_it() {
    let mut player = Player::new("mines");
    // The second cell is a mine, the fourth is safe, and the last is uncertain.
    let drill = json!({"kind": "mistake", "position": "oneSafe 2 1.1..../111...."});
    for (kind, cell, why) in [
        ("pick", [0, 1], json!("dugMine")),
        ("flag", [0, 3], json!("flaggedSafe")),
        ("pick", [0, 6], json!(null)),
    ] {
        player.begin("mines", drill.clone(), DAY).unwrap();
        assert_eq!(player.learn(json!({"type": kind, "cell": cell}))["disproved"], why);
    }
    let scene = player.begin("cat", json!({"kind": "lesson", "id": "exit"}), DAY).unwrap();
    let puzzle = puzzle_of(&scene);
    let wrong = puzzle.choices.iter().find(|it| !puzzle.picks.contains(it));
    let missed = player.learn(json!({"type": "pick", "cell": wrong}));
    assert_eq!(missed["refutation"]["turns"], json!([{"wall": wrong, "reply": puzzle.picks[0]}]));
}

#[test]
fn a_long_review_comes_in_parts() {
    let mut player = Player::at("mines");
    let options =
        json!({"rows": 100, "cols": 100, "mines": 2000, "opening": true, "winByFlags": false});
    player.deal(options, 1);
    player.play(json!({"dig": [50, 50]}));
    let mines = player.mines();
    let safe = Vec::from_iter((0..20).map(|n| [5 * n, 1]).filter(|it| !mines.contains(it)));
    let digs = safe
        .iter()
        .filter(|it| player.command(crate::player::playing(json!({"dig": it}))).is_ok())
        .count();
    player.hit_a_mine();
    player.watch_last();
    let first = player.learn(json!({"type": "review", "from": 0, "today": DAY}));
    assert!(list(&first["moves"]).len() < digs && first["next"].is_u64());
    assert_eq!(list(&player.review()).len(), digs + 2);
}

#[test]
fn a_lesson_opens_on_an_example_that_counts_for_nothing() {
    let mut player = Player::new("mines");
    let drill = json!({"kind": "lesson", "id": "1-2-1"});
    let example =
        player.learn(json!({"type": "begin", "game": "mines", "drill": drill, "today": DAY}));
    assert_eq!(example["answers"], json!(puzzle_of(&example).answers()));
    assert_eq!(player.solve(&example)["count"], 0);
    let first = player.next();
    assert_eq!(
        json!([first["isExample"], first["stage"], first["answers"]]),
        json!([false, "unaided", []])
    );
}

#[test]
fn a_mistake_comes_with_the_proof_of_the_mine_that_was_dug() {
    let mut player = Player::new("mines");
    let mut proof = |played| {
        let drill =
            json!({"kind": "mistake", "position": "oneSafe 2 1.1..../111....", "played": played});
        player.begin("mines", drill, DAY).unwrap()["mistake"].take()
    };
    assert_eq!(list(&proof([0, 1])).last().unwrap()["mines"], json!([[0, 1]]));
    assert_eq!(proof([0, 6]), json!([]), "that cell was only uncertain");
}
