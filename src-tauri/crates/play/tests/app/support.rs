use ninelives_games::{Cell, Game, Random, Seed, cat::Cat, mines::Mines, snake::Snake};
use ninelives_play::{Now, Reply};
use serde_json::{Value, json};

use crate::player::{Disk, Player, playing};

pub const GAMES: [&str; 3] = ["cat", "snake", "mines"];

impl Player {
    pub fn new(game: &'static str) -> Self {
        Self::open(game, Disk::new(), Now::default())
    }

    /// Has these finished games, stored in this order.
    pub fn after(games: &[Value]) -> Self {
        let pages = games.chunks(100).enumerate();
        let disk = pages.map(|(page, games)| (format!("history-{page}"), json!(games))).collect();
        Self::open("cat", disk, Now::default())
    }

    pub fn try_progress(&mut self, command: Value) -> Reply {
        self.ask(json!({"type": "progress", "command": command}))
    }

    pub fn try_share(&mut self, command: Value) -> Reply {
        self.ask(json!({"type": "share", "command": command}))
    }

    pub fn progress(&mut self, command: Value) -> Value {
        self.try_progress(command).unwrap()
    }

    /// Opens a day's board of this game.
    pub fn daily(&mut self, day: &str) -> Value {
        self.progress(json!({"type": "daily", "game": self.game, "day": day}));
        self.send("open")
    }

    pub fn hint(&mut self) -> Value {
        self.command(json!({"type": "ask", "question": "hint"})).unwrap()
    }

    /// Traps the cat. Returns the walls that did it.
    pub fn win_on_hints(&mut self) -> Vec<Value> {
        let mut walls = Vec::new();
        loop {
            walls.push(self.hint()["wall"].take());
            if !self.play(json!({"wall": walls.last()}))["ending"].is_null() {
                return walls;
            }
        }
    }

    pub fn finished(&mut self) -> Vec<Value> {
        list(&self.progress(json!({"type": "history", "skip": 0, "take": 200}))["games"]).to_vec()
    }

    pub fn watch_last(&mut self) -> Value {
        let id = self.finished()[0]["id"].clone();
        self.progress(json!({"type": "watch", "id": id}))
    }

    pub fn seek(&mut self, step: usize) -> Value {
        self.progress(json!({"type": "seek", "step": step}))
    }

    pub fn code(&mut self, subject: Value) -> String {
        self.try_share(json!({"type": "share", "subject": subject})).unwrap()["code"]
            .as_str()
            .unwrap()
            .into()
    }

    pub fn redeem(&mut self, text: &str) -> Reply {
        self.try_share(json!({"type": "redeem", "text": text}))
    }

    /// Plays the game on the table to its end at random. Returns the view at every step.
    pub fn stumble(&mut self, game: &str, seed: u64) -> Vec<Value> {
        let mut random = Random::new(Seed(seed));
        self.send("open");
        let mut scene = self.send("resume");
        let mut views = vec![scene["view"].clone()];
        while scene["ending"].is_null() {
            self.wait(random.below(3000) as u64);
            let cell = Cell::new(random.below(16), random.below(16));
            let action = match game {
                "cat" => json!({"wall": cell}),
                "mines" if random.below(4) == 0 => json!({"flag": cell}),
                "mines" => json!({"dig": cell}),
                _ => {
                    let heading = ["up", "right", "down", "left"][random.below(4)];
                    self.play(json!({"steer": heading}));
                    json!("tick")
                }
            };
            if let Ok(next) = self.command(playing(action)) {
                views.push(next["view"].clone());
                scene = next;
            }
        }
        views
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Every preset of a game: its id and its options.
pub fn presets(game: &str) -> Vec<(&'static str, Value)> {
    fn of<G: Game>() -> Vec<(&'static str, Value)> {
        G::presets().into_iter().map(|preset| (preset.id, json!(preset.options))).collect()
    }
    match game {
        "cat" => of::<Cat>(),
        "snake" => of::<Snake>(),
        _ => of::<Mines>(),
    }
}

pub fn preset(game: &str, id: &str) -> Value {
    presets(game).into_iter().find(|preset| preset.0 == id).unwrap().1
}

pub fn with(mut object: Value, key: &str, value: impl Into<Value>) -> Value {
    object[key] = value.into();
    object
}

pub fn recorded(mut game: Value, key: &str, value: impl Into<Value>) -> Value {
    game["record"][key] = value.into();
    game
}

/// A line of the history. It has no moves: what is computed from results must not need them.
pub fn result(game: &str, options: Value, won: bool, score: Option<u64>) -> Value {
    json!({
        "game": game, "outcome": if won { "won" } else { "lost" }, "score": score,
        "record": {
            "options": options, "seed": 0, "deal": null, "moves": "", "cursor": 0,
            "elapsedMs": 1000, "assisted": false,
        },
    })
}

/// A result that was really played on a day, and finished at noon of it, UTC.
pub fn on_day(game: Value, day: &str) -> Value {
    with(recorded(recorded(game, "daily", day), "cursor", 5), "endedUnixMs", noon_of(day))
}

pub fn noon_of(day: &str) -> u64 {
    let date = time::Date::parse(day, time::macros::format_description!("[year]-[month]-[day]"));
    date.unwrap().with_hms(12, 0, 0).unwrap().assume_utc().unix_timestamp() as u64 * 1000
}

pub fn id(number: usize) -> String {
    format!("{number:016x}")
}

/// Gives each game its place as its id and its seed, and as the time that it ended if it has none.
pub fn in_turn(games: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let placed = |(place, game): (usize, Value)| {
        let ended = game["endedUnixMs"].as_u64().unwrap_or(place as u64);
        with(recorded(recorded(game, "seed", place), "id", id(place)), "endedUnixMs", ended)
    };
    games.into_iter().enumerate().map(placed).collect()
}

/// The kind of a refusal, or its cause if it is a code's.
pub fn refusal<T: std::fmt::Debug>(reply: Result<T, ninelives_play::Error>) -> String {
    let error = json!(reply.unwrap_err());
    error["cause"].as_str().or(error["kind"].as_str()).unwrap().to_owned()
}
