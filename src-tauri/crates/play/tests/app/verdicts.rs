//! Both ends of a challenge compare the same two runs, whatever either has played since.

use serde_json::{Value, json};

use crate::{
    device::{device, sync},
    player::Player,
    support::{GAMES, noon_of, preset, presets, refusal, with},
};

/// The comparison as the other end must see it.
pub fn mirrored(comparison: &Value) -> Value {
    json!([comparison["theirs"], comparison["yours"], -comparison["lead"].as_i64().unwrap()])
}

pub fn verdict(comparison: &Value) -> Value {
    json!([comparison["yours"], comparison["theirs"], comparison["lead"]])
}

fn kept_verdicts(player: &mut Player) -> Vec<Value> {
    let asked = json!({"type": "history", "only": "together", "skip": 0, "take": 200});
    let games = player.progress(asked)["games"].take();
    let games = games.as_array().unwrap().iter();
    games.flat_map(|game| game["comparisons"].as_array().unwrap()).map(verdict).collect()
}

/// Bo plays the link and answers. Returns what each end is shown.
fn answer(link: &str, ann: &mut Player, bo: &mut Player) -> (Value, Value) {
    bo.redeem(link).unwrap();
    bo.stumble(bo.game, 2);
    let his = bo.send("resume")["challenge"].take();
    (ann.redeem(&bo.link("Bo")).unwrap()["comparison"].take(), his)
}

#[test]
fn an_answer_is_compared_with_the_run_that_was_sent_and_not_with_a_later_one() {
    for game in GAMES {
        for later in 3..9 {
            let (mut ann, mut bo) = (device(game, 1), device(game, 2));
            ann.deal(presets(game).swap_remove(0).1, 7);
            ann.stumble(game, 1);
            let link = ann.link("Ann");
            ann.send("restart");
            ann.stumble(game, later);
            let (hers, his) = answer(&link, &mut ann, &mut bo);
            assert_eq!(verdict(&hers), mirrored(&his), "{game}");
        }
    }
}

#[test]
fn a_win_after_undo_is_the_run_that_is_compared_and_its_help_shows_first() {
    let (mut ann, mut bo) = (device("mines", 1), device("mines", 2));
    ann.deal(preset("mines", "starter"), 7);
    ann.play(json!({"dig": [5, 5]}));
    ann.hit_a_mine();
    ann.send("undo");
    ann.clear_the_rest(9000);
    assert_eq!(ann.challenge("Ann").unwrap()["assisted"], true);
    let link = ann.link("Ann");
    bo.redeem(&link).unwrap();
    assert_eq!(bo.send("open")["challenge"]["theirs"]["assisted"], true);
    let (hers, his) = answer(&link, &mut ann, &mut bo);
    assert_eq!((verdict(&hers), &hers["lead"]), (mirrored(&his), &json!(1)));
}

#[test]
fn both_keep_the_verdict_through_a_restart_a_backup_and_a_sync() {
    for game in GAMES {
        let (mut ann, mut bo) = (device(game, 1), device(game, 2));
        ann.stumble(game, 1);
        let (hers, his) = answer(&ann.link("Ann"), &mut ann, &mut bo);
        // A second tap on the answer, and an answer to the answer.
        ann.redeem(&bo.link("Bo")).unwrap();
        let id = ann.finished()[0]["id"].clone();
        let back = ann
            .code(json!({"kind": "challenge", "id": id, "name": "Annie", "answers": hers["run"]}));
        assert_eq!(bo.redeem(&back).unwrap()["comparison"], his);
        ann.save();
        ann.reopen();
        let (mut tablet, mut desk) = (device(game, 3), device(game, 4));
        tablet.import(ann.export()).unwrap();
        sync(&mut tablet, &mut desk);
        assert_eq!(kept_verdicts(&mut desk), [verdict(&hers)]);
        assert_eq!(kept_verdicts(&mut bo), [verdict(&his)]);
        let theirs = desk.progress(json!({"type": "watch", "id": id, "theirs": hers["run"]}));
        assert_eq!(theirs["own"], false);
    }
}

