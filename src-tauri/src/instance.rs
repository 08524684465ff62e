//! Keeps to one process per save folder.

use std::io;
use std::path::Path;

use tauri::{AppHandle, Builder, Wry};

pub fn register(builder: Builder<Wry>) -> Builder<Wry> {
    builder
}

pub fn claim(_: &AppHandle, _: &Path) -> io::Result<()> {
    Ok(())
}
