//! Deleting, putting back and importing, and the check that nothing else was lost.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{
    facts::{Position, text},
    world::World,
};
use crate::{
    device::{corridor, list, sync},
    player::Player,
};

impl World {
    pub(super) fn delete_a_game(&mut self) {
        let kept = self.player().kept();
        let Some(kept) = self.pick(&kept) else { return };
        self.player().save();
        let stored = list(self.player().disk["kept"]["games"].clone());
        self.leave(&stored.iter().find(|it| it["version"] == kept["id"]).unwrap()["record"]);
        self.player().ask_kept(json!({"type": "discard", "id": kept["id"]})).unwrap();
        assert_eq!(self.player().deleted()[0]["id"], kept["id"], "it cannot be put back");
    }

    /// There are few names, so that devices often make the same level.
    pub(super) fn change_a_level(&mut self) {
        let (own, level) = (
            self.player().shelf(json!({"type": "list"})),
            corridor(&self.random.below(6).to_string()),
        );
        let old = self.pick(&own).filter(|_| self.random.below(2) == 0).unwrap_or_default();
        self.levels.remove(&text(&old["name"]));
        let command = match old.is_null() || self.random.below(2) == 0 {
            true => json!({"type": "keep", "id": old["id"], "level": level}),
            false => json!({"type": "remove", "id": old["id"]}),
        };
        let before = self.player().level_names();
        self.player().shelf(command);
        let after = self.player().level_names();
        self.levels.extend(after.into_iter().filter(|name| !before.contains(name)));
    }

    pub(super) fn import(&mut self) {
        let backups = self.backups.clone();
        let Some((backup, knew)) = self.pick(&backups) else { return };
        let before = contents(&self.player().export());
        self.player().import(&backup).unwrap();
        self.devices[0].knows.learn(&knew, true);
        let (mut after, deleted) = (contents(&self.player().export()), self.deleted_contents());
        self.under_way.extend(after.0.iter().filter(|it| !before.0.contains(it)).cloned());
        self.levels.extend(after.1.difference(&before.1).cloned());
        // What it holds in a newer form goes, and an older form of what is here goes straight there.
        self.levels.retain(|it| after.1.contains(it) || !before.1.contains(it));
        self.under_way
            .retain(|it| after.0.iter().any(|held| it.leads_to(held)) || !deleted.0.contains(it));
        after.0.extend(deleted.0);
        after.1.extend(deleted.1);
        assert_holds(&after, &before, "the device's");
        assert_holds(&after, &contents(&backup), "the backup's");
    }

    fn deleted_contents(&mut self) -> Contents {
        self.player().save();
        let items = self.player().disk.get("deleted").cloned().map_or(Vec::new(), list);
        let games = items.iter().filter_map(|it| Some(Position::of(&it.get("game")?["record"])));
        (games.collect(), items.iter().map(|it| text(&it["level"]["level"]["name"])).collect())
    }

    /// Does something that may only add. Whatever it adds must outlive every sync.
    pub(super) fn bring_back(&mut self, act: impl FnOnce(&mut Player)) {
        let before = contents(&self.player().export());
        act(self.player());
        let after = contents(&self.player().export());
        assert_holds(&after, &before, "the device's");
        let (games, levels) = after;
        self.under_way.extend(games.into_iter().filter(|it| !before.0.contains(it)));
        self.levels.extend(levels.into_iter().filter(|it| !before.1.contains(it)));
    }

    pub fn check_after_a_full_sync(&mut self) {
        let [a, b, c] = self.devices.each_mut().map(|device| &mut device.player);
        sync(a, b);
        sync(b, c);
        sync(a, b);
        let seen = [a, b, c].map(|player| {
            let statistics = ["statistics", "looks"].map(|it| player.progress(json!({"type": it})));
            let learnt = ["cat", "mines"].map(|game| player.overview(game, "2026-12-09"));
            (player.app.inventory(player.now), statistics, player.level_names(), learnt)
        });
        assert!(seen[0] == seen[1] && seen[1] == seen[2], "the devices differ");
        assert!(seen[0].2.windows(2).all(|pair| pair[0] != pair[1]), "a level is doubled");

        let backup = self.player().export();
        assert_holds(
            &contents(&backup),
            &(self.under_way.clone(), self.levels.clone()),
            "the model's",
        );
        let file: Value = backup.parse().unwrap();
        let mut attempts = list(file["attempts"].clone());
        attempts.retain(|it| it["kind"] != "mistake" && it["kind"] != "dropped");
        assert_eq!(attempts.len(), self.attempts, "an attempt was lost");
        let games = self.player().finished();
        let kept = Vec::from_iter(games.iter().flat_map(|it| list(it["comparisons"].clone())));
        let is_kept = |it: &Value| {
            kept.iter().any(|kept| kept["lead"] == it["lead"] && kept["run"] == it["run"])
        };
        assert!(self.verdicts.iter().all(is_kept), "a verdict was lost");
        let mut filed: Vec<_> =
            list(file["games"].clone()).iter().map(|it| Position::of(&it["record"])).collect();
        let mut ended: Vec<_> = self.endings.iter().map(|it| it.position.clone()).collect();
        for positions in [&mut filed, &mut ended] {
            positions.sort();
            positions.dedup();
        }
        assert_eq!(filed, ended, "an ending was lost or doubled");

        let games = list(seen[0].1[0]["byGame"].clone());
        let counted: u64 = games.iter().filter_map(|game| game["all"]["games"].as_u64()).sum();
        let honest = self.endings.iter().filter(|it| it.counted && !it.came_after_help).count();
        assert!(
            !self.clocks_agree || counted <= honest as u64,
            "help on another device was missed"
        );
    }
}

/// The games, finished or not, and the names of the levels.
type Contents = (BTreeSet<Position>, BTreeSet<String>);

fn contents(backup: &str) -> Contents {
    let mut file: Value = backup.parse().unwrap();
    let games = ["games", "kept"].into_iter().flat_map(|key| list(file[key].take()));
    let games = games.map(|game| Position::of(&game["record"])).collect();
    (games, list(file["levels"].take()).iter().map(|it| text(&it["level"]["name"])).collect())
}

fn assert_holds(held: &Contents, (games, levels): &Contents, whose: &str) {
    let lost = games.iter().find(|game| !held.0.iter().any(|it| game.leads_to(it)));
    assert_eq!(lost, None, "{whose} game was lost");
    assert_eq!(levels.difference(&held.1).next(), None, "{whose} level was lost");
}
