//! The model's steps that go through files, replays and friends.

use ninelives_play::{App, Now};
use serde_json::{Value, json};

use super::{
    facts::{Position, board},
    world::{Ending, World},
};
use crate::{
    device::device,
    live::sofa::Sofa,
    support::GAMES,
    verdicts::{mirrored, verdict},
};

impl World {
    pub(super) fn export_or_open_a_file(&mut self) {
        self.player().game = "mines";
        let files = self.files.clone();
        if let Some(file) = self.pick(&files).filter(|_| self.random.below(3) > 0) {
            return drop(self.player().open_file("mines", file).unwrap());
        }
        let (_, round) = self.sit_down();
        if let Ok(file) = self.player().export_board() {
            self.files.push(file);
            self.devices[0].knows.spoil(&board("mines", &round).unwrap());
        }
    }

    /// Opens some finished game's replay. Returns its board.
    fn watch(&mut self) -> Option<(Value, String)> {
        let games = self.player().finished();
        let entry = self.pick(&games)?;
        let player = self.player();
        player.game = GAMES.into_iter().find(|&game| entry["game"] == game).unwrap();
        let is_entry = |it: &Value| it["endedUnixMs"] == entry["endedUnixMs"];
        let stored = player.history().into_iter().find(is_entry).unwrap();
        let frame = player.progress(json!({"type": "watch", "id": entry["id"]}));
        Some((frame, board(player.game, &stored["record"]).unwrap()))
    }

    pub(super) fn review(&mut self) {
        let Some((frame, board)) = self.watch() else { return };
        if !frame["reviewCosts"].is_null() {
            self.player().review();
            self.devices[0].knows.spoil(&board);
        }
    }

    pub(super) fn play_from_a_replay(&mut self) {
        let Some((frame, board)) = self.watch() else { return };
        let step = self.random.below(frame["steps"].as_u64().unwrap() as usize + 1);
        self.player().seek(step);
        self.player().progress(json!({"type": "playOn", "anyway": true}));
        let scene = self.player().send("resume");
        assert_eq!(scene["assisted"], true);
        assert_eq!(
            super::facts::board(self.player().game, &self.player().round()).as_ref(),
            Some(&board)
        );
        if scene["canRestart"] == true {
            self.arrive(&scene, true);
        } else {
            self.devices[0].knows.spoil(&board);
        }
    }

    pub(super) fn play_a_friend_live(&mut self) {
        let (seed, game) = (self.random.word(), self.pick(&GAMES).unwrap());
        let [spare, friend] =
            [seed, !seed].map(|entropy| App::open(Vec::new(), Vec::new(), entropy, Now::default()));
        let player = self.player();
        let mut sofa =
            Sofa::with([std::mem::replace(&mut player.app, spare), friend], player.now, seed);
        sofa.begin(game, None);
        sofa.wait(3500);
        match game {
            "cat" => sofa.finish_the_cat_game(),
            "snake" => drop(sofa.duel(usize::MAX)),
            _ => sofa.clear_the_field(1),
        }
        sofa.wait(1000);
        let record = sofa.last_record(0);
        let [app, _] = sofa.apps;
        (player.app, player.now) = (app, sofa.now);
        player.app.save_again(|_| true, player.now);
        self.endings.push(Ending {
            position: Position::of(&record),
            counted: false,
            came_after_help: false,
        });
        if game == "mines" {
            self.devices[0].knows.spoil(&board(game, &record).unwrap());
        }
    }

    /// A friend answers a challenge that was sent any time ago.
    pub(super) fn hear_from_a_friend(&mut self) {
        let challenges = self.challenges.clone();
        let Some((link, game)) = self.pick(&challenges) else { return };
        if link_is_for_two_sides(&link) {
            return;
        }
        let mut friend = device(game, 5);
        friend.redeem(&link).unwrap();
        friend.stumble(game, self.random.word());
        let (theirs, answer) = (friend.send("resume")["challenge"].take(), friend.link("Bo"));
        // Only a device that has the run can compare it.
        if self.player().redeem(&link).unwrap()["kind"] == "ownChallenge" {
            let ours = self.player().redeem(&answer).unwrap()["comparison"].take();
            assert_eq!(verdict(&ours), mirrored(&theirs), "the two ends differ");
            self.verdicts.push(ours);
        }
    }
}

/// The friend can only build walls.
fn link_is_for_two_sides(link: &str) -> bool {
    !ninelives_play::describe_code(link.as_bytes()).unwrap()["options"]["players"].is_null()
}
