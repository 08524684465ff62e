//! Games in and out: the clipboard, file dialogs and links.

use ninefold_play::ActionError;
use tauri::{AppHandle, Builder, Wry};

pub fn register(builder: Builder<Wry>) -> Builder<Wry> {
    builder
}

pub fn listen(_: &AppHandle) {}

#[tauri::command]
pub async fn exchange() -> Result<(), ActionError> {
    Err(ActionError::Unavailable)
}
