//! An app with a map for a disk, and its node.

use std::{
    collections::BTreeMap,
    fs,
    net::{Ipv4Addr, SocketAddrV4},
    path::PathBuf,
    sync::{Arc, Condvar, Mutex, MutexGuard},
    time::Duration,
};

use futures_lite::future::block_on;
use ninelives_games::Seed;
use ninelives_lan::{KeyFolder, Lan};
use ninelives_play::{Added, App, Batch, Bots, Document, Key, Now, SaveFailure};
use ninelives_sync::{Config, Node, Replica, SyncStatus, Timing, async_trait};
use serde_json::{Value, json};
use tempfile::TempDir;

const NOW: Now = Now { unix_ms: 0, steady_ms: 0 };
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Progress {
    pub app: App,
    pub disk: BTreeMap<String, Document>,
    pub is_full: bool,
    /// Stands in for a bug in the engine.
    pub panics_in_merge: bool,
}

#[derive(Clone)]
pub struct Host(Arc<Mutex<Progress>>);

impl Host {
    pub fn get(&self) -> MutexGuard<'_, Progress> {
        self.0.lock().expect("no panic")
    }
}

#[async_trait(?Send)]
impl Replica for Host {
    fn finished_games(&self) -> usize {
        self.get().app.finished_games()
    }

    fn settings(&self) -> ninelives_play::Settings {
        self.get().app.settings()
    }

    fn inventory(&self) -> Vec<Key> {
        self.get().app.inventory(NOW)
    }

    fn batch(&self, keys: &[Key], max_bytes: usize) -> (Vec<u8>, usize) {
        self.get().app.batch(keys, max_bytes)
    }

    fn merge(&self, batch: Batch) -> Added {
        let panics = self.get().panics_in_merge;
        assert!(!panics, "this panic is part of the test");
        self.get().app.merge(batch, NOW)
    }

    async fn save(&self) -> bool {
        let Progress { app, disk, is_full, .. } = &mut *self.get();
        let documents = app.begin_save(NOW);
        if *is_full && !documents.is_empty() {
            app.end_save(Err(SaveFailure { full: true, detail: String::new() }), NOW);
            return false;
        }
        disk.extend(documents.into_iter().map(|document| (document.name.clone(), document)));
        app.end_save(Ok(()), NOW);
        true
    }
}

pub struct Device {
    pub host: Host,
    pub timing: Timing,
    pub only_address: Option<Ipv4Addr>,
    name: &'static str,
    node: Option<Node>,
    changed: Arc<(Mutex<Value>, Condvar)>,
    folder: TempDir,
}

impl Device {
    pub fn new(name: &'static str, games: u64) -> Self {
        Self::with(name, games, Timing::default())
    }

    pub fn with(name: &'static str, games: u64, timing: Timing) -> Self {
        let app = App::open(Vec::new(), Vec::new(), 0, NOW);
        let progress =
            Progress { app, disk: BTreeMap::new(), is_full: false, panics_in_merge: false };
        let mut device = Self {
            host: Host(Arc::new(Mutex::new(progress))),
            timing,
            only_address: Some(Ipv4Addr::LOCALHOST),
            name,
            node: None,
            changed: Arc::default(),
            folder: TempDir::new().expect("a folder"),
        };
        device.restart();
        device.play(games);
        device
    }

    /// Loses whatever was not saved.
    pub fn restart(&mut self) {
        self.node = None;
        let disk = self.host.get().disk.clone();
        let app =
            App::open(Vec::from_iter(disk.values().cloned()), Vec::new(), rand::random(), NOW);
        assert_eq!(app.notices(), []);
        self.host = Host(Arc::new(Mutex::new(Progress {
            app,
            disk,
            is_full: false,
            panics_in_merge: false,
        })));
        let config = Config { name: self.name.to_owned(), port: Some(0), timing: self.timing };
        self.changed = Arc::default();
        let changed = Arc::clone(&self.changed);
        let observer = move |status: &SyncStatus| {
            *changed.0.lock().expect("no panic") = json!(status);
            changed.1.notify_all();
        };
        let playing = self.host.clone();
        let host = ninelives_sync::Host {
            playmate: Box::new(move |link, event| playing.get().app.hear_friend(link, event, NOW)),
            replica: Box::new(self.host.clone()),
            keys: Box::new(KeyFolder(Some(self.folder.path().to_owned()))),
            network: Box::new(Lan::new(self.only_address)),
            observer: Box::new(observer),
        };
        self.node.insert(Node::open(config, host)).resume();
    }

