//! Three devices in any order of events, against a plain list of what must survive.

use std::collections::BTreeSet;

use ninelives_games::{Random, Seed};
use ninelives_play::Backup;
use serde_json::{Value, json};

use crate::{
    device::{corridor, device, list, sync},
    player::{Player, cells},
};

#[derive(Default)]
struct Model {
    endings: usize,
    /// Of kept games, and of levels. None is used twice.
    names: BTreeSet<String>,
    /// A kept game that was played on from may outlive its deletion elsewhere.
    deleted_games: BTreeSet<String>,
    /// The moves of each version of a game that was made, and not since carried on or given up.
    under_way: BTreeSet<String>,
    backups: Vec<String>,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn pick<'a, T>(items: &'a [T], random: &mut Random) -> Option<&'a T> {
    items.get(random.below(items.len()))
}

impl Player {
    fn table_moves(&mut self) -> String {
        self.save();
        self.disk.get("table-cat").map(|table| text(&table["round"]["moves"])).unwrap_or_default()
    }
}

impl Model {
    fn act(&mut self, player: &mut Player, name: String, random: &mut Random) {
        match random.below(16) {
            0..=7 => self.make_a_move(player, random),
            8 => {
                self.under_way.remove(&player.table_moves());
                player.send("new");
            }
            9 => self.names.extend(player.keep("cat", &name).ok().map(|_| name)),
            10 => drop(pick(&player.kept(), random).map(|kept| player.resume(kept))),
            11 => {
                let Some(kept) = pick(&player.kept(), random).cloned() else { return };
                player.save();
                let mut stored = list(player.disk["kept"]["games"].clone());
                stored.retain(|it| it["record"]["id"] == kept["id"]);
                self.under_way.remove(&text(&stored[0]["record"]["moves"]));
                self.names.remove(&text(&kept["name"]));
                self.deleted_games.insert(text(&kept["name"]));
                player.ledger(json!({"type": "discard", "id": kept["id"]})).expect("it is listed");
            }
            12 | 13 => {
                let own = player.shelf(json!({"type": "list"}));
                let old =
                    pick(&own, random).filter(|_| random.below(3) > 0).unwrap_or(&Value::Null);
                self.names.remove(&text(&old["name"]));
                if old.is_null() || random.below(2) == 0 {
                    player
                        .shelf(json!({"type": "keep", "id": old["id"], "level": corridor(&name)}));
                    self.names.insert(name);
                } else {
                    player.shelf(json!({"type": "remove", "id": old["id"]}));
                }
            }
            14 => self.backups.push(player.export()),
            _ => {
                pick(&self.backups, random).map(|text| player.import(text).expect("a backup"));
                player.save();
                player.reopen();
            }
        }
    }

    fn make_a_move(&mut self, player: &mut Player, random: &mut Random) {
        // Without an opening, the player is still at the table when a merge comes.
        let scene = player.attempt("resume").ok().filter(|scene| scene["ending"].is_null());
        let scene = scene.filter(|_| random.below(3) == 0).unwrap_or_else(|| player.send("open"));
        self.under_way.remove(&player.table_moves());
        player.wait(1 + random.below(100_000) as u64);
        let free = cells(&scene["view"]["board"], '.');
        if player.play(json!({"wall": pick(&free, random)}))["ending"].is_null() {
            self.under_way.insert(player.table_moves());
        } else {
            self.endings += 1;
        }
    }

    fn check(&self, backup: &Value) {
        let all = |key: &str, place| -> Vec<_> {
            let items = list(backup[key].clone());
            items.iter().filter_map(|it| it.pointer(place)?.as_str().map(str::to_owned)).collect()
        };
        assert_eq!(all("games", "/record/id").len(), self.endings);
        let mut names = [all("kept", "/name"), all("levels", "/level/name")].concat();
        names.retain(|name| !self.deleted_games.contains(name));
        names.sort();
        assert_eq!(names, Vec::from_iter(self.names.clone()));
        let moves = BTreeSet::from_iter(all("kept", "/record/moves"));
        assert_eq!(self.under_way.difference(&moves).next(), None, "a game under way was lost");
    }
}

#[test]
fn three_devices_converge_and_lose_or_double_nothing() {
    let (mut endings, mut survivors) = (0, 0);
    for seed in 0..10 {
        let (mut random, mut model) = (Random::new(Seed(seed)), Model::default());
        let mut devices = [1, 2, 3].map(|number| device("cat", number));
        for step in 0..150 {
            random.choose(&mut devices, 2);
            let [a, b, _] = &mut devices;
            a.now.unix_ms = random.word() >> 23;
            match random.below(5) {
                0 => drop(a.give_part(b, random.below(1500), random.below(6))),
                _ => model.act(a, format!("{step}"), &mut random),
            }
        }
        let apart = devices.each_mut().map(Player::export);
        let [a, b, c] = &mut devices;
        sync(a, b);
        sync(b, c);
        sync(a, b);
        let backup = a.export();
        assert_eq!((&b.export(), &c.export()), (&backup, &backup), "seed {seed}");
        assert_eq!(a.app.inventory(a.now), c.app.inventory(c.now));
        for order in [[0, 1, 2, 0], [2, 1, 1, 0]] {
            let mut merged = Backup::default();
            order.iter().for_each(|&n| merged.merge(Backup::read(apart[n].as_bytes()).unwrap()));
            assert_eq!(merged.text(), backup, "seed {seed}");
        }
        model.check(&backup.parse().unwrap());
        (endings, survivors) = (endings + model.endings, survivors + model.under_way.len());
    }
    assert!(endings > 50 && survivors > 10, "{endings} and {survivors} prove too little");
}
