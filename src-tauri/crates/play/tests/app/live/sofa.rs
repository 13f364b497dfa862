//! Two apps on a simulated Wi-Fi, and what their pages do. The benchmark uses it too.

use std::collections::VecDeque;

use ninelives_games::{Random, Seed};
use ninelives_play::{App, LinkEvent, Now, Reply};
use serde_json::{Value, json};

const FRAME_MS: u64 = 16;
const WATCH_MS: u64 = 250;
const DELAY_MS: u64 = 40;
const JITTER_MS: u64 = 20;
const LOSS_PER_CENT: usize = 2;
/// A lost frame is sent again after this long, and those behind it wait.
const RESEND_MS: u64 = 300;

pub struct Sofa {
    pub apps: [App; 2],
    pub now: Now,
    pub random: Random,
    pub is_away: [bool; 2],
    /// Nothing arrives, and neither side is told.
    pub is_cut: bool,
    /// The frames on their way to each side, with when they arrive.
    pub flying: [VecDeque<(u64, Vec<u8>)>; 2],
    /// What each page shows.
    pub scenes: [Value; 2],
    link: usize,
    watched_ms: [u64; 2],
}

/// What a duel was like, for each side.
#[derive(Default)]
pub struct Duel {
    /// How many ticks each turn took to show.
    pub turn_ticks: Vec<u64>,
    /// How much later than due each tick came.
    pub late_ms: Vec<u64>,
}

impl Sofa {
    pub fn new(seed: u64) -> Self {
        let app = |side| App::open(Vec::new(), Vec::new(), 2 * seed + side, Now::default());
        Self::with([app(0), app(1)], Now::default(), seed)
    }

    pub fn with(apps: [App; 2], now: Now, seed: u64) -> Self {
        let (is_away, is_cut, flying, scenes, link, watched_ms) = Default::default();
        let random = Random::new(Seed(seed));
        let mut sofa =
            Self { apps, now, random, is_away, is_cut, flying, scenes, link, watched_ms };
        sofa.connect();
        sofa
    }

    /// A new link replaces the last, with all that was on its way.
    pub fn connect(&mut self) {
        (self.link, self.flying, self.is_cut) = (self.link + 1, Default::default(), false);
        (0..2).for_each(|side| self.hear(side, LinkEvent::Opened));
        self.wait(2000);
    }

    pub fn hear(&mut self, side: usize, event: LinkEvent) {
        for frame in self.apps[side].hear_friend(self.link, event, self.now).frames {
            let mut ms =
                DELAY_MS - JITTER_MS + self.random.below(2 * JITTER_MS as usize + 1) as u64;
            while self.random.below(100) < LOSS_PER_CENT {
                ms += RESEND_MS;
            }
            self.flying[1 - side].push_back((self.now.steady_ms + ms, frame));
        }
        for update in self.apps[side].take_scene_updates(self.now).iter().map(|it| json!(it)) {
            if update["game"] == "live" {
                self.scenes[side] = update["scene"].clone();
            }
        }
    }

    pub fn ask(&mut self, side: usize, command: Value) -> Reply {
        let reply =
            self.apps[side].answer(json!({"type": "live", "command": command}), || self.now)?;
        self.scenes[side] = reply.clone();
        if self.apps[side].has_frames_for_friend() {
            self.hear(side, LinkEvent::Woken);
        }
        Ok(reply)
    }

    pub fn play(&mut self, side: usize, action: Value) -> Reply {
        self.ask(side, json!({"type": "play", "action": action}))
    }

    pub fn wait(&mut self, ms: u64) {
        for _ in 0..ms.div_ceil(FRAME_MS) {
            self.now = Now {
                unix_ms: self.now.unix_ms + FRAME_MS,
                steady_ms: self.now.steady_ms + FRAME_MS,
            };
            for side in 0..2 {
                let now_ms = self.now.steady_ms;
                while self.flying[side].front().is_some_and(|it| !self.is_cut && it.0 <= now_ms) {
                    let (_, frame) = self.flying[side].pop_front().unwrap();
                    self.hear(side, LinkEvent::Frame(frame));
                }
                if now_ms >= self.watched_ms[side] + WATCH_MS {
                    self.watched_ms[side] = now_ms;
                    self.ask(side, json!({"type": "watch", "isAway": self.is_away[side]})).unwrap();
                }
            }
        }
    }

    pub fn seat(&self, side: usize) -> usize {
        usize::from(self.scenes[side]["seat"] == 1)
    }

