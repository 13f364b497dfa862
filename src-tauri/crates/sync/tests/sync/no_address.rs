//! Two nodes joined by channels in memory, where neither end learns an address of the other.

use std::{
    net::Ipv4Addr,
    sync::{
        Arc, Condvar, Mutex,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use futures_lite::future::block_on;
use ninelives_games::Seed;
use ninelives_play::{Added, App, Batch, Bots, Key, Now, Settings};
use ninelives_sync::{
    Answerer, Config, Endpoint, Host, KeyFile, Listening, Network, Node, Purpose, Replica, Result,
    SyncActivity, SyncCommand, SyncFailure::Interrupted, SyncStatus, Task, Timing, Wakened, Wire,
    WireHandle, async_trait,
};
use serde_json::Value;

const PATIENCE: Duration = Duration::from_secs(60);

#[test]
fn two_nodes_pair_and_keep_syncing_over_a_link_without_addresses() {
    let listener = Listener::default();
    let (desk, phone) = (Device::new(&listener), Device::new(&Listener::default()));
    desk.play(1, 2);
    phone.play(2, 3);

    let invitation = desk
        .node
        .handle(SyncCommand::Invite { web_address: None, purpose: Purpose::Sync })
        .invitation;
    *phone.other.lock().unwrap() = listener.lock().unwrap().clone();
    phone.node.handle(SyncCommand::Join { code: invitation.unwrap().link, purpose: Purpose::Sync });
    for device in [&desk, &phone] {
        device.wait_until_synced(5);
        let keys: Value = device.keys.0.lock().unwrap().as_ref().unwrap().parse().unwrap();
        assert_eq!(keys["paired"][0]["address"], "0.0.0.0:0");
    }

    // Neither can call the other, so each later sync must use the first connection.
    *phone.other.lock().unwrap() = None;
    for (seed, starter, games) in [(3, &desk, 6), (4, &phone, 7)] {
        starter.play(seed, 1);
        starter.node.handle(SyncCommand::Start);
        desk.wait_until_synced(games);
        phone.wait_until_synced(games);
    }
    assert_eq!(desk.progress.inventory(), phone.progress.inventory());
}

type Listener = Arc<Mutex<Option<Arc<dyn Answerer>>>>;

struct Device {
    node: Node,
    progress: Progress,
    keys: Keys,
    /// Who answers this device's calls.
    other: Listener,
    statuses: Receiver<SyncStatus>,
}

impl Device {
    fn new(own: &Listener) -> Self {
        let app = App::open(Vec::new(), Vec::new(), 0, Now::default());
        let (progress, keys) = (Progress(Arc::new(Mutex::new(app))), Keys::default());
        let (other, (observer, statuses)) = (Listener::default(), mpsc::channel());
        let (is_woken, woken) = Default::default();
        let host = Host {
            playmate: Box::new(|_, _| panic!("no friend comes here")),
            replica: Box::new(progress.clone()),
            keys: Box::new(keys.clone()),
            network: Box::new(Memory { own: own.clone(), other: other.clone(), is_woken, woken }),
            observer: Box::new(move |status| drop(observer.send(status.clone()))),
        };
        let config = Config { name: "Device".into(), port: Some(1), timing: Timing::default() };
        Self { node: Node::open(config, host), progress, keys, other, statuses }
    }

    fn play(&self, seed: u64, games: u64) {
        let mut bots = Bots::new(Seed(seed));
        bots.play(games).unwrap();
        self.progress.merge(bots.into_backup().0);
    }

    fn wait_until_synced(&self, games: usize) {
        loop {
            let status = self.node.handle(SyncCommand::Status);
            let is_done = matches!(status.activity, SyncActivity::Done { .. });
            let has_sent_all = status.devices.iter().all(|device| device.unsent == Some(0));
            if is_done && has_sent_all && self.progress.finished_games() == games {
                return;
            }
            assert!(self.statuses.recv_timeout(PATIENCE).is_ok(), "stuck at {status:?}");
        }
    }
}

struct Memory {
    own: Listener,
    other: Listener,
    is_woken: Mutex<bool>,
    woken: Condvar,
}

#[async_trait(?Send)]
impl Network for Memory {
    /// The format of a pairing code needs an address. `call` ignores it.
    fn own_addresses(&self) -> Result<Vec<Ipv4Addr>> {
        Ok(vec![Ipv4Addr::LOCALHOST])
    }

    fn listen(&self, ports: &[u16], answerer: Arc<dyn Answerer>) -> Result<Listening> {
        *self.own.lock().unwrap() = Some(answerer);
        Ok(Listening { port: ports[0], sockets: Box::new(()) })
    }

    async fn call(&self, _: Endpoint) -> Result<Box<dyn Wire>> {
        let answerer = self.other.lock().unwrap().clone().ok_or(Interrupted)?;
        let (here, there) = MemoryWire::pair();
        thread::spawn(move || block_on(answerer.answer(Box::new(there))));
        Ok(Box::new(here))
    }

    fn spawn(&self, task: Task) {
        thread::spawn(move || block_on(task()));
    }

    async fn sleep(&self, deadline: Option<Instant>) {
        let (is_woken, wait) = (self.is_woken.lock().unwrap(), deadline.map_or(PATIENCE, until));
        *self.woken.wait_timeout_while(is_woken, wait, |it| !*it).unwrap().0 = false;
    }

    fn wake(&self) {
        *self.is_woken.lock().unwrap() = true;
        self.woken.notify_all();
    }
}

enum Event {
    Frame(Vec<u8>),
    Wake,
    HangUp,
}

/// Sends events to both ends of a wire.
#[derive(Clone)]
struct Ends {
    here: Sender<Event>,
    there: Sender<Event>,
}

struct MemoryWire {
    ends: Ends,
    events: Receiver<Event>,
    /// The frame that ended `wait`.
    unread: Option<Vec<u8>>,
    is_woken: bool,
}

impl MemoryWire {
    fn pair() -> (Self, Self) {
        let ((one, one_events), (two, two_events)) = (mpsc::channel(), mpsc::channel());
        let wire = |here, there, events| Self {
            ends: Ends { here, there },
            events,
            unread: None,
            is_woken: false,
        };
        (wire(one.clone(), two.clone(), one_events), wire(two, one, two_events))
    }

    fn take_event(&mut self, wait: Duration) -> Result<()> {
        match self.events.recv_timeout(wait) {
            Ok(Event::Frame(frame)) => self.unread = Some(frame),
            Ok(Event::Wake) => self.is_woken = true,
            Ok(Event::HangUp) | Err(_) => return Err(Interrupted),
        }
        Ok(())
    }
}

#[async_trait(?Send)]
impl Wire for MemoryWire {
    async fn send(&mut self, frame: &[u8], _: Instant) -> Result<()> {
        self.ends.there.send(Event::Frame(frame.to_vec())).map_err(|_| Interrupted)
    }

    async fn receive(&mut self, _: usize, deadline: Instant) -> Result<Vec<u8>> {
        loop {
            match self.unread.take() {
                Some(frame) => return Ok(frame),
                None => self.take_event(until(deadline))?,
            }
        }
    }

    fn handle(&self) -> Result<Box<dyn WireHandle>> {
        Ok(Box::new(self.ends.clone()))
    }

    async fn wait(&mut self) -> Result<Wakened> {
        if !self.is_woken {
            self.take_event(PATIENCE)?;
        }
        Ok(if std::mem::take(&mut self.is_woken) { Wakened::ByHandle } else { Wakened::ByPeer })
    }
}

impl WireHandle for Ends {
    fn hang_up(&self) {
        let _ = (self.here.send(Event::HangUp), self.there.send(Event::HangUp));
    }

    fn wake(&self) {
        let _ = self.here.send(Event::Wake);
    }
}

fn until(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}

#[derive(Clone)]
struct Progress(Arc<Mutex<App>>);

#[async_trait(?Send)]
impl Replica for Progress {
    fn finished_games(&self) -> usize {
        self.0.lock().unwrap().finished_games()
    }

    fn settings(&self) -> Settings {
        self.0.lock().unwrap().settings()
    }

    fn inventory(&self) -> Vec<Key> {
        self.0.lock().unwrap().inventory(Now::default())
    }

    fn batch(&self, keys: &[Key], max_bytes: usize) -> (Vec<u8>, usize) {
        self.0.lock().unwrap().batch(keys, max_bytes)
    }

    fn merge(&self, batch: Batch) -> Added {
        self.0.lock().unwrap().merge(batch, Now::default())
    }

    async fn save(&self) -> bool {
        true
    }
}

#[derive(Clone, Default)]
struct Keys(Arc<Mutex<Option<String>>>);

impl KeyFile for Keys {
    fn read(&self) -> Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn write(&self, text: &str) -> Result<()> {
        *self.0.lock().unwrap() = Some(text.to_owned());
        Ok(())
    }

    fn set_aside(&self) -> Result<()> {
        Ok(())
    }
}
