//! A sync [`Node`] for the worker. `static/engine/sync-host.js` is the JavaScript half.

use std::{
    net::{Ipv4Addr, SocketAddrV4},
    sync::Arc,
};

use js_sys::Uint8Array;
use ninelives_play::{Added, Batch, Key, Settings};
use ninelives_sync::{
    Answerer, Config, Endpoint, Host, KeyFile, Listening, Network, Node, Offer, Replica, Result,
    SyncFailure::{self, BadData, Interrupted, NoAnswer, NoNetwork, Storage},
    SyncStatus, Task, Timing, Wakened, Wire, WireHandle, async_trait, webrtc,
};
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::shared_app::{SharedApp, now};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type SyncHost;
    #[wasm_bindgen(method, getter)]
    fn name(this: &SyncHost) -> String;
    #[wasm_bindgen(method, catch, js_name = readKeys)]
    fn read_keys(this: &SyncHost) -> std::result::Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, js_name = writeKeys)]
    fn write_keys(this: &SyncHost, text: &str);
    #[wasm_bindgen(method, js_name = setKeysAside)]
    fn set_keys_aside(this: &SyncHost);
    #[wasm_bindgen(method)]
    async fn save(this: &SyncHost) -> JsValue;
    #[wasm_bindgen(method)]
    fn tell(this: &SyncHost, status: &str);

    #[wasm_bindgen(method)]
    fn changed(this: &SyncHost);
    #[wasm_bindgen(method, catch)]
    async fn call(
        this: &SyncHost,
        answer: &str,
        silence_ms: f64,
    ) -> std::result::Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn offer(
        this: &SyncHost,
        heartbeat_ms: f64,
        silence_ms: f64,
    ) -> std::result::Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    async fn sleep(this: &SyncHost, ms: Option<f64>);
    #[wasm_bindgen(method)]
    fn wake(this: &SyncHost);

    #[derive(Clone)]
    type Link;

    #[wasm_bindgen(method, getter)]
    fn description(this: &Link) -> String;

    #[wasm_bindgen(method)]
    async fn accept(this: &Link, answer: &str, ms: f64) -> JsValue;

    #[wasm_bindgen(method, catch)]
    async fn opened(this: &Link) -> std::result::Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    async fn send(this: &Link, frame: Vec<u8>, ms: f64) -> JsValue;
    #[wasm_bindgen(method)]
    async fn receive(this: &Link, ms: f64) -> JsValue;
    #[wasm_bindgen(method)]
    async fn wait(this: &Link) -> JsValue;
    #[wasm_bindgen(method)]
    fn wake(this: &Link);
    #[wasm_bindgen(method, js_name = hangUp)]
    fn hang_up(this: &Link);
}

pub fn open(app: SharedApp, host: SyncHost) -> Node {
    let config = Config { name: host.name(), port: None, timing: Timing::for_browser() };
    let (playing, told) = (app.clone(), host.clone());
    let host = Host {
        playmate: Box::new(move |link, event| {
            told.changed();
            playing.lock().hear_friend(link, event, now())
        }),
        replica: Box::new(Progress { app, host: host.clone() }),
        keys: Box::new(host.clone()),
        network: Box::new(host.clone()),
        observer: Box::new(move |status: &SyncStatus| host.tell(&json!(status).to_string())),
    };
    Node::open(config, host)
}

struct Progress {
    app: SharedApp,
    host: SyncHost,
}

#[async_trait(?Send)]
impl Replica for Progress {
    fn finished_games(&self) -> usize {
        self.app.lock().finished_games()
    }

    fn settings(&self) -> Settings {
        self.app.lock().settings()
    }

    fn inventory(&self) -> Vec<Key> {
        self.app.lock().inventory(now())
    }

    fn batch(&self, keys: &[Key], max_bytes: usize) -> (Vec<u8>, usize) {
        self.app.lock().batch(keys, max_bytes)
    }

    fn merge(&self, batch: Batch) -> Added {
        self.app.lock().merge(batch, now())
    }

    async fn save(&self) -> bool {
        self.host.save().await.is_truthy() && self.app.lock().is_saving()
    }
}

/// IndexedDB is asynchronous, so a failed write is reported by the next [`Replica::save`].
impl KeyFile for SyncHost {
    fn read(&self) -> Result<Option<Vec<u8>>> {
        Ok(self.read_keys().map_err(|_| Storage)?.map(String::into_bytes))
    }

