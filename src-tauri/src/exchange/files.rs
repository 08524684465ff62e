//! Files that the player picks. A phone's picker gives a URI, which only the fs plugin can open.

use std::io::{self, Read, Write};

use ninefold_play::library::{ExportedFile, LibraryError};
use ninefold_record::{SIZE_LIMIT, check_size};
use tauri::{WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, PickerMode};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

/// `None` if the player cancelled.
pub fn open(window: &WebviewWindow, title: &str) -> Option<Result<Vec<u8>, LibraryError>> {
    Some(read(window, dialog(window, title).blocking_pick_file()?))
}

/// Says whether the player chose a place.
pub fn save(
    window: &WebviewWindow,
    title: &str,
    file: &ExportedFile,
) -> Result<bool, LibraryError> {
    let Some(path) = dialog(window, title).set_file_name(&file.name).blocking_save_file() else {
        return Ok(false);
    };
    let written = write(window, path, &file.bytes);
    written.map(|()| true).map_err(|cause| LibraryError::WriteFile { cause: cause.to_string() })
}

fn dialog(window: &WebviewWindow, title: &str) -> FileDialogBuilder<Wry> {
    let dialog = window.dialog().file().set_title(title).set_picker_mode(PickerMode::Document);
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}

fn read(window: &WebviewWindow, path: FilePath) -> Result<Vec<u8>, LibraryError> {
    let failed = |cause: io::Error| LibraryError::ReadFile { cause: cause.to_string() };
    let file = window.fs().open(path, OpenOptions::new().read(true).clone()).map_err(failed)?;
    check_size(file.metadata().map_or(0, |facts| facts.len()))?;
    // A provider may give a pipe, which has no length to ask for.
    let mut bytes = Vec::new();
    file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

fn write(window: &WebviewWindow, path: FilePath, bytes: &[u8]) -> io::Result<()> {
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    let mut file = window.fs().open(path, options)?;
    file.write_all(bytes)?;
    if file.metadata()?.is_file() { file.sync_all() } else { Ok(()) }
}
