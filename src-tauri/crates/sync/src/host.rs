//! What a node needs of its host: the progress, a place for keys, and a network.

use std::{net::Ipv4Addr, pin::Pin, sync::Arc};

use async_trait::async_trait;
use ninelives_play::{Added, Batch, ForFriend, Key, LinkEvent, Settings};
use web_time::Instant;

use crate::{
    endpoint::Endpoint,
    protocol::{Result, SyncFailure, SyncStatus},
    wire::{Wire, WireHandle},
};

pub struct Host {
    pub replica: Box<dyn Replica>,
    pub keys: Box<dyn KeyFile>,
    pub network: Box<dyn Network>,
    pub observer: Observer,
    pub playmate: Playmate,
}

/// [`App::hear_friend`](ninelives_play::App::hear_friend), which is all that a guest can reach.
pub type Playmate = Box<dyn Fn(usize, LinkEvent) -> ForFriend + Send + Sync>;

/// Called with every change of status, in order. It must not call the node, whose lock is held.
pub type Observer = Box<dyn Fn(&SyncStatus) + Send + Sync>;

/// This device's progress. All but `save` are the methods of [`ninelives_play::App`].
#[async_trait(?Send)]
pub trait Replica: Send + Sync {
    fn finished_games(&self) -> usize;
    fn settings(&self) -> Settings;

    fn inventory(&self) -> Vec<Key>;
    fn batch(&self, keys: &[Key], max_bytes: usize) -> (Vec<u8>, usize);
    fn merge(&self, batch: Batch) -> Added;
    /// Ends once every change so far is on the disk, or with `false` if it cannot be.
    async fn save(&self) -> bool;
}

/// Where this device's key and its paired devices are kept. Each method fails with `Storage`.
pub trait KeyFile: Send {
    /// `None` if nothing has been written yet.
    fn read(&self) -> Result<Option<Vec<u8>>>;
    /// Replaces the whole file, or none of it.
    fn write(&self, text: &str) -> Result<()>;
    /// Keeps a damaged file under another name.
    fn set_aside(&self) -> Result<()>;
}

/// Background work. It is a closure that makes the future, because the future is not `Send`.
pub type Task = Box<dyn FnOnce() -> Pin<Box<dyn Future<Output = ()>>> + Send>;

/// A native host gives each task a thread, where these methods block. A browser runs all on one.
#[async_trait(?Send)]
pub trait Network: Send + Sync {
    /// The addresses to put in a pairing code, the likeliest first. Fails if there is no network.
    fn own_addresses(&self) -> Result<Vec<Ipv4Addr>>;
    /// Listens on the first of `ports` that is free, or else on any port. Never called if
    /// [`Config::port`](crate::Config::port) is `None`.
    fn listen(&self, ports: &[u16], answerer: Arc<dyn Answerer>) -> Result<Listening>;
    async fn call(&self, endpoint: Endpoint) -> Result<Box<dyn Wire>>;
    /// Only called if [`Config::port`](crate::Config::port) is `None`.
    async fn offer(&self) -> Result<Box<dyn Offer>> {
        Err(SyncFailure::NoWebRtc)
    }

    fn spawn(&self, task: Task);
    /// Ends at the deadline, or as soon as `wake` has been called since the last sleep ended.
    async fn sleep(&self, deadline: Option<Instant>);
    fn wake(&self);
}

/// A browser's half of a WebRTC connection, which waits for another browser's. Dropping it hangs up.
#[async_trait(?Send)]
pub trait Offer {
    /// Its session description, with its candidates.
    fn description(&self) -> String;

    fn handle(&self) -> Box<dyn WireHandle>;

    /// Ends when the handle wakes it, and fails when it hangs up.
    async fn wait(&mut self) -> Result<()>;

    /// Takes the other half. Returns whether that browser has answered a check by the deadline, which
    /// it does even before it has this half.
    async fn accept(&mut self, answer: &str, deadline: Instant) -> bool;

    /// Ends once the other browser has accepted this half too.
    async fn open(self: Box<Self>) -> Result<Box<dyn Wire>>;
}

/// The node, as a listening host sees it.
#[async_trait(?Send)]
pub trait Answerer: Send + Sync {
    /// Ends when the call does.
    async fn answer(&self, wire: Box<dyn Wire>);
    /// Some app has announced itself at this endpoint.
    fn announced(&self, endpoint: Endpoint);
}

pub struct Listening {
    pub port: u16,
    /// Dropping these ends the listening.
    pub sockets: Box<dyn Send>,
}
