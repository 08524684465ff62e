//! What differs between desktop and mobile.

use tauri::{Builder, WebviewWindow, Wry};

/// Runs before any thread or window exists.
pub fn prepare() {}

#[cfg(desktop)]
pub fn register(builder: Builder<Wry>) -> Builder<Wry> {
    use tauri_plugin_window_state::StateFlags;

    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    builder.plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
}

#[cfg(mobile)]
pub fn register(builder: Builder<Wry>) -> Builder<Wry> {
    builder.plugin(tauri_plugin_haptics::init())
}

pub fn reveal(window: &WebviewWindow) -> tauri::Result<()> {
    window.show()
}
