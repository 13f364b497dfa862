//! One of a document's two files, read and written through the store plugin.

use std::{collections::HashMap, error::Error, io, path::Path, sync::Arc};

use ninelives_play::FORMAT;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Store, StoreExt};

type Entries = HashMap<String, Value>;
type CodecResult<T> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Serialize, Deserialize)]
pub struct Envelope {
    pub format: u64,
    /// Counts the saves of this document, from 1.
    pub sequence: u64,
    checksum: u32,
    pub data: Value,
}

pub enum Found {
    Whole(Envelope),
    Missing,
    Damaged,
    Newer,
}

impl Found {
    /// 0 for a copy that is of no use.
    pub fn sequence(&self) -> u64 {
        if let Self::Whole(envelope) = self { envelope.sequence } else { 0 }
    }
}

impl Envelope {
    pub fn seal(format: u64, sequence: u64, data: Value) -> Self {
        Self { format, sequence, checksum: checksum(format, sequence, &data), data }
    }

    fn inspect(file: Value) -> Found {
        // Before anything else: a newer release may have changed the other keys' meaning.
        if file["format"].as_u64().is_some_and(|format| format > FORMAT) {
            return Found::Newer;
        }
        serde_json::from_value(file)
            .ok()
            .filter(|it: &Self| it.checksum == checksum(it.format, it.sequence, &it.data))
            .map_or(Found::Damaged, Found::Whole)
    }
}

/// Covers the values and not the file's bytes, so a file that was only reformatted is still whole.
fn checksum(format: u64, sequence: u64, data: &Value) -> u32 {
    let mut covered = json!([format, sequence, data]);
    covered.sort_all_objects();
    crc32fast::hash(covered.to_string().as_bytes())
}

/// An error means that the file could not be read, which says nothing about what it holds.
pub fn read(handle: &AppHandle, path: &Path) -> io::Result<Found> {
    let loaded = with_store(handle, path, Entries::new(), |store| {
        store.reload().map(|()| store.entries().into_iter().collect())
    });
    match loaded {
        Ok(file) => Ok(Envelope::inspect(file)),
        Err(tauri_plugin_store::Error::Deserialize(_)) => Ok(Found::Damaged),
        Err(error) => match io_error(error) {
            error if error.kind() == io::ErrorKind::NotFound => Ok(Found::Missing),
            error => Err(error),
        },
    }
}

/// Returns once the bytes are on the disk.
pub fn write(handle: &AppHandle, path: &Path, envelope: &Envelope) -> io::Result<()> {
    let entries = serde_json::from_value(json!(envelope))?;
    with_store(handle, path, entries, Store::save).map_err(io_error)?;
    std::fs::File::options().write(true).open(path)?.sync_all()
}

/// Opens a store for one operation. Left open, it would be written again on exit, whatever it held.
/// The entries go in as defaults because `set` would announce them, mines and all, to the page.
fn with_store<T>(
    handle: &AppHandle,
    path: &Path,
    entries: Entries,
    operation: impl FnOnce(&Store<Wry>) -> tauri_plugin_store::Result<T>,
) -> tauri_plugin_store::Result<T> {
    let builder = handle.store_builder(path).create_new().disable_auto_save().defaults(entries);
    let store: Arc<Store<Wry>> = builder.serialize(encode).deserialize(decode).build()?;
    let result = operation(&store);
    store.close_resource();
    result
}

fn encode(entries: &Entries) -> CodecResult<Vec<u8>> {
    Ok(serde_json::to_vec(&json!(entries))?)
}

/// Also reads what an editor on Windows makes of a file: a byte-order mark, or UTF-16.
fn decode(bytes: &[u8]) -> CodecResult<Entries> {
    let utf16 = |text: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&text.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    Ok(match bytes {
        [0xff, 0xfe, text @ ..] => serde_json::from_str(&utf16(text, u16::from_le_bytes)?)?,
        [0xfe, 0xff, text @ ..] => serde_json::from_str(&utf16(text, u16::from_be_bytes)?)?,
        [0xef, 0xbb, 0xbf, text @ ..] | text => serde_json::from_slice(text)?,
    })
}

fn io_error(error: tauri_plugin_store::Error) -> io::Error {
    match error {
        tauri_plugin_store::Error::Io(error) => error,
        other => io::Error::other(other),
    }
}
