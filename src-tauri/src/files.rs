//! Takes in a file or a picture that the player has brought.
//!
//! It comes in parts, because on Android every message is JSON, many times the size of its bytes.

use std::{borrow::Cow, sync::Mutex};

use ninelives_play::{Backup, Error, Reply};
use serde::Deserialize;
use serde_json::Value;
use tauri::{
    AppHandle, Manager, State,
    ipc::{InvokeBody, Request},
};

use crate::{host::with_running, locks::lock};

/// The parts so far.
#[derive(Default)]
pub struct Incoming(Mutex<Vec<u8>>);

/// An empty part begins a new file.
#[tauri::command]
pub fn file_part(request: Request, incoming: State<Incoming>) -> Result<(), Error> {
    let part = bytes_of(&request)?;
    let mut file = lock(&incoming.0);
    if part.is_empty() {
        *file = Vec::new();
    } else if file.len() + part.len() > Backup::MAX_BYTES {
        *file = Vec::new();
        return Err(Error::FileTooLarge { max: Backup::MAX_BYTES });
    }
    file.extend(part.iter());
    Ok(())
}

/// Reads the parts as one file, for a `FileRequest`.
#[tauri::command]
pub async fn open_file(handle: AppHandle, request: Value) -> Reply {
    let bytes = std::mem::take(&mut *lock(&handle.state::<Incoming>().0));
    with_running(handle, |running, _| running.engine.open_file(request, bytes)).await
}

/// The text of a QR code in a square, grey picture.
#[tauri::command]
pub async fn read_qr(request: Request<'_>) -> Result<Option<String>, Error> {
    let grey = bytes_of(&request)?.into_owned();
    // A picture that makes the decoder panic holds no code.
    let read = tauri::async_runtime::spawn_blocking(move || ninelives_scan::read_qr(&grey));
    Ok(read.await.unwrap_or(None))
}

fn bytes_of<'a>(request: &'a Request) -> Result<Cow<'a, [u8]>, Error> {
    Ok(match request.body() {
        InvokeBody::Raw(bytes) => bytes.into(),
        InvokeBody::Json(numbers) => Vec::deserialize(numbers)?.into(),
    })
}
