//! Two friends on two devices.

mod guests;
pub mod sofa;

use ninelives_play::{App, Backup, Document, Error, LinkEvent};
use serde_json::{Value, json};
use sofa::Sofa;

use crate::player::cells;

impl Sofa {
    /// The side whose turn it is makes its first legal move.
    pub fn move_the_cat_game_on(&mut self) {
        self.wait(100);
        for side in 0..2 {
            let scene = self.scene(side).clone();
            let (step, wall) =
                (&scene["view"]["choices"][0], cells(&scene["view"]["board"], '.')[0]);
            if scene["paused"] == false {
                self.play(
                    side,
                    if step.is_null() { json!({"wall": wall}) } else { json!({"step": step}) },
                )
                .unwrap();
            }
        }
    }

    pub fn finish_the_cat_game(&mut self) {
        while !self.is_over() {
            self.move_the_cat_game_on();
        }
    }

    /// Everything that a side stores.
    pub fn documents(&mut self, side: usize) -> Vec<Document> {
        self.apps[side].save_again(|_| true, self.now);
        let documents = self.apps[side].begin_save(self.now);
        self.apps[side].end_save(Ok(()), self.now);
        documents
    }

    /// The covered cells of a side's race that hold a mine, or those that do not.
    fn covered(&mut self, side: usize, are_mines: bool) -> Vec<[usize; 2]> {
        let stored = self.documents(side).into_iter().find(|it| it.name == "live").unwrap();
        let stored: Value = stored.data.parse().unwrap();
        let layout =
            stored["round"]["dealt"]["opening"].as_str().unwrap().split_once('=').unwrap().1;
        let is_mine = |at: usize| {
            char::from(layout.as_bytes()[at / 4]).to_digit(16).unwrap() >> (at % 4) & 1 == 1
        };
        let mut covered = cells(&self.scene(side)["view"]["cells"], '.');
        covered.retain(|[row, col]| is_mine(10 * row + col) == are_mines);
        covered
    }

    fn dig(&mut self, side: usize, a_mine: bool) -> Result<Value, Error> {
        let cell = self.covered(side, a_mine)[0];
        self.play(side, json!({"dig": cell}))
    }

    pub fn clear_the_field(&mut self, side: usize) {
        while !self.covered(side, false).is_empty() {
            self.dig(side, false).unwrap();
        }
    }

    fn outcomes(&self) -> [Value; 2] {
        [0, 1].map(|side| self.scene(side)["ending"]["outcome"].clone())
    }

    fn contacts(&self) -> [Value; 2] {
        [0, 1].map(|side| self.scenes[side]["contact"].clone())
    }

    fn request(&mut self, side: usize, kind: &str, command: Value) -> Value {
        self.apps[side].answer(json!({"type": kind, "command": command}), || self.now).unwrap()
    }
}

#[test]
fn one_meeting_has_all_three_games_and_both_histories_keep_them_out_of_the_records() {
    let mut sofa = Sofa::new(1);
    for (side, name) in ["Ann", "<b>Bo</b>"].into_iter().enumerate() {
        sofa.apps[side]
            .answer(json!({"type": "configure", "settings": {"name": name}}), || sofa.now)
            .unwrap();
    }
    let mut cats = Vec::new();
    for _ in 0..2 {
        sofa.begin("cat", None);
        cats.push(sofa.scene(0)["view"]["pair"]["cat"].clone());
        sofa.finish_the_cat_game();
        assert!(sofa.ends_alike());
    }
    assert_ne!(cats[0], cats[1], "they swap sides");
    sofa.begin("snake", None);
    sofa.duel(usize::MAX);
    assert!(sofa.ends_alike());
    let draws = u64::from(sofa.outcomes()[0] == "draw");
    sofa.begin("mines", None);
    sofa.wait(4000);
    sofa.clear_the_field(1);
    sofa.wait(1000);
    assert_eq!(sofa.outcomes(), ["lost", "won"]);
    let [slower, faster] = [0, 1].map(|side| sofa.last_record(side));
    assert_eq!(
        [&slower["challenge"]["moves"], &faster["challenge"]["moves"]],
        [&faster["moves"], &slower["moves"]]
    );
    assert_eq!(slower["names"], faster["names"]);

    for (side, friend) in ["<b>Bo</b>", "Ann"].into_iter().enumerate() {
        let wins = sofa.scenes[side]["wins"].as_array().unwrap().iter().filter_map(Value::as_u64);
        assert_eq!(wins.sum::<u64>() + draws, 4);
        let history = sofa.request(
            side,
            "progress",
            json!({"type": "history", "only": "together", "skip": 0, "take": 9}),
        );
        assert_eq!(history["total"], 4);
        for game in history["games"].as_array().unwrap() {
            assert_eq!(game["names"][1 - sofa.seat(side)], friend);
            sofa.request(side, "progress", json!({"type": "watch", "id": game["id"]}));
        }
        let statistics = sofa.request(side, "progress", json!({"type": "statistics"}));
        assert!(statistics["byGame"].as_array().unwrap().iter().all(|it| it["all"]["games"] == 0));
        let setup = json!({"type": "table", "game": "cat", "command": {"type": "setup"}});
        assert_eq!(sofa.apps[side].answer(setup, || sofa.now).unwrap()["openMatches"], json!([]));
        let backup = sofa.request(side, "backup", json!({"type": "export"}));
        assert_eq!(Backup::read(backup.as_str().unwrap().as_bytes()).unwrap().text(), backup);
    }
}

