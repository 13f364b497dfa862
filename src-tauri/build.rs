use tauri_build::{AppManifest, Attributes};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The page is compiled in, and Cargo would not otherwise notice a file added to it.
    println!("cargo::rerun-if-changed=../ui");
    // Naming a command puts it behind a permission, like those of the plugins.
    let manifest = AppManifest::new().commands(&[
        "answer_close",
        "file_part",
        "open_file",
        "read_qr",
        "request",
        "save_file",
        "sync",
        "take_dropped",
        "take_link",
    ]);
    Ok(tauri_build::try_build(Attributes::new().app_manifest(manifest))?)
}
