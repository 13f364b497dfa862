//! A player's device, and the ways that progress passes between two.

use data_encoding::BASE64;
use ninelives_play::{Added, Now, Parcel, Reply};
use serde_json::{Value, json};

use crate::player::{Disk, Player};

/// Each number gives other ids and another clock.
pub fn device(game: &'static str, number: u64) -> Player {
    let now = Now { unix_ms: (7 - number) * 40_000_000_000, steady_ms: number << 40 };
    Player::open(game, Disk::new(), now)
}

pub fn corridor(name: &str) -> Value {
    let board = [".......", "#######", "#C.....", "#######", "#######"];
    json!({"name": name, "grid": "square4", "board": board, "cat": "shortest"})
}

pub fn sync(a: &mut Player, b: &mut Player) {
    a.give(b);
    b.give(a);
}

impl Player {
    pub fn ledger(&mut self, command: Value) -> Reply {
        self.ask(json!({"type": "ledger", "command": command}))
    }

    pub fn kept(&mut self) -> Vec<Value> {
        list(self.ledger(json!({"type": "kept"})).expect("a list"))
    }

    pub fn keep(&mut self, game: &str, name: &str) -> Reply {
        self.ledger(json!({"type": "keep", "game": game, "name": name}))
    }

    pub fn resume(&mut self, kept: &Value) -> Value {
        self.ledger(json!({"type": "resume", "id": kept["id"]})).expect("a kept game");
        self.send("open")
    }

    pub fn export(&mut self) -> String {
        let exported = self.ledger(json!({"type": "export"})).expect("a backup");
        exported["text"].as_str().expect("text").to_owned()
    }

    pub fn import(&mut self, bytes: impl AsRef<[u8]>) -> Reply {
        self.ledger(json!({"type": "import", "base64": BASE64.encode(bytes.as_ref())}))
    }

    /// The own levels, after a command.
    pub fn shelf(&mut self, command: Value) -> Vec<Value> {
        let reply = self.ask(json!({"type": "levels", "command": command}));
        list(reply.expect("a list")["own"].take())
    }

    pub fn flag(&mut self, col: usize) -> Value {
        self.play(json!({"flag": [0, col]}))
    }

    pub fn is_under_way(&mut self, game: &str) -> bool {
        let cards = list(self.home()["games"].take());
        cards.iter().any(|card| card["game"] == game && card["underWay"] == true)
    }

    pub fn give(&mut self, other: &mut Self) -> Added {
        self.give_part(other, 2000, usize::MAX)
    }

    /// The link is cut after so many parcels.
    pub fn give_part(&mut self, other: &mut Self, max_bytes: usize, parcels: usize) -> Added {
        let (mut keys, theirs) = (self.app.inventory(self.now), other.app.inventory(other.now));
        assert!(keys.is_sorted());
        keys.retain(|key| !theirs.contains(key));
        self.save();
        let mut added = Added::default();
        for _ in 0..parcels.min(keys.len()) {
            let (bytes, taken) = self.app.parcel(&keys, max_bytes);
            assert!(taken <= 1 || bytes.len() <= max_bytes);
            keys.drain(..taken);
            added += other.app.merge(Parcel::read(&bytes).expect("a whole parcel"), other.now);
        }
        other.save();
        added
    }
}

pub fn list(value: Value) -> Vec<Value> {
    serde_json::from_value(value).expect("a list")
}
