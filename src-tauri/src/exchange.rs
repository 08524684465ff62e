//! Games in and out: the clipboard, file dialogs and links.

mod files;

use ninefold_play::library::{Exchange, ExportedFile, LibraryError};
use ninefold_play::{ActionError, Host};
use serde_json::Value;
use tauri::async_runtime::spawn_blocking;
use tauri::{AppHandle, Builder, Manager, Url, WebviewWindow, Wry};
use tauri_plugin_clipboard_manager::ClipboardExt;
use tauri_plugin_deep_link::DeepLinkExt;

pub fn register(builder: Builder<Wry>) -> Builder<Wry> {
    builder
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
}

/// Opens the link that the app was started with, and every later one.
pub fn listen(app: &AppHandle) {
    let host = app.state::<Host>().inner().clone();
    #[cfg(all(unix, desktop))]
    crate::instance::answer_launches(app, {
        let host = host.clone();
        move |link| host.import(link.into_bytes())
    });
    app.deep_link().on_open_url({
        let app = app.clone();
        move |event| {
            let app = app.clone();
            spawn_blocking(move || open_links(&app, event.urls()));
        }
    });
    if let Some(link) = link_argument() {
        host.import(link.into_bytes());
    } else {
        let app = app.clone();
        spawn_blocking(move || {
            open_links(&app, app.deep_link().get_current().ok().flatten().unwrap_or_default());
        });
    }
}

/// The link on the command line, which is how Linux and Windows deliver one.
pub fn link_argument() -> Option<String> {
    let mut arguments = std::env::args_os().skip(1).filter_map(|each| each.into_string().ok());
    arguments.find(|each| each.to_ascii_lowercase().starts_with("ninefold:"))
}

fn open_links(app: &AppHandle, links: Vec<Url>) {
    for link in links {
        app.state::<Host>().import(String::from(link).into_bytes());
        #[cfg(desktop)]
        crate::instance::bring_forward(app);
    }
}

/// Resolves to `false` if the player cancelled. What became of an import is told by the view.
#[tauri::command]
pub async fn exchange(window: WebviewWindow, request: Value) -> Result<bool, ActionError> {
    let request = ActionError::decode(request)?;
    // A dialog blocks for as long as it is open.
    spawn_blocking(move || carry_out(&window, request)).await.map_err(ActionError::bad_request)?
}

fn carry_out(window: &WebviewWindow, request: Exchange) -> Result<bool, ActionError> {
    let host = window.state::<Host>();
    match request {
        Exchange::Copy { id, text, zone_minutes } => {
            let copied = window.clipboard().write_text(host.export_text(id, text, zone_minutes)?);
            copied.map_err(|cause| LibraryError::Clipboard { cause: cause.to_string() })?;
        }
        Exchange::Save { title, file, zone_minutes } => {
            for file in host.export_files(&file, zone_minutes)? {
                if !files::save(window, &title, &file)? {
                    return Ok(false);
                }
            }
        }
        Exchange::SaveBytes { title, name, bytes } => {
            return Ok(files::save(window, &title, &ExportedFile { name, bytes })?);
        }
        Exchange::Paste => match window.clipboard().read_text() {
            Ok(text) if !text.trim().is_empty() => host.import(text.into_bytes()),
            _ => host.refuse_import(LibraryError::EmptyClipboard),
        },
        Exchange::Open { title } => match files::open(window, &title) {
            None => return Ok(false),
            Some(Ok(bytes)) => host.import(bytes),
            Some(Err(reason)) => host.refuse_import(reason),
        },
        Exchange::Choose { variant } => host.import_chosen(variant)?,
    }
    Ok(true)
}