    /// The games follow from the device's name and from how much it has already.
    pub fn play(&self, games: u64) {
        let known = self.host.inventory().len() as u64;
        let seed = self.name.bytes().fold(known, |seed, byte| seed.wrapping_mul(257) ^ byte as u64);
        let mut bots = Bots::new(Seed(seed));
        bots.play(games).expect("legal games");
        self.host.merge(bots.into_backup().0);
        block_on(self.host.save());
        self.node().progress_changed();
    }

    pub fn request(&self, request: Value) -> Value {
        let reply = self.host.get().app.answer(request, || NOW).expect("a reply");
        self.node().progress_changed();
        reply
    }

    /// What a fresh start would find.
    pub fn saved(&self) -> Vec<Key> {
        let documents = Vec::from_iter(self.host.get().disk.values().cloned());
        App::open(documents, Vec::new(), 0, NOW).inventory(NOW)
    }

    pub fn command(&self, command: Value) -> Value {
        json!(self.node().handle(serde_json::from_value(command).expect("a command")))
    }

    pub fn send(&self, command: &str) -> Value {
        self.command(json!({"type": command}))
    }

    pub fn invite(&self) -> String {
        self.send("invite")["invitation"]["code"].as_str().expect("a code").to_owned()
    }

    /// Returns how it ended.
    pub fn join(&self, code: &str) -> Value {
        self.command(json!({"type": "join", "code": code}));
        self.outcome()
    }

    pub fn pair(&self, host: &Self) -> [Value; 2] {
        let outcome = self.join(&host.invite());
        assert_eq!(outcome["kind"], "done", "{outcome}");
        [outcome, host.outcome()]
    }

    /// One tap here, while the other listens. Returns what each side reports.
    pub fn sync(&self, other: &Self) -> [Value; 2] {
        other.invite();
        self.send("start");
        [self.outcome(), other.outcome()]
    }

    pub fn outcome(&self) -> Value {
        let is_over = |kind: &Value| ["done", "failed", "waiting"].iter().any(|over| kind == over);
        self.until(|status| is_over(&status["activity"]["kind"]))["activity"].take()
    }

    pub fn until(&self, is_met: impl Fn(&Value) -> bool) -> Value {
        let status = self.changed.0.lock().expect("no panic");
        let waited = self.changed.1.wait_timeout_while(status, PATIENCE, |it| !is_met(it));
        let status = waited.expect("no panic").0.clone();
        assert!(is_met(&status), "still {status}");
        status
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("devices.json")
    }

    pub fn stored(&self) -> Value {
        serde_json::from_slice(&fs::read(self.file()).expect("a file")).expect("JSON")
    }

    pub fn address(&self) -> SocketAddrV4 {
        SocketAddrV4::new(
            Ipv4Addr::LOCALHOST,
            self.stored()["port"].as_u64().expect("a port") as u16,
        )
    }

    /// Restarts in the belief that the first paired device was last seen at this address.
    pub fn misplace_peer(&mut self, address: SocketAddrV4) {
        self.node = None;
        let mut stored = self.stored();
        stored["paired"][0]["address"] = json!(address);
        fs::write(self.file(), stored.to_string()).expect("a write");
        self.restart();
    }

    pub fn node(&self) -> &Node {
        self.node.as_ref().expect("a running node")
    }
}

pub fn failed(cause: &str) -> Value {
    json!({"kind": "failed", "cause": cause})
}
