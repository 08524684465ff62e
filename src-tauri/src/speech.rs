//! Speech for Orca, which hears no live region or changed name from WebKitGTK.

use tauri::WebviewWindow;

/// Has Orca say `text`, after whatever it is saying. Other systems' readers follow the page itself.
#[tauri::command]
pub fn speak(window: WebviewWindow, text: &str) {
    #[cfg(target_os = "linux")]
    if let Ok(window) = window.gtk_window() {
        rename_for_readers(&window, text);
    }
    #[cfg(not(target_os = "linux"))]
    let _ = (window, text);
}

/// Orca reads out a new accessible name of the active window. The title on the screen stays.
#[cfg(target_os = "linux")]
fn rename_for_readers(window: &gtk::ApplicationWindow, text: &str) {
    use gtk::atk::prelude::AtkObjectExt;
    use gtk::prelude::{GtkWindowExt, WidgetExt};

    static RESTORE_TITLE: std::sync::Once = std::sync::Once::new();

    let Some(frame) = window.accessible().filter(|_| window.is_active()) else { return };
    RESTORE_TITLE.call_once(|| {
        let frame = frame.clone();
        // Whoever comes back to the window should hear its title.
        window.connect_is_active_notify(move |window| {
            frame.set_name(&window.title().unwrap_or_default());
        });
    });
    // An empty name is not spoken, and lets the same words be said twice.
    frame.set_name("");
    frame.set_name(&text.replace('\0', ""));
}
