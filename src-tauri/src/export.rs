use std::io::{self, Write};

use tauri::{AppHandle, async_runtime::spawn_blocking};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

/// Saves a text where the player says. The page never sees a path. `false` means cancelled.
#[tauri::command]
pub async fn save_file(handle: AppHandle, name: String, text: String) -> Result<bool, String> {
    let saved = spawn_blocking(move || save(&handle, &name, &text)).await;
    saved.map_err(|panic| panic.to_string())?.map_err(|error| error.to_string())
}

fn save(handle: &AppHandle, name: &str, text: &str) -> io::Result<bool> {
    let Some(path) = handle.dialog().file().set_file_name(name).blocking_save_file() else {
        return Ok(false);
    };
    // Through the plugin, because a phone's dialog gives a content URI and not a path.
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    handle.fs().open(path.clone(), options)?.write_all(text.as_bytes())?;
    // Phones are known to leave an export empty without an error.
    if handle.fs().read(path)? != text.as_bytes() {
        return Err(io::ErrorKind::WriteZero.into());
    }
    Ok(true)
}
