//! The shell around the app: its window, its commands, and its files.

mod commands;
mod diagnostics;
mod disk;
mod exchange;
mod instance;
mod platform;
mod speech;
pub mod storage;

use ninefold_play::{Environment, Host};
use tauri::Manager;

use crate::storage::StoreStorage;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    platform::prepare();
    let builder = instance::register(tauri::Builder::default());
    let builder = exchange::register(platform::register(builder));
    let result = builder
        .plugin(tauri_plugin_store::Builder::new().build())
        .setup(|app| {
            let folder = app.path().app_data_dir()?;
            instance::claim(app.handle(), &folder)?;
            diagnostics::start(app.handle());
            let storage = StoreStorage::new(app.handle().clone(), folder);
            app.manage(Host::start(Box::new(storage), Environment::of_this_device()));
            exchange::listen(app.handle());
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![
            commands::subscribe,
            commands::act,
            commands::query,
            commands::reveal,
            exchange::exchange,
            speech::speak,
        ])
        .run(tauri::generate_context!());
    if let Err(error) = result {
        eprintln!("Ninefold could not start: {error}");
        std::process::exit(1);
    }
}
