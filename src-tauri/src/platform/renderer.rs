//! How WebKitGTK draws.

use std::env;
use std::path::Path;

/// WebKitGTK takes these choices only from the environment. One that the user has made is kept.
#[expect(unsafe_code, reason = "starting over with a new environment would load WebKit twice")]
pub fn choose() {
    let switch = if Path::new("/proc/driver/nvidia").exists() {
        // The usual renderer draws nothing on some of these drivers.
        "WEBKIT_DISABLE_DMABUF_RENDERER"
    } else if !has_render_node(Path::new("/dev/dri"))
        && env::var_os("TAURI_WEBVIEW_AUTOMATION").is_none()
    {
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

/// A virtual machine's plain display adapter is among the devices too, but cannot render.
fn has_render_node(devices: &Path) -> bool {
    let mut entries = devices.read_dir().into_iter().flatten().flatten();
    entries.any(|entry| entry.file_name().to_string_lossy().starts_with("renderD"))
}

#[cfg(test)]
mod tests {
    use std::fs::File;

    use super::has_render_node;

    #[test]
    fn only_a_render_node_counts_as_a_graphics_card() {
        let devices = tempfile::tempdir().unwrap();
        assert!(!has_render_node(&devices.path().join("missing")));
        File::create(devices.path().join("card0")).unwrap();
        assert!(!has_render_node(devices.path()));
        File::create(devices.path().join("renderD128")).unwrap();
        assert!(has_render_node(devices.path()));
    }
}
