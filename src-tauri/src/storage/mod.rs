//! Documents as tauri-plugin-store files.
//!
//! The plugin rewrites a file in place, which a kill or a full disk destroys. So it only ever writes
//! a staging file, and that is synced and renamed into place.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use ninefold_play::Storage;
use ninefold_play::saves::{Document, Generation, ReadError};
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::{Store, StoreBuilder};

pub struct StoreStorage<R: Runtime> {
    app: AppHandle<R>,
    folder: PathBuf,
}

impl<R: Runtime> StoreStorage<R> {
    pub fn new(app: AppHandle<R>, folder: PathBuf) -> Self {
        Self { app, folder }
    }

    fn path(&self, name: &str, generation: Generation) -> PathBuf {
        self.folder.join(match generation {
            Generation::Current => format!("{name}.json"),
            Generation::Backup => format!("{name}.backup"),
        })
    }

    /// Lends out an empty store, and closes it again: the plugin rewrites open stores on exit.
    fn with_store<T>(
        &self,
        path: &Path,
        task: impl FnOnce(&Store<R>) -> tauri_plugin_store::Result<T>,
    ) -> tauri_plugin_store::Result<T> {
        let store = StoreBuilder::new(&self.app, path).create_new().disable_auto_save().build()?;
        let result = task(&store);
        store.close_resource();
        result
    }

    fn stage(&self, staging: &Path, document: &Document) -> io::Result<()> {
        self.with_store(staging, |store| {
            document.iter().for_each(|(key, value)| store.set(key, value.clone()));
            store.save()
        })
        .map_err(io::Error::other)?;
        File::options().write(true).open(staging)?.sync_all()
    }
}

impl<R: Runtime> Storage for StoreStorage<R> {
    fn read(&self, name: &str, generation: Generation) -> Result<Option<Document>, ReadError> {
        let entries = self.with_store(&self.path(name, generation), |store| {
            store.reload().map(|()| store.entries())
        });
        match entries {
            Ok(entries) => Ok(Some(entries.into_iter().collect())),
            Err(tauri_plugin_store::Error::Io(error)) if is_absence(&error) => Ok(None),
            Err(tauri_plugin_store::Error::Deserialize(_)) => Err(ReadError::Damaged),
            Err(error) => Err(io::Error::other(error).into()),
        }
    }

    fn write(&mut self, name: &str, document: &Document) -> io::Result<()> {
        let current = self.path(name, Generation::Current);
        let backup = self.path(name, Generation::Backup);
        let staging = current.with_extension("staging");
        self.stage(&staging, document)?;
        unless_absent(fs::rename(&current, &backup))?;
        fs::rename(&staging, &current)?;
        // A document that is written only once needs a backup too.
        if !backup.exists() {
            self.stage(&staging, document)?;
            fs::rename(&staging, &backup)?;
        }
        sync_folder_of(&current)
    }

    fn set_aside(&mut self, name: &str, generation: Generation) -> io::Result<()> {
        let damaged = self.path(name, generation);
        let kept = self.folder.join("damaged");
        fs::create_dir_all(&kept)?;
        let moment = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        let file_name = damaged.file_name().unwrap_or_default().to_string_lossy();
        fs::rename(&damaged, kept.join(format!("{moment}-{file_name}")))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        // The backup goes first: left alone by a kill, it would bring an older state back.
        unless_absent(fs::remove_file(self.path(name, Generation::Backup)))?;
        unless_absent(fs::remove_file(self.path(name, Generation::Current)))
    }
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn unless_absent(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if is_absence(&error) { Ok(()) } else { Err(error) })
}

/// Makes the renames last. Windows cannot open a folder as a file.
fn sync_folder_of(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}