    pub fn scene(&self, side: usize) -> &Value {
        &self.scenes[side]["round"]["scene"]
    }

    pub fn is_over(&self) -> bool {
        (0..2).all(|side| !self.scene(side)["ending"].is_null())
    }

    /// Both ask for a game, and wait until it has begun on each side.
    pub fn begin(&mut self, game: &str, favoured_side: Option<usize>) {
        let choice = json!({"game": game, "favoured": favoured_side.map(|side| self.seat(side))});
        for side in 0..2 {
            self.ask(side, json!({"type": "wish", "choice": choice})).unwrap();
        }
        let has_begun = |sofa: &Self, side: usize| {
            !sofa.scene(side).is_null() && sofa.scene(side)["ending"].is_null()
        };
        while !(0..2).all(|side| has_begun(self, side)) {
            self.wait(FRAME_MS);
        }
    }

    /// Both steer by the same rule, for so many frames or until the end.
    pub fn duel(&mut self, frames: usize) -> Duel {
        let (mut duel, mut due_ms, mut turns) = (Duel::default(), [None; 2], [None; 2]);
        for _ in 0..frames {
            self.wait(FRAME_MS);
            if self.is_over() {
                break;
            }
            for side in 0..2 {
                if self.scene(side)["paused"] == true {
                    (due_ms[side], turns[side]) = (None, None);
                    continue;
                }
                let (now_ms, before) = (self.now.steady_ms, self.ticks(side));
                let due = *due_ms[side].get_or_insert(now_ms);
                if now_ms >= due
                    && self.ask(side, json!({"type": "tick"})).is_ok()
                    && self.ticks(side) > before
                {
                    let tick_ms = self.scene(side)["view"]["tickMs"].as_u64().unwrap();
                    duel.late_ms.push(now_ms - due);
                    due_ms[side] =
                        Some(tick_ms + if now_ms - due < tick_ms / 4 { due } else { now_ms });
                }
                match turns[side] {
                    Some((heading, since)) if self.snake(side)["heading"] == heading => {
                        duel.turn_ticks.push(self.ticks(side) - since);
                        turns[side] = None;
                    }
                    Some(_) => {}
                    None => {
                        turns[side] = self.steer(side).map(|heading| (heading, self.ticks(side)))
                    }
                }
            }
        }
        duel
    }

    fn ticks(&self, side: usize) -> u64 {
        self.scene(side)["view"]["ticks"].as_u64().unwrap()
    }

    fn snake(&self, side: usize) -> &Value {
        let view = &self.scene(side)["view"];
        if self.seat(side) == 0 { view } else { &view["rivals"][0] }
    }

    /// Turns towards the middle near a wall, and now and then for no reason.
    fn steer(&mut self, side: usize) -> Option<&'static str> {
        let (snake, options) = (self.snake(side), &self.scene(side)["options"]);
        let [row, col, rows, cols] =
            [&snake["body"][0][0], &snake["body"][0][1], &options["rows"], &options["cols"]]
                .map(Value::as_u64);
        let (row, col, rows, cols) = (row?, col?, rows?, cols?);
        let (room, heading) = match snake["heading"].as_str()? {
            way @ ("up" | "down") => (
                if way == "up" { row } else { rows - 1 - row },
                if 2 * col < cols { "right" } else { "left" },
            ),
            way => (
                if way == "left" { col } else { cols - 1 - col },
                if 2 * row < rows { "down" } else { "up" },
            ),
        };
        let turns = room < 3 || self.random.below(60) == 0;
        (turns && self.play(side, json!({"steer": heading})).is_ok()).then_some(heading)
    }

    /// The last game in a side's history, as a backup holds it.
    pub fn last_record(&mut self, side: usize) -> Value {
        let backup = self.apps[side]
            .answer(json!({"type": "backup", "command": {"type": "export"}}), || self.now);
        let file: Value = backup.unwrap().as_str().unwrap().parse().unwrap();
        let games = file["games"].as_array().unwrap().iter();
        games.max_by_key(|it| it["orderMs"].as_u64().or(it["endedUnixMs"].as_u64())).unwrap()["record"].clone()
    }

    /// Whether both show the same board and score, and have the same moves in their histories.
    pub fn ends_alike(&mut self) -> bool {
        let [one, other] = [0, 1].map(|side| {
            let record = self.last_record(side);
            json!([
                self.scene(side)["view"],
                self.scenes[side]["wins"],
                record["moves"],
                record["elapsedMs"],
                record["seed"]
            ])
        });
        self.is_over() && one == other
    }
}