    fn write(&self, text: &str) -> Result<()> {
        self.write_keys(text);
        Ok(())
    }

    fn set_aside(&self) -> Result<()> {
        self.set_keys_aside();
        Ok(())
    }
}

#[async_trait(?Send)]
impl Network for SyncHost {
    /// A browser does not reveal its IP addresses.
    fn own_addresses(&self) -> Result<Vec<Ipv4Addr>> {
        Ok(Vec::new())
    }

    fn listen(&self, _: &[u16], _: Arc<dyn Answerer>) -> Result<Listening> {
        Err(NoNetwork)
    }

    async fn call(&self, endpoint: Endpoint) -> Result<Box<dyn Wire>> {
        let Endpoint::Lan(address) = endpoint;
        let link = self.call(&webrtc::answer_from(address), SILENCE_MS).await.map_err(failure)?;
        Ok(Box::new(LinkWire { link: link.unchecked_into(), peer_ip: Some(*address.ip()) }))
    }

    async fn offer(&self) -> Result<Box<dyn Offer>> {
        let heartbeat_ms = webrtc::HEARTBEAT.as_millis() as f64;
        let link = self.offer(heartbeat_ms, SILENCE_MS).await.map_err(failure)?;
        Ok(Box::new(LinkWire { link: link.unchecked_into(), peer_ip: None }))
    }

    fn spawn(&self, task: Task) {
        wasm_bindgen_futures::spawn_local(task());
    }

    async fn sleep(&self, deadline: Option<Instant>) {
        self.sleep(deadline.map(ms_until)).await;
    }

    fn wake(&self) {
        self.wake();
    }
}

const SILENCE_MS: f64 = webrtc::SILENCE.as_millis() as f64;

fn failure(thrown: JsValue) -> SyncFailure {
    serde_json::from_value(json!(thrown.as_string())).unwrap_or(NoAnswer)
}

struct LinkWire {
    link: Link,
    /// `None` for another browser.
    peer_ip: Option<Ipv4Addr>,
}

#[async_trait(?Send)]
impl Offer for LinkWire {
    fn description(&self) -> String {
        self.link.description()
    }

    fn handle(&self) -> Box<dyn WireHandle> {
        Box::new(self.link.clone())
    }

    async fn wait(&mut self) -> Result<()> {
        Wire::wait(self).await.map(drop)
    }

    async fn accept(&mut self, answer: &str, deadline: Instant) -> bool {
        self.link.accept(answer, ms_until(deadline)).await.is_truthy()
    }

    async fn open(self: Box<Self>) -> Result<Box<dyn Wire>> {
        self.link.opened().await.map_err(failure)?;
        Ok(self)
    }
}

#[async_trait(?Send)]
impl Wire for LinkWire {
    async fn send(&mut self, frame: &[u8], deadline: Instant) -> Result<()> {
        let is_sent = self.link.send(frame.to_vec(), ms_until(deadline)).await.is_truthy();
        if is_sent { Ok(()) } else { Err(Interrupted) }
    }

    async fn receive(&mut self, max_bytes: usize, deadline: Instant) -> Result<Vec<u8>> {
        let frame = self.link.receive(ms_until(deadline)).await.dyn_into::<Uint8Array>();
        let frame = frame.map_err(|_| Interrupted)?.to_vec();
        if frame.len() <= max_bytes { Ok(frame) } else { Err(BadData) }
    }

    fn handle(&self) -> Result<Box<dyn WireHandle>> {
        Ok(Box::new(self.link.clone()))
    }

    fn peer_endpoint(&self, port: u16) -> Option<Endpoint> {
        Endpoint::lan(SocketAddrV4::new(self.peer_ip?, port))
    }

    async fn wait(&mut self) -> Result<Wakened> {
        let has_frame = self.link.wait().await.as_bool().ok_or(Interrupted)?;
        Ok(if has_frame { Wakened::ByPeer } else { Wakened::ByHandle })
    }
}

impl Drop for LinkWire {
    fn drop(&mut self) {
        self.link.hang_up();
    }
}

impl WireHandle for Link {
    fn hang_up(&self) {
        self.hang_up();
    }

    fn wake(&self) {
        self.wake();
    }
}

/// Rounded up, because a timer that ends early would be set again at once.
fn ms_until(deadline: Instant) -> f64 {
    deadline.saturating_duration_since(Instant::now()).as_millis() as f64 + 1.0
}
