//! The Tauri host. It gives the app a window, the time, threads and files, and holds no game rules.

#[cfg(target_os = "android")]
mod android_document;
mod atomic_file;
#[cfg(desktop)]
mod closing;
mod commands;
#[cfg(desktop)]
mod dropped;
mod engine;
mod export;
mod files;
mod host;
#[cfg(target_os = "ios")]
mod ios_insets;
#[cfg(target_os = "ios")]
mod ios_scene;
mod links;
#[cfg(target_os = "android")]
mod local_network;
mod locks;
mod saves;
mod sync;
#[cfg(desktop)]
mod window;

#[cfg(panic = "abort")]
compile_error!("panics must unwind, so that a fault in a job or a sync does not end the app");

use tauri::{AppHandle, Manager, RunEvent, WindowEvent, async_runtime::spawn_blocking};

use crate::host::Host;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let context = tauri::generate_context!();
    #[cfg(desktop)]
    let context = window::hold_back(context);
    let builder = tauri::Builder::default();
    // This plugin goes first, so that a second launch exits before anything else starts.
    #[cfg(desktop)]
    let builder = builder
        .plugin(links::single_instance())
        .manage(window::Unsaved::default())
        .manage(dropped::Unread::default())
        .manage(closing::Unanswered::default());
    #[cfg(target_os = "android")]
    let builder = builder.plugin(local_network::plugin()).plugin(android_document::plugin());
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_haptics::init());
    #[cfg(target_os = "ios")]
    let builder = builder.on_page_load(|_, _| ios_insets::remove());
    let built = builder
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_deep_link::init())
        .manage(Host::default())
        .manage(files::Incoming::default())
        .manage(links::Unread::default())
        .invoke_handler(tauri::generate_handler![
            commands::request,
            commands::sync,
            #[cfg(desktop)]
            closing::answer_close,
            #[cfg(desktop)]
            dropped::take_dropped,
            export::save_file,
            files::file_part,
            files::open_file,
            files::read_qr,
            links::take_link
        ])
        .setup(|app| {
            #[cfg(any(target_os = "linux", target_os = "macos"))]
            exit_on_signal(app.handle().clone())?;
            links::watch(app.handle());
            // Loads the saves while the web view starts. An error is ignored here, because the
            // first request tries again and reports it.
            let handle = app.handle().clone();
            spawn_blocking(move || handle.state::<Host>().running(&handle).is_ok());
            #[cfg(desktop)]
            window::open(app.handle())?;
            Ok(())
        })
        .build(context);
    match built {
        Ok(app) => app.run(|handle, event| {
            if may_be_the_last(&event) {
                save_all(handle);
            }
            #[cfg(desktop)]
            if let RunEvent::WindowEvent { event: WindowEvent::CloseRequested { api, .. }, .. } =
                &event
                && !closing::may_close(handle)
            {
                api.prevent_close();
            }
            #[cfg(target_os = "ios")]
            ios_scene::keep_window(handle, &event);
            #[cfg(mobile)]
            if let RunEvent::WindowEvent { event: WindowEvent::Resumed, .. } = event {
                handle.state::<Host>().resume();
            }
        }),
        Err(error) => {
            eprintln!("Nine Lives could not start: {error}");
            std::process::exit(1);
        }
    }
}

fn save_all(handle: &AppHandle) {
    handle.state::<Host>().suspend();
    #[cfg(desktop)]
    window::save(handle);
}

/// Whether the process may end after this event with no further warning.
fn may_be_the_last(event: &RunEvent) -> bool {
    match event {
        RunEvent::ExitRequested { .. } | RunEvent::Exit => true,
        RunEvent::WindowEvent { event: WindowEvent::CloseRequested { .. }, .. } => true,
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: WindowEvent::Suspended, .. } => true,
        _ => false,
    }
}

/// Logging out, shutting down and Ctrl+C all arrive as signals.
#[cfg(any(target_os = "linux", target_os = "macos"))]
fn exit_on_signal(handle: AppHandle) -> std::io::Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            save_all(&handle);
            // Exits without the window's thread, which may be stuck if the display has gone.
            if emulate_default_handler(signal).is_err() {
                handle.exit(1);
            }
        }
    });
    Ok(())
}