#[test]
fn two_who_have_both_played_the_daily_agree_too() {
    let (mut ann, mut bo) = (device("snake", 1), device("snake", 2));
    for (player, seed) in [(&mut ann, 1), (&mut bo, 2)] {
        player.now.unix_ms = noon_of("2026-12-01");
        player.daily("2026-12-01");
        player.stumble("snake", seed);
    }
    let his = bo.redeem(&ann.link("Ann")).unwrap();
    ann.send("restart");
    ann.stumble("snake", 3);
    let subject = json!({"kind": "challenge", "id": his["id"], "name": "", "answers": his["comparison"]["run"]});
    let hers = ann.redeem(&bo.code(subject)).unwrap();
    assert_eq!(verdict(&hers["comparison"]), mirrored(&his["comparison"]));
    assert_eq!(hers["id"], ann.finished()[1]["id"]);
}

#[test]
fn a_loss_too_long_for_its_link_gets_one_verdict() {
    let (mut ann, mut bo) = (device("mines", 1), device("mines", 2));
    ann.deal(preset("mines", "expert"), 4);
    ann.play(json!({"dig": [8, 15]}));
    let mines = ann.mines();
    for turn in 0..1500 {
        ann.wait(100 * (turn * turn % 97) as u64);
        ann.play(json!({"flag": mines[1 + turn * turn % 89]}));
    }
    ann.hit_a_mine();
    assert_eq!(ann.challenge("").unwrap()["isUnchecked"], true);
    let (hers, his) = answer(&ann.link(""), &mut ann, &mut bo);
    assert_eq!(verdict(&hers), mirrored(&his));
}

#[test]
fn ones_own_link_is_no_victory() {
    for game in GAMES {
        let (mut ann, mut bo) = (device(game, 1), device(game, 2));
        ann.stumble(game, 1);
        let (link, id) = (ann.link("Ann"), ann.finished()[0]["id"].clone());
        ann.send("restart");
        ann.stumble(game, 3);
        assert_eq!(ann.redeem(&link).unwrap(), json!({"kind": "ownChallenge", "id": id}));
        answer(&link, &mut ann, &mut bo);
        let his_link = bo.link("Bo");
        assert_eq!(bo.redeem(&his_link).unwrap()["kind"], "ownChallenge");
    }
}

#[test]
fn play_from_here_asks_before_it_ends_the_chance_of_a_medal() {
    let mut player = device("snake", 1);
    player.daily("2026-12-01");
    player.stumble("snake", 1);
    player.watch_last();
    assert_eq!(refusal(player.try_progress(json!({"type": "playOn"}))), "costsRecord");
    assert_eq!(player.send("restart")["assisted"], false);
    player.progress(json!({"type": "playOn", "anyway": true}));
    assert_eq!(player.daily("2026-12-01")["assisted"], true);
}

#[test]
fn undo_and_redo_leave_a_result_as_it_was() {
    let mut player = Player::at("mines");
    let won = player.clear_the_mines(5000);
    let review =
        |it: &mut Player| it.command(json!({"type": "ask", "question": "review"})).unwrap();
    let figures = review(&mut player);
    player.send("undo");
    player.wait(60_000);
    let again = player.send("redo");
    assert_eq!([&again["elapsedMs"], &again["ending"]], [&won["elapsedMs"], &won["ending"]]);
    assert_eq!(review(&mut player), figures);
}