#[test]
fn duels_end_alike_on_bad_wifi_and_a_turn_takes_two_ticks_at_most() {
    for seed in 0..12 {
        let mut sofa = Sofa::new(seed);
        sofa.begin("snake", [None, Some(0), Some(1)][seed as usize % 3]);
        let duel = sofa.duel(usize::MAX);
        assert!(sofa.ends_alike(), "seed {seed}");
        assert!(seed % 3 > 0 || duel.turn_ticks.iter().max() == Some(&2), "seed {seed}");
    }
}

#[test]
fn crossed_wishes_begin_one_game() {
    for seed in 0..6 {
        let mut sofa = Sofa::new(seed);
        for games in [["cat", "snake"], ["snake", "cat"]] {
            for (side, game) in games.into_iter().enumerate() {
                let _ = sofa.ask(side, json!({"type": "wish", "choice": {"game": game}}));
            }
            sofa.wait(16 * seed);
        }
        sofa.wait(1000);
        assert_eq!(sofa.contacts(), ["together"; 2]);
        assert_eq!(sofa.scenes[0]["round"]["choice"], sofa.scenes[1]["round"]["choice"]);
    }
}

#[test]
fn a_mine_costs_ten_seconds_and_a_head_start_twenty_and_no_help_is_given() {
    let mut sofa = Sofa::new(2);
    sofa.begin("mines", Some(0));
    assert_eq!(sofa.scene(0)["view"], sofa.scene(1)["view"]);
    assert_eq!(sofa.dig(0, false), Err(Error::Paused), "the countdown");
    sofa.wait(3500);
    assert!(sofa.play(0, json!("auto")).is_err());
    sofa.dig(0, false).unwrap();
    assert!(sofa.dig(0, true).unwrap()["round"]["scene"]["ending"].is_null());
    let unmoved = sofa.scene(1)["view"].clone();
    for (wait_ms, may_dig) in [(9500, [false, false]), (1000, [true, false]), (9500, [true, true])]
    {
        sofa.wait(wait_ms);
        assert_eq!(sofa.scene(1)["view"], unmoved, "where the friend has dug is not shown");
        assert_eq!([0, 1].map(|side| sofa.dig(side, false).is_ok()), may_dig);
    }
    sofa.wait(1000);
    assert_eq!(
        sofa.scenes[0]["round"]["race"]["cleared"],
        sofa.scenes[1]["round"]["race"]["cleared"]
    );
}

#[test]
fn two_who_finish_before_either_hears_of_it_agree_on_the_winner() {
    let mut sofa = Sofa::new(3);
    sofa.begin("mines", None);
    sofa.wait(4000);
    sofa.is_cut = true;
    sofa.clear_the_field(0);
    sofa.wait(1000);
    sofa.clear_the_field(1);
    sofa.is_cut = false;
    sofa.wait(3000);
    assert_eq!(sofa.outcomes(), ["won", "lost"]);
    assert!(sofa.last_record(1)["moves"].as_str().unwrap().contains(" x"));
}

#[test]
fn a_hidden_app_or_a_silent_link_pauses_both_and_leaving_is_told() {
    let mut sofa = Sofa::new(4);
    sofa.begin("mines", None);
    sofa.wait(4000);
    let clocks = |sofa: &Sofa| [0, 1].map(|side| sofa.scene(side)["elapsedMs"].clone());
    for (is_away, is_cut, contacts) in
        [(true, false, ["paused", "away"]), (false, true, ["silent"; 2])]
    {
        (sofa.is_away[0], sofa.is_cut) = (is_away, is_cut);
        sofa.wait(3000);
        let stopped = clocks(&sofa);
        sofa.wait(30_000);
        assert_eq!((sofa.contacts(), clocks(&sofa)), (contacts.map(Value::from), stopped));
        assert_eq!(sofa.dig(1, false), Err(Error::Paused));
        (sofa.is_away[0], sofa.is_cut) = (false, false);
        sofa.wait(5000);
        sofa.dig(1, false).unwrap();
    }
    sofa.ask(0, json!({"type": "leave"})).unwrap();
    sofa.wait(1000);
    assert_eq!(sofa.contacts()[1], "left");
}

