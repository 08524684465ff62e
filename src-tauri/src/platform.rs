//! What differs between the systems.

pub use system::{register, reveal};

/// Runs before any thread or window exists.
pub fn prepare() {
    #[cfg(target_os = "linux")]
    choose_renderer();
}

/// WebKitGTK takes these choices only from the environment. One that the user has made is kept.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "starting over with a new environment would load WebKit twice")]
fn choose_renderer() {
    use std::{env, path::Path};

    let switch = if Path::new("/proc/driver/nvidia").exists() {
        // The usual renderer draws nothing on some of these drivers.
        "WEBKIT_DISABLE_DMABUF_RENDERER"
    } else if !Path::new("/dev/dri").exists() && env::var_os("TAURI_WEBVIEW_AUTOMATION").is_none() {
        // With no graphics card, emulated OpenGL takes twice the time and memory of plain drawing.
        // WebDriver needs it all the same: its screenshots never return without.
        "WEBKIT_DISABLE_COMPOSITING_MODE"
    } else {
        return;
    };
    if env::var_os(switch).is_none() {
        // SAFETY: this is the first thing that the program does, so no other thread reads them yet.
        unsafe { env::set_var(switch, "1") };
    }
}

#[cfg(desktop)]
mod system {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::thread;
    use std::time::Duration;

    use tauri::plugin::Builder as Plugin;
    use tauri::{Builder, WebviewWindow, Window, Wry};
    use tauri_plugin_window_state::{Builder as WindowState, StateFlags};

    /// How long the window stays hidden for an interface that does not start.
    const PATIENCE: Duration = Duration::from_secs(5);

    static REVEALED: AtomicBool = AtomicBool::new(false);

    pub fn register(builder: Builder<Wry>) -> Builder<Wry> {
        let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
        builder
            .plugin(WindowState::new().with_state_flags(remembered).build())
            .plugin(Plugin::<Wry>::new("reveal").on_window_ready(reveal_in_the_end).build())
    }

    pub fn reveal(window: &WebviewWindow) -> tauri::Result<()> {
        REVEALED.store(true, Ordering::Relaxed);
        window.show()
    }

    /// A window that never shows could not be closed, and would keep the next start from opening.
    fn reveal_in_the_end(window: Window) {
        thread::spawn(move || {
            thread::sleep(PATIENCE);
            if !REVEALED.load(Ordering::Relaxed) {
                let _ = window.show();
            }
        });
    }
}

#[cfg(mobile)]
mod system {
    use ninefold_play::{Action, Host};
    use tauri::{Builder, Manager, WebviewWindow, Window, WindowEvent, Wry};

    pub fn register(builder: Builder<Wry>) -> Builder<Wry> {
        let builder = builder.plugin(tauri_plugin_haptics::init());
        // iOS freezes a hidden app by itself. It also reports `Suspended` for a glance at Control
        // Centre, with no `Resumed` to follow, so there only the page's visibility counts.
        if cfg!(target_os = "ios") { builder } else { builder.on_window_event(follow_activity) }
    }

    /// A phone's window is always shown.
    pub fn reveal(_: &WebviewWindow) -> tauri::Result<()> {
        Ok(())
    }

    /// Android lets a hidden app's threads run on, even if its page is paused before it can say so.
    fn follow_activity(window: &Window, event: &WindowEvent) {
        let visible = match event {
            WindowEvent::Suspended => false,
            WindowEvent::Resumed => true,
            _ => return,
        };
        if let Some(host) = window.try_state::<Host>() {
            // This action is never refused.
            let _ = host.act_and_publish(Action::Visible(visible));
        }
    }
}
