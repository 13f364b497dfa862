use std::collections::{BTreeMap, BTreeSet};

use crate::support::{preset, with};
use ninelives_games::Random;
use ninelives_games::{
    Game, mines,
    snake::{Snake, Twist},
};
use serde_json::{Value, json};

use super::{
    facts::{Knowledge, Position, board, text},
    figures,
};
use crate::{
    device::{device, list},
    player::{Player, cells, playing},
    support::{GAMES, presets},
    together::{against_computer, for_two},
};

pub(super) struct Device {
    pub player: Player,
    pub knows: Knowledge,
    /// What New last dealt, by game.
    chosen: BTreeMap<&'static str, Value>,
}

pub struct Ending {
    pub(super) position: Position,
    pub counted: bool,
    /// Its board had been spoilt, on any device.
    pub(super) came_after_help: bool,
}

pub struct World {
    pub(super) random: Random,
    /// The first is the one in the player's hands.
    pub(super) devices: [Device; 3],
    pub(super) clocks_agree: bool,
    unix_ms: u64,
    pub endings: Vec<Ending>,
    /// Not played on, given up or deleted since, on any device.
    pub under_way: BTreeSet<Position>,
    pub(super) levels: BTreeSet<String>,
    pub(super) backups: Vec<(String, Knowledge)>,
    codes: Vec<(String, &'static str, Option<String>)>,
    pub(super) challenges: Vec<(String, &'static str)>,
    /// Minefields as MBF.
    pub(super) files: Vec<Vec<u8>>,
    /// Each verdict that the player was shown, which the history must keep.
    pub verdicts: Vec<Value>,
    pub attempts: usize,
}

impl World {
    pub fn new(random: Random, clocks_agree: bool) -> Self {
        let device = |number| Device {
            player: device("cat", number),
            knows: Knowledge::default(),
            chosen: BTreeMap::new(),
        };
        Self {
            random,
            devices: [1, 2, 3].map(device),
            clocks_agree,
            unix_ms: 1 << 40,
            endings: Vec::new(),
            under_way: BTreeSet::new(),
            levels: BTreeSet::new(),
            backups: Vec::new(),
            codes: Vec::new(),
            challenges: Vec::new(),
            files: Vec::new(),
            verdicts: Vec::new(),
            attempts: 0,
        }
    }

    pub(super) fn player(&mut self) -> &mut Player {
        &mut self.devices[0].player
    }

    pub(super) fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.random.below(items.len())).cloned()
    }

    pub fn step(&mut self) {
        if self.random.below(5) == 0 {
            self.random.choose(&mut self.devices, 2);
            self.player().game = GAMES[[0, 0, 1, 2, 2][self.random.below(5)]];
        }
        self.unix_ms += 1_000_000;
        let wrong_ms = self.random.word() >> 22;
        self.player().now.unix_ms = if self.clocks_agree { self.unix_ms } else { wrong_ms };
        self.act();
        let player = self.player();
        player.app.suspend(player.now);
        player.save();
        // A minefield with only its first dig is as good as a restart, which the next try replaces.
        let round = player.round();
        if player.game == "mines" && !round.is_null() {
            self.under_way.retain(|it| !it.is_opening_of(&Position::of(&round)));
        }
        if self.random.below(4) == 0 {
            figures::check(self.player());
        }
    }

    fn act(&mut self) {
        let game = self.player().game;
        match self.random.below(47) {
            46 => self.play_a_friend_live(),
            40 | 41 => self.export_or_open_a_file(),
            42 => self.review(),
            43 => self.play_from_a_replay(),
            44 | 45 => self.hear_from_a_friend(),
            0..=11 => self.make_a_move(),
            12 => self.take_help(),
            13 | 14 => self.take_back("undo"),
            15 => self.take_back("redo"),
            16 => self.restart(),
            17 => self.deal(Value::Null),
            18 => {
                let level = self.player().list()["chapters"][0][2]["options"].take();
                let other = presets(game).swap_remove(self.random.below(2)).1;
                let is_level = game == "cat" && self.random.below(2) == 0;
                let field = match self.random.below(4) {
                    0 => json!(mines::levels::all()[27].options),
                    1 => with(with(preset("mines", "small"), "grid", "hex"), "totals", true),
                    2 => with(preset("mines", "small"), "clues", "liar"),
                    _ => other.clone(),
                };
                let twisted = match self.random.below(3) {
                    0 => json!((Snake::LEVELS.unwrap().numbered)(21)),
                    1 => with(other.clone(), "twists", json!(Twist::ALL)),
                    _ => other.clone(),
                };
                self.deal(match game {
                    "mines" => field,
                    "snake" => twisted,
                    _ if is_level => level,
                    _ => other,
                });
            }
            19 => drop(self.player().attempt("goBack")),
            20 | 21 => {
                let day =
                    ["2026-12-01", "2026-12-02", "2026-12-03", "W2026-11-30"][self.random.below(4)];
                assert_eq!(self.player().daily(day)["daily"], day);
            }
            22 => self.share_or_redeem(),
            23 => {
                self.sit_down();
                let name = self.random.below(1000).to_string();
                let _ = self.player().keep(game, &name);
            }
            24 => {
                let kept = self.player().kept();
                let Some(kept) = self.pick(&kept) else { return };
                self.player().game = GAMES.into_iter().find(|&game| kept["game"] == game).unwrap();
                assert_eq!(self.player().resume(&kept)["moves"], kept["moves"]);
            }
            25 => self.delete_a_game(),
            26 => self.change_a_level(),
            27 => {
                let deleted = self.player().deleted();
                let Some(item) = self.pick(&deleted) else { return };
                self.bring_back(|it| {
                    drop(it.ask_kept(json!({"type": "putBack", "id": item["id"]})).unwrap())
                });
            }
            28 => {
                let backup = self.player().export();
                self.backups.push((backup, self.devices[0].knows.clone()));
            }
            29 => self.import(),
            30 => self.player().reopen(),
            36 if game != "mines" => {
                let options = self.pick(&[for_two(game), against_computer(game)]);
                self.deal(options.unwrap());
            }
            36..=39 => self.challenge(),
            34 | 35 => self.try_a_puzzle(),
            kind => {
                let ([from, to, _], is_whole) = (&mut self.devices, kind > 31);
                let batches = if is_whole { usize::MAX } else { self.random.below(4) };
                from.player.give_part(&mut to.player, 1500, batches);
                to.knows.learn(&from.knows, is_whole);
            }
        }
    }

