//! `ninelives://` links, from the launch or from later. The page decides what one means.

use std::sync::Mutex;

use tauri::{AppHandle, Emitter, Manager, State, Url};
use tauri_plugin_deep_link::DeepLinkExt;

use crate::locks::lock;

/// The newest link waits here, since it may come before the page listens.
#[derive(Default)]
pub struct Unread(Mutex<Option<String>>);

#[tauri::command]
pub fn take_link(unread: State<'_, Unread>) -> Option<String> {
    lock(&unread.0).take()
}

pub fn watch(handle: &AppHandle) {
    let receiver = handle.clone();
    handle.deep_link().on_open_url(move |event| receive(&receiver, event.urls()));
    if let Ok(Some(urls)) = handle.deep_link().get_current() {
        receive(handle, urls);
    }
}

/// A second launch ends at once, and this window comes forward. Its link goes through [`watch`].
#[cfg(desktop)]
pub fn single_instance() -> tauri::plugin::TauriPlugin<tauri::Wry> {
    tauri_plugin_single_instance::init(|handle, _, _| {
        if let Some(window) = handle.get_webview_window("main")
            && let Err(error) = window.unminimize().and_then(|()| window.set_focus())
        {
            eprintln!("Could not bring the window forward: {error}");
        }
    })
}

fn receive(handle: &AppHandle, urls: Vec<Url>) {
    let Some(url) = urls.into_iter().rfind(|url| url.scheme() == "ninelives") else { return };
    hand_over(handle, url.into());
}

pub fn hand_over(handle: &AppHandle, link: String) {
    *lock(&handle.state::<Unread>().0) = Some(link);
    if let Err(error) = handle.emit("link", ()) {
        eprintln!("Could not tell the page of a link: {error}");
    }
}
