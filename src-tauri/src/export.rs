//! Saving a text to a file that the player picks.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use tauri::{Manager, Window, async_runtime::spawn_blocking};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

/// The page never sees a path. `false` means cancelled.
#[tauri::command]
pub async fn save_file(window: Window, name: String, text: String) -> Result<bool, String> {
    let saved = spawn_blocking(move || save(&window, &name, &text)).await;
    saved.map_err(|panic| panic.to_string())?.map_err(|error| error.to_string())
}

fn save(window: &Window, name: &str, text: &str) -> io::Result<bool> {
    if cfg!(target_os = "ios") {
        return hand_over(window, name, text);
    }
    let Some(path) = pick(window, name) else { return Ok(false) };
    // Through the plugin, because Android's dialog gives a content URI and not a path.
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    window.fs().open(path.clone(), options)?.write_all(text.as_bytes())?;
    // Android is known to leave an export empty without an error.
    if window.fs().read(path)? != text.as_bytes() {
        return Err(io::ErrorKind::WriteZero.into());
    }
    Ok(true)
}

/// On iOS the dialog copies the file of this name out of the app's documents, or else an empty one.
/// The place that it reports may be closed to the app, so the text has to be there beforehand.
fn hand_over(window: &Window, name: &str, text: &str) -> io::Result<bool> {
    let documents = window.path().document_dir().map_err(io::Error::other)?;
    let source = documents.join(Path::new(name).file_name().ok_or(io::ErrorKind::InvalidInput)?);
    fs::write(&source, text)?;
    let is_saved = pick(window, name).is_some();
    // One that is left over is replaced by the next of its name.
    let _ = fs::remove_file(source);
    Ok(is_saved)
}

fn pick(window: &Window, name: &str) -> Option<FilePath> {
    let dialog = window.dialog().file().set_file_name(name);
    // Without an owner it can fall behind the window.
    #[cfg(any(windows, target_os = "macos"))]
    let dialog = dialog.set_parent(window);
    dialog.blocking_save_file()
}
