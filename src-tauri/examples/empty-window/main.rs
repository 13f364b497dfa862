//! The least that a Tauri app can be: the yardstick of the launch and memory benchmarks.

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!("examples/empty-window/tauri.conf.json"))
}