#[test]
fn a_run_of_snake_is_no_loss_and_a_passed_maze_is_a_win() {
    let run = |id, score| crate::support::result("snake", preset("snake", id), false, Some(score));
    let games = [run("classic", 300), run("maze-1", 9990), run("maze-1", 0), run("classic", 0)];
    let mut player = Player::after(&crate::support::in_turn(games));
    let all = player.progress(json!({"type": "statistics"}))["byGame"][1]["all"].take();
    assert_eq!(json!([all["games"], all["wins"], all["losses"]]), json!([4, 1, 1]));
    for (only, score) in [("won", 9990), ("lost", 0)] {
        let page = player.progress(json!({"type": "history", "only": only, "skip": 0, "take": 9}));
        assert_eq!(json!([page["total"], page["games"][0]["score"]]), json!([1, score]));
    }
}

#[test]
fn a_first_wins_best_shows_under_other_modes() {
    let mut player = device("mines", 1);
    let first = player.send("open")["options"].take();
    player.clear_the_mines(4000);
    let beginner = player.send("setup")["presets"][1].take();
    assert_eq!(beginner["bestInModes"], json!([first, 4000]));
    assert_eq!(with(first, "grade", "any"), beginner["options"]);
}

#[test]
fn a_level_that_has_had_help_can_start_again_from_its_first_move() {
    let mut player = device("cat", 1);
    let board = player.send("open")["view"]["board"].take();
    player.play(json!({"wall": crate::player::cells(&board, '.')[0]}));
    let undone = player.send("undo");
    assert_eq!(
        [&undone["assisted"], &undone["canRestart"], &undone["canUndo"]],
        [true, true, false]
    );
    assert_eq!(player.send("restart")["assisted"], false);
}

#[test]
fn a_stored_answer_and_its_verdict_open_whole() {
    let backup = include_str!("../../../../../tests/fixtures/format-2/extras.json");
    let answer = include_str!("../../../../../tests/fixtures/answer-1.txt");
    let mut ann = device("mines", 1);
    ann.import(backup).unwrap();
    let (again, mut file): (Value, Value) =
        (ann.export().parse().unwrap(), backup.parse().unwrap());
    assert_eq!(again["levels"][0]["level"], file["levels"][0]["level"]);
    for key in ["games", "extras"] {
        assert_eq!(again[key], file[key]);
    }
    let kept = kept_verdicts(&mut ann);
    file.as_object_mut().unwrap().retain(|key, _| !key.starts_with("extras"));
    // This is also how release 0.2.0 reads the file.
    let mut earlier = device("mines", 2);
    earlier.import(file.to_string()).unwrap();
    assert_eq!(kept, [verdict(&earlier.redeem(answer).unwrap()["comparison"])]);
}

#[test]
fn two_friends_with_the_very_same_result_get_a_verdict_each() {
    let mut ann = device("snake", 1);
    ann.deal(presets("snake").swap_remove(0).1, 7);
    ann.stumble("snake", 1);
    let link = ann.link("Ann");
    for name in ["Bo", "Cy"] {
        let mut friend = device("snake", 2);
        friend.redeem(&link).unwrap();
        friend.stumble("snake", 2);
        assert_eq!(ann.redeem(&friend.link(name)).unwrap()["comparison"]["name"], name);
    }
    assert_eq!(kept_verdicts(&mut ann).len(), 2);
}

#[test]
fn an_answer_is_not_taken_for_an_assisted_challenge_with_the_same_result() {
    let [mut ann, mut bo, mut cy] = [1, 2, 3].map(|number| device("mines", number));
    ann.deal(preset("mines", "starter"), 7);
    ann.play(json!({"dig": [5, 5]}));
    ann.hint();
    ann.hit_a_mine();
    bo.redeem(&ann.link("Ann")).unwrap();
    bo.send("open");
    bo.clear_the_rest(9000);
    cy.redeem(&bo.link("Bo")).unwrap();
    cy.send("open");
    cy.hit_a_mine();
    let theirs = bo.redeem(&cy.link("Cy")).unwrap()["comparison"].take();
    assert_eq!(json!([theirs["name"], theirs["theirs"]["assisted"]]), json!(["Cy", false]));
}
