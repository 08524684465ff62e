//! GTK gives a hidden window no size, so its page would be built for none and again once shown.

use gtk::glib::idle_add_local_once;
use gtk::prelude::WidgetExt;
use tauri::Window;

/// Does GTK's share of showing the window while the webview is still starting. Call it on the main
/// thread.
pub fn lay_out(window: &Window) -> tauri::Result<()> {
    let (frame, content) = (window.gtk_window()?, window.default_vbox()?);
    // The remembered size and place are still on their way to GTK.
    idle_add_local_once(move || {
        content.show();
        frame.realize();
    });
    Ok(())
}
