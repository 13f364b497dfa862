//! Joins the sync crates to the engine and to the page.

use std::{env, net::Ipv4Addr, sync::Arc};

use ninelives_lan::{KeyFolder, Lan};
use ninelives_play::{Added, App, Batch, Key, Settings};
use ninelives_sync::{Config, DEFAULT_PORT, Host, Node, Replica, SyncStatus, Timing, async_trait};
use tauri::{AppHandle, Emitter, Manager};

use crate::engine::{Engine, News};

pub fn open(handle: &AppHandle, engine: &Arc<Engine>) -> Arc<Node> {
    let name = system_name().to_owned();
    let config = Config { name, port: Some(DEFAULT_PORT), timing: Timing::default() };
    // The keys must stay on this device. So they are outside `saves`, which Android backs up, and
    // outside Windows' roaming profile.
    let folder = handle.path().app_local_data_dir().ok().map(|data| data.join("sync"));
    let handle = handle.clone();
    let observer = move |status: &SyncStatus| {
        #[cfg(target_os = "android")]
        crate::local_network::receive_multicast(&handle, status.listening);
        if let Err(error) = handle.emit("sync", status) {
            eprintln!("Could not tell the page how sync is going: {error}");
        }
    };
    let playing = Arc::clone(engine);
    let host = Host {
        playmate: Box::new(move |link, event| {
            playing.with_app(|app, now| app.hear_friend(link, event, now))
        }),
        replica: Box::new(Progress(Arc::clone(engine))),
        keys: Box::new(KeyFolder(folder)),
        network: Box::new(Lan::new(only_address())),
        observer: Box::new(observer),
    };
    let node = Arc::new(Node::open(config, host));
    let watcher = Arc::clone(&node);
    engine.on_news(move |news| match news {
        News::Progress => watcher.progress_changed(),
        News::ForFriend => watcher.wake_guest(),
    });
    node
}

/// The one address to listen at, if the environment names one. An invalid value means loopback, so
/// that a typo does not open sync to every network.
fn only_address() -> Option<Ipv4Addr> {
    const NAME: &str = "NINELIVES_SYNC_ADDRESS";
    let value = env::var_os(NAME).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().trim().parse().unwrap_or_else(|_| {
        eprintln!("{NAME} is not an IPv4 address, so sync listens only at 127.0.0.1.");
        Ipv4Addr::LOCALHOST
    }))
}

/// The device's default name. It needs no translation and reveals nothing about the player.
fn system_name() -> &'static str {
    match env::consts::OS {
        "android" => "Android",
        "ios" => "iPhone",
        "macos" => "Mac",
        "windows" => "Windows",
        _ => "Linux",
    }
}

struct Progress(Arc<Engine>);

#[async_trait(?Send)]
impl Replica for Progress {
    fn finished_games(&self) -> usize {
        self.0.with_app(|app, _| app.finished_games())
    }

    fn settings(&self) -> Settings {
        self.0.with_app(|app, _| app.settings())
    }

    fn inventory(&self) -> Vec<Key> {
        self.0.with_app(App::inventory)
    }

    fn batch(&self, keys: &[Key], max_bytes: usize) -> (Vec<u8>, usize) {
        self.0.with_app(|app, _| app.batch(keys, max_bytes))
    }

    fn merge(&self, batch: Batch) -> Added {
        self.0.with_app(|app, now| app.merge(batch, now))
    }

    async fn save(&self) -> bool {
        self.0.save()
    }
}
