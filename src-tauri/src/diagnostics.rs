//! The log file. Players may pass it on, so it holds no names, moves or paths of theirs.

use std::any::Any;
use std::env::consts::{ARCH, OS};
use std::path::Path;
use std::{fs, io, panic};

use log::LevelFilter;
use tauri::{AppHandle, Manager};
use tauri_plugin_log::{Builder, RotationStrategy, Target, TargetKind};

const FILE_STEM: &str = "ninefold";
const FILE_BYTES: u128 = 32 << 10;

pub fn start(app: &AppHandle) {
    let plugin = Builder::new()
        .targets([Target::new(TargetKind::LogDir { file_name: Some(FILE_STEM.into()) })])
        .max_file_size(FILE_BYTES)
        .rotation_strategy(RotationStrategy::KeepSome(1))
        .level(LevelFilter::Info)
        // Libraries log links and paths.
        .filter(|record| record.target().starts_with("ninefold"));
    // A folder that cannot be written in must not keep anyone from playing.
    if let Err(error) = app.plugin(plugin.build()) {
        eprintln!("Ninefold keeps no log: {error}");
    }
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map(|at| format!("{}:{}", source_name(at.file()), at.line()));
        log::error!("panic at {}: {}", place.unwrap_or_default(), fixed_message(panic.payload()));
        print(panic);
    }));
    let webview = tauri::webview_version().unwrap_or_default();
    log::info!("Ninefold {} started on {OS} {ARCH}, webview {webview}", env!("CARGO_PKG_VERSION"));
}

/// The whole log, oldest line first.
pub fn read(app: &AppHandle) -> String {
    app.path().app_log_dir().map(|folder| read_folder(&folder)).unwrap_or_default()
}

/// Logs what went wrong without the error's own words, which may hold a path.
pub fn note_failure(what: &str, error: &io::Error) {
    let code = error.raw_os_error().map(|code| format!(" ({code})")).unwrap_or_default();
    log::warn!("{what} failed: {}{code}", error.kind());
}

fn read_folder(folder: &Path) -> String {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        entries.filter_map(|each| each.file_name().into_string().ok()).collect();
    names.retain(|name| name.starts_with(FILE_STEM));
    // An earlier file has its date after the stem.
    names.sort_by_key(|name| (*name == format!("{FILE_STEM}.log"), name.clone()));
    let files = names.iter().filter_map(|name| fs::read(folder.join(name)).ok());
    String::from_utf8_lossy(&files.flatten().collect::<Vec<_>>()).into_owned()
}

/// A message that was put together at run time may quote a name or a game.
fn fixed_message(payload: &dyn Any) -> &str {
    payload.downcast_ref::<&str>().copied().unwrap_or("(details left out)")
}

/// A library's sources lie in the home folder of whoever built the app.
fn source_name(path: &str) -> &str {
    path.split_once(".cargo").map_or(path, |(_, within)| within)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_logged_without_the_values_in_it() {
        let name = std::hint::black_box("Zoë");
        let fixed = panic::catch_unwind(|| panic!("the board is full")).unwrap_err();
        let composed = panic::catch_unwind(|| panic!("{name} has no seat")).unwrap_err();
        assert_eq!(fixed_message(&*fixed), "the board is full");
        assert!(!fixed_message(&*composed).contains(name));
        assert_eq!(source_name("/home/zoe/.cargo/registry/a.rs"), "/registry/a.rs");
    }

    #[test]
    fn rotated_files_are_read_before_the_current_one() {
        let folder = tempfile::tempdir().unwrap();
        for (name, line) in [
            ("ninefold.log", "3\n"),
            ("ninefold_2026-02-01_08-00-00.log", "2\n"),
            ("ninefold_2026-01-31_09-00-00.log", "1\n"),
            ("other.log", "no\n"),
        ] {
            fs::write(folder.path().join(name), line).unwrap();
        }
        assert_eq!(read_folder(folder.path()), "1\n2\n3\n");
        assert_eq!(read_folder(&folder.path().join("missing")), "");
    }
}