#[test]
fn a_round_goes_on_after_a_new_link_and_after_a_restart_from_an_old_save() {
    for (seed, game) in (0..8).zip(["cat", "snake"].into_iter().cycle()) {
        let mut sofa = Sofa::new(seed);
        sofa.begin(game, None);
        let play_on = |sofa: &mut Sofa| match game {
            "cat" => sofa.move_the_cat_game_on(),
            _ => drop(sofa.duel(230)),
        };
        play_on(&mut sofa);
        let saved = sofa.documents(0);
        play_on(&mut sofa);
        sofa.is_cut = true;
        play_on(&mut sofa);
        let moves = sofa.scene(1)["moves"].as_u64();
        if seed >= 4 {
            sofa.apps[0] = App::open(saved, Vec::new(), 99, sofa.now);
            sofa.hear(1, LinkEvent::Closed);
            assert_eq!(sofa.contacts()[1], "lost");
        }
        sofa.connect();
        assert!(sofa.scene(1)["moves"].as_u64() >= moves && moves > Some(0), "seed {seed}");
        if game == "cat" {
            sofa.finish_the_cat_game()
        } else {
            drop(sofa.duel(100_000))
        }
        assert!(sofa.ends_alike(), "seed {seed}");
    }
}

#[test]
fn another_friend_or_another_day_starts_at_nothing() {
    let mut sofa = Sofa::new(5);
    for is_another_friend in [true, false] {
        sofa.begin("cat", None);
        sofa.finish_the_cat_game();
        if is_another_friend {
            sofa.apps[1] = App::open(Vec::new(), Vec::new(), 77, sofa.now);
        } else {
            sofa.now.unix_ms += 2 * 60 * 60 * 1000;
        }
        sofa.connect();
        for scene in &sofa.scenes {
            assert_eq!(
                json!([scene["wins"], scene["round"], scene["contact"]]),
                json!([[0, 0], null, "together"])
            );
        }
    }
}

#[test]
fn a_restart_gives_a_racer_no_time_back() {
    let mut sofa = Sofa::new(6);
    sofa.begin("mines", None);
    let saved = sofa.documents(0);
    sofa.wait(30_000);
    sofa.apps[0] = App::open(saved, Vec::new(), 99, sofa.now);
    sofa.hear(1, LinkEvent::Closed);
    sofa.connect();
    let [restarted, other] = [0, 1].map(|side| sofa.scene(side)["elapsedMs"].as_u64().unwrap());
    assert!(other > 25_000 && restarted.abs_diff(other) < 300, "{restarted} {other}");
}

#[test]
fn a_round_that_is_given_up_ends_alike_even_if_the_answer_is_lost() {
    for (seed, game) in (0..9).zip(["cat", "snake", "mines"].into_iter().cycle()) {
        let mut sofa = Sofa::new(seed);
        sofa.begin(game, None);
        sofa.wait(3500);
        let give_up = |sofa: &mut Sofa, side| sofa.ask(side, json!({"type": "giveUp"})).unwrap();
        give_up(&mut sofa, 0);
        if seed / 3 == 1 {
            give_up(&mut sofa, 1);
        } else if seed / 3 == 2 {
            while sofa.outcomes()[1].is_null() {
                sofa.wait(16);
            }
            sofa.connect();
        }
        sofa.wait(1000);
        assert_eq!(
            sofa.outcomes(),
            if seed / 3 == 1 { ["draw"; 2] } else { ["lost", "won"] },
            "{seed}"
        );
        assert_eq!(sofa.scenes[0]["wins"], sofa.scenes[1]["wins"]);
        sofa.begin("cat", None);
        sofa.finish_the_cat_game();
        assert!(sofa.ends_alike());
        for side in 0..2 {
            let won = json!({"type": "history", "only": "won", "skip": 0, "take": 9});
            let has_won = sofa.outcomes()[side] == "won";
            assert_eq!(sofa.request(side, "progress", won)["total"], u64::from(has_won));
        }
    }
}

#[test]
fn a_race_can_be_on_another_field() {
    let mut sofa = Sofa::new(7);
    let wish = |board| json!({"type": "wish", "choice": {"game": "mines", "board": board}});
    assert!(sofa.ask(0, wish("moon")).is_err());
    for side in 0..2 {
        sofa.ask(side, wish("liar")).unwrap();
    }
    sofa.wait(4500);
    assert_eq!(sofa.scene(0)["view"]["field"]["clues"], "liar");
    assert_eq!(sofa.scene(0)["view"], sofa.scene(1)["view"]);
}
