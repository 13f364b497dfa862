//! A window that a file can be dragged from, as from a file manager. The window's tests run it.

#[cfg(target_os = "linux")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use gtk::{gdk, prelude::*};

    let uri = std::env::args().nth(1).ok_or("usage: drag-file URI")?;
    gtk::init()?;
    let (window, file) = (gtk::Window::new(gtk::WindowType::Toplevel), gtk::Button::new());
    file.drag_source_set(gdk::ModifierType::BUTTON1_MASK, &[], gdk::DragAction::COPY);
    file.drag_source_add_uri_targets();
    file.connect_drag_data_get(move |_, _, data, _, _| {
        data.set_uris(&[&uri]);
    });
    window.set_title("drag-file");
    window.move_(1400, 1000);
    window.add(&file);
    window.show_all();
    gtk::main();
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn main() {}