    /// The scene and the stored round. Sometimes the player never left, as when a sync comes mid-game.
    pub(super) fn sit_down(&mut self) -> (Value, Value) {
        let stays = self.random.below(3) == 0;
        let player = self.player();
        if !stays || player.attempt("resume").is_err() {
            let before = player.round();
            let scene = player.send("open");
            if player.round()["id"] != before["id"]
                && scene["moves"] == 0
                && scene["canRedo"] == false
            {
                let game = player.game;
                self.devices[0].chosen.insert(game, scene["options"].clone());
            }
        }
        (self.player().send("resume"), self.player().round())
    }

    /// The player has gone on from a position, or given it up.
    pub(super) fn leave(&mut self, round: &Value) {
        let left = Position::of(round);
        self.under_way.retain(|position| !position.leads_to(&left));
    }

    /// Checks the scene that a change led to against what the device knows, and adds to that.
    pub(super) fn arrive(&mut self, scene: &Value, was_helped: bool) {
        let (round, game) = (self.player().round(), self.player().game);
        let position = Position::of(&round);
        let Some(board) = board(game, &round) else { return self.under_way.extend([position]) };
        let is_level = !scene["levelNumber"].is_null();
        let came_after_help =
            !is_level && self.devices.iter().any(|it| it.knows.spoilt.contains(&board));
        let (knows, counted) = (&mut self.devices[0].knows, scene["assisted"] == false);
        let elapsed_ms = scene["elapsedMs"].as_u64().unwrap();
        if counted {
            assert!(!was_helped && (is_level || !knows.spoilt.contains(&board)), "a false record");
            assert!(
                elapsed_ms >= knows.looked_ms.get(&board).copied().unwrap_or(0),
                "time was taken off"
            );
        } else {
            // A minefield can be helped before it has a board.
            let is_from_a_file = !round["deal"].is_null();
            let was_early = game == "mines" && scene["canUndo"] == false && !is_from_a_file;
            assert!(
                was_helped || was_early || knows.maybe_spoilt.contains(&board),
                "an honest game was assisted"
            );
            knows.spoil(&board);
        }
        if game == "mines" && !is_level {
            knows.look(&board, elapsed_ms);
        }
        if scene["ending"].is_null() {
            self.under_way.extend((scene["moves"] != 0).then_some(position));
        } else {
            if game == "mines" {
                knows.spoil(&board);
            }
            let is_own = scene["hasTwoPlayers"] == false
                && (scene["challenge"].is_null() || !scene["daily"].is_null());
            self.endings.push(Ending { position, counted: counted && is_own, came_after_help });
        }
    }

    fn make_a_move(&mut self) {
        let (scene, round) = self.sit_down();
        if !scene["ending"].is_null() {
            return;
        }
        let (thinking_ms, chance) = (1 + self.random.below(100_000) as u64, self.random.below(6));
        self.player().wait(thinking_ms);
        let command = match self.player().game {
            "cat" if scene["view"]["choices"] != json!([]) => {
                playing(json!({"step": self.pick(&list(scene["view"]["choices"].clone()))}))
            }
            "cat" => playing(json!({"wall": self.pick(&cells(&scene["view"]["board"], '.'))})),
            "snake" => {
                let heading = self.pick(&["up", "right", "down", "left"]);
                self.player().play(json!({"steer": heading}));
                json!({"type": "play", "action": "tick", "times": 1 + chance})
            }
            _ => {
                let Some(cell) = self.pick(&cells(&scene["view"]["cells"], '.')) else { return };
                let kinds = if chance == 0 { ["flag", "cycle"] } else { ["dig", "settle"] };
                playing(json!({kinds[usize::from(json!(cell)[0] == 1)]: cell}))
            }
        };
        let scene = self.player().command(command).unwrap();
        self.leave(&round);
        self.arrive(&scene, false);
    }

