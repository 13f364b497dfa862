//! A sync node on loopback that has one paired device, which the targets play.

use std::{
    fs,
    io::{Read, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use data_encoding::HEXLOWER;
use ninelives_lan::{KeyFolder, Lan};
use ninelives_play::{Added, Batch, Key, Settings};
use ninelives_sync::{
    Code, Config, Host, Node, Purpose, Replica, SyncCommand, Timing, async_trait,
};
use serde_json::{Value, json};
use snow::{Builder, HandshakeState, Keypair, TransportState};
use tempfile::TempDir;

use crate::player::{NOW, Player};

thread_local! {
    /// One node serves every input, because opening one writes to the disk.
    pub static NODE: TestNode = TestNode::open(None);
    /// Its paired device listens, so this one can make calls.
    pub static CALLER: TestNode = TestNode::open(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).ok());
}

#[derive(Clone)]
struct Progress(Arc<Mutex<Player>>);

impl Progress {
    fn get(&self) -> MutexGuard<'_, Player> {
        self.0.lock().expect("no panic")
    }
}

#[async_trait(?Send)]
impl Replica for Progress {
    fn finished_games(&self) -> usize {
        self.get().app.finished_games()
    }

    fn settings(&self) -> Settings {
        self.get().app.settings()
    }

    fn inventory(&self) -> Vec<Key> {
        self.get().app.inventory(NOW)
    }

    fn batch(&self, keys: &[Key], max_bytes: usize) -> (Vec<u8>, usize) {
        self.get().app.batch(keys, max_bytes)
    }

    fn merge(&self, batch: Batch) -> Added {
        self.get().app.merge(batch, NOW)
    }

    async fn save(&self) -> bool {
        true
    }
}

pub struct TestNode {
    node: Node,
    progress: Progress,
    own: Keypair,
    peer: Keypair,
    peer_listener: Option<TcpListener>,
    _folder: TempDir,
}

impl TestNode {
    fn open(peer_listener: Option<TcpListener>) -> Self {
        let [own, peer] = [(); 2].map(|()| noise().generate_keypair().expect("keys"));
        // A device with port 0 is never called.
        let address = format!("127.0.0.1:{}", port_of(peer_listener.as_ref()));
        let paired =
            json!({"key": HEXLOWER.encode(&peer.public), "name": "Peer", "address": address});
        let key = HEXLOWER.encode(&own.private);
        let devices =
            json!({"format": 1, "privateKey": key, "automatic": false, "paired": [paired]});
        let folder = TempDir::new().expect("a folder");
        fs::write(folder.path().join("devices.json"), devices.to_string()).expect("a write");
        // It makes no call that a target has not asked for.
        let hour = Duration::from_secs(3600);
        let timing = Timing { retry: hour, longest_retry: hour, ..Timing::default() };
        let config = Config { name: "Node".into(), port: Some(0), timing };
        let progress = Progress(Arc::new(Mutex::new(Player::new())));
        let playing = progress.clone();
        let host = Host {
            playmate: Box::new(move |link, event| playing.get().app.hear_friend(link, event, NOW)),
            replica: Box::new(progress.clone()),
            keys: Box::new(KeyFolder(Some(folder.path().to_owned()))),
            network: Box::new(Lan::new(Some(Ipv4Addr::LOCALHOST))),
            observer: Box::new(|_| {}),
        };
        let node = Node::open(config, host);
        Self { node, progress, own, peer, peer_listener, _folder: folder }
    }

    pub fn player(&self) -> MutexGuard<'_, Player> {
        self.progress.get()
    }

    pub fn status(&self) -> Value {
        self.handle(SyncCommand::Status)
    }

    pub fn handle(&self, command: SyncCommand) -> Value {
        json!(self.node.handle(command))
    }

    /// Waits until the node is done or has failed, and gives that activity.
    pub fn outcome(&self) -> Value {
        loop {
            let activity = self.status()["activity"].take();
            if activity["kind"] == "done" || activity["kind"] == "failed" {
                return activity;
            }
            std::thread::yield_now();
        }
    }

    pub fn peer_port(&self) -> u16 {
        port_of(self.peer_listener.as_ref())
    }

    /// Takes the node's next call.
    pub fn accept(&self) -> TcpStream {
        let (stream, _) =
            self.peer_listener.as_ref().expect("a listener").accept().expect("a call");
        prepared(stream)
    }

    /// Has the node show a new pairing code, and connects to the address in it.
    pub fn connect(&self) -> TcpStream {
        let status = self.handle(SyncCommand::Invite { web_address: None, purpose: Purpose::Sync });
        let code = status["invitation"]["code"].as_str().and_then(Code::find).expect("a code");
        prepared(TcpStream::connect(code.addresses()[0]).expect("a listener"))
    }

    /// The paired device's side of a handshake in which it calls.
    pub fn initiator(&self) -> HandshakeState {
        let builder = self.peer_noise().remote_public_key(&self.own.public);
        builder.and_then(Builder::build_initiator).expect("a handshake")
    }

    pub fn responder(&self) -> HandshakeState {
        self.peer_noise().build_responder().expect("a handshake")
    }

    fn peer_noise(&self) -> Builder<'_> {
        let builder = noise().prologue(b"9LIV\x01");
        builder.and_then(|it| it.local_private_key(&self.peer.private)).expect("a key")
    }
}

fn port_of(listener: Option<&TcpListener>) -> u16 {
    listener.map_or(0, |it| it.local_addr().expect("an address").port())
}

fn prepared(stream: TcpStream) -> TcpStream {
    stream.set_nodelay(true).expect("an option");
    stream.set_read_timeout(Some(Duration::from_secs(60))).expect("an option");
    stream
}

pub fn message(kind: u8, body: &[u8]) -> Vec<u8> {
    [&[kind], &(body.len() as u32).to_be_bytes()[..], body].concat()
}

/// The paired device's hello, with the name and port that the node has stored, and then these frames.
pub fn encrypted(noise: &mut TransportState, port: u16, plain_frames: &[u8]) -> Vec<u8> {
    /// The bytes that encryption adds to a frame.
    const TAG: usize = 16;
    let hello =
        message(1, json!({"name": "Peer", "port": port, "asked": true}).to_string().as_bytes());
    let encrypt = |plain: &[u8]| {
        let mut bytes = vec![0; plain.len() + TAG];
        noise.write_message(plain, &mut bytes).ok().map(|_| frame(&bytes))
    };
    [&hello[..]].into_iter().chain(frames(plain_frames)).filter_map(encrypt).flatten().collect()
}

fn noise() -> Builder<'static> {
    Builder::new("Noise_IK_25519_ChaChaPoly_SHA256".parse().expect("a pattern"))
}

/// Puts the 16-bit length before the bytes.
pub fn frame(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u16).to_be_bytes(), bytes].concat()
}

/// The whole frames at the start of some bytes, without their lengths.
pub fn frames(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = u16::from_be_bytes(bytes.split_off(..2)?.try_into().ok()?);
        bytes.split_off(..usize::from(length))
    })
}

/// Sends the bytes, and returns all that the node says until it hangs up.
///
/// Zeros follow the bytes. They fill up a handshake frame that was cut short, and then read as empty
/// frames, which are refused. So the node closes first, and thousands of calls leave none of this
/// side's ports waiting to be freed.
pub fn send_last(mut stream: TcpStream, bytes: &[u8]) -> Vec<u8> {
    // Either call fails if the node has closed the connection with input unread.
    let _ = stream.write_all(&[bytes, &[0; 2048]].concat());
    let mut said = Vec::new();
    if let Err(error) = stream.read_to_end(&mut said) {
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
    }
    said
}
