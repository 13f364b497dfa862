//! A file that is dropped on the desktop window. The host reads it, as WebKitGTK gives the page none.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Mutex,
};

use ninelives_play::Backup;
use tauri::{AppHandle, Emitter, Manager, State, ipc::Response};

use crate::{links, locks::lock};

/// The page never names a path, so it can read only what the player has dropped.
#[derive(Default)]
pub struct Unread(Mutex<Option<PathBuf>>);

pub fn receive(handle: &AppHandle, path: &Path) {
    // On Linux a dragged link arrives as a path too.
    if path.is_relative() {
        return links::hand_over(handle, path.to_string_lossy().into());
    }
    *lock(&handle.state::<Unread>().0) = Some(path.to_owned());
    if let Err(error) = handle.emit("dropped", ()) {
        eprintln!("Could not tell the page of a dropped file: {error}");
    }
}

#[tauri::command(async)]
pub fn take_dropped(unread: State<'_, Unread>) -> Result<Response, String> {
    let path = lock(&unread.0).take().filter(|it| it.is_file()).ok_or("it is not a file")?;
    read(&path).map(Response::new).map_err(|error| error.to_string())
}

/// A backup is the largest kind of file. One byte past its limit is enough for a file to be refused as too large.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Backup::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
