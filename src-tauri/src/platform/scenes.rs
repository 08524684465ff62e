//! iOS may discard the scene of a hidden app, with its window, and keep the process.

use std::sync::atomic::{AtomicU32, Ordering};

use tauri::plugin::{Builder, TauriPlugin};
use tauri::{AppHandle, Manager, RunEvent, WebviewWindowBuilder, Wry};

static SCENES: AtomicU32 = AtomicU32::new(1);

pub fn plugin() -> TauriPlugin<Wry> {
    Builder::new("scenes").on_event(follow).build()
}

fn follow(app: &AppHandle, event: &RunEvent) {
    match event {
        RunEvent::ExitRequested { api, .. } => api.prevent_exit(),
        RunEvent::SceneRequested { .. } => {
            // Building a window needs the plugins, which are locked while they hear an event.
            let app = app.clone();
            tauri::async_runtime::spawn_blocking(move || {
                if let Err(error) = replace_window(&app) {
                    log::error!("the new scene got no window: {error}");
                }
            });
        }
        _ => {}
    }
}

/// Tauri may still know the window of the old scene, so the new one needs a label of its own.
fn replace_window(app: &AppHandle) -> tauri::Result<()> {
    let old = app.webview_windows();
    for mut config in app.config().app.windows.clone() {
        config.label = format!("{}-{}", config.label, SCENES.fetch_add(1, Ordering::Relaxed));
        WebviewWindowBuilder::from_config(app, &config)?.build()?;
    }
    old.values().try_for_each(|window| window.destroy())
}