    fn take_help(&mut self) {
        let (scene, round) = self.sit_down();
        if !scene["ending"].is_null() {
            return;
        }
        match self.player().game {
            "snake" if scene["view"]["portals"] != json!([]) || scene["hasTwoPlayers"] == true => {
                return;
            }
            "snake" => drop(self.player().play(json!("fly"))),
            _ => drop(self.player().hint()),
        }
        self.leave(&round);
        let scene = self.player().send("resume");
        if scene["moves"] != 0 || !round["deal"].is_null() {
            self.arrive(&scene, true);
        }
    }

    fn take_back(&mut self, command: &str) {
        let (before, round) = self.sit_down();
        let Ok(scene) = self.player().attempt(command) else { return };
        let game = self.player().game;
        assert_eq!(board(game, &self.player().round()), board(game, &round), "another board");
        self.leave(&round);
        let moves = text(&round["moves"]);
        let undone = moves.split(' ').nth(scene["moves"].as_u64().unwrap() as usize);
        let reveals =
            command == "undo" && (!undone.unwrap().starts_with('f') || !before["ending"].is_null());
        // A redone ending is no second one.
        if scene["ending"].is_null() {
            self.arrive(&scene, reveals);
        }
    }

    fn restart(&mut self) {
        let (before, round) = self.sit_down();
        let (scene, game) = (self.player().send("restart"), self.player().game);
        // After a round of a match, Restart deals the next.
        let is_next_round =
            !before["ending"].is_null() && before["options"].to_string().contains("wins");
        if before["canRestart"] == true && !is_next_round {
            assert_eq!(board(game, &self.player().round()), board(game, &round), "another board");
            assert_eq!(scene["daily"], before["daily"]);
            if before["name"].is_null() {
                self.leave(&round);
            }
            let has_dug = game == "mines"
                && text(&round["moves"]).split(' ').any(|it| it.starts_with(['d', 'g']));
            if let Some(board) = board(game, &round).filter(|_| has_dug) {
                self.devices[0].knows.spoil(&board);
            }
        }
    }

    fn deal(&mut self, options: Value) {
        let (before, round) = self.sit_down();
        let game = self.player().game;
        let scene = self.player().command(json!({"type": "new", "options": options})).unwrap();
        let is_same_kind = options.is_null() || options == before["options"];
        if is_same_kind && ["name", "daily", "challenge"].iter().all(|key| before[key].is_null()) {
            self.leave(&round);
        }
        let chosen = self.devices[0].chosen.insert(game, scene["options"].clone());
        let was_imported = before["options"].to_string().contains("imported");
        if let Some(chosen) = chosen
            && options.is_null()
            // The next round of a match has another score.
            && !chosen.to_string().contains("wins")
            && !scene["options"].to_string().contains("wins")
            // A level that has been passed is followed by the next.
            && scene["levelNumber"].is_null()
            && (was_imported || !before["daily"].is_null())
        {
            assert_eq!(scene["options"], chosen, "the choice was forgotten");
        }
    }

    fn share_or_redeem(&mut self) {
        let codes = self.codes.clone();
        if let Some((code, game, shown)) = self.pick(&codes).filter(|_| self.random.below(2) == 0) {
            self.player().game = game;
            self.player().redeem(&code).unwrap();
            return shown.iter().for_each(|board| self.devices[0].knows.spoil(board));
        }
        let ((_, round), game) = (self.sit_down(), self.player().game);
        let Some(board) = board(game, &round) else { return };
        let shown = (self.random.below(3) == 0).then_some(board);
        let kind = if shown.is_some() { "replay" } else { "board" };
        let code = self.player().code(json!({"kind": kind, "game": game}));
        self.codes.push((code, game, shown));
    }

    /// Sends the last finished game, or takes up one that was sent.
    fn challenge(&mut self) {
        let challenges = self.challenges.clone();
        if let Some((link, game)) = self.pick(&challenges).filter(|_| self.random.below(3) > 0) {
            self.player().game = game;
            let opened = self.player().redeem(&link).unwrap();
            if opened["kind"] == "table" {
                assert_eq!(self.player().send("resume")["challenger"], "Ann");
            }
        } else if let Some(last) = self.player().finished().first()
            && let Ok(shared) = self.player().challenge("Ann")
        {
            let game = GAMES.into_iter().find(|&game| last["game"] == game).unwrap();
            self.challenges.push((text(&shared["link"]), game));
        }
    }

    fn try_a_puzzle(&mut self) {
        let game = ["cat", "mines"][self.random.below(2)];
        let today = format!("2026-12-0{}", 1 + self.random.below(9));
        let (drill, is_right) =
            (self.pick(&["puzzles", "rush", "practice"]), self.random.below(2) == 0);
        let player = self.player();
        let Ok(scene) = player.begin(game, json!({"kind": drill}), &today) else { return };
        drop(if is_right { player.solve(&scene) } else { player.learn(json!({"type": "hint"})) });
        self.attempts += 1;
    }
}
