use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::inode;

/// The right to write in a save folder. The system takes it back however the process ends.
pub struct FolderLock {
    folder: PathBuf,
    held: Mutex<Option<File>>,
}

impl FolderLock {
    /// Not yet held.
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), held: Mutex::new(None) }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Takes the lock unless it is held here. Fails with `WouldBlock` while it is held elsewhere.
    pub fn hold(&self) -> io::Result<()> {
        let path = self.folder.join("lock");
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        // A lock on a file that was removed or replaced keeps nobody out.
        if let (Some(file), Ok(present)) = (&*held, fs::metadata(&path))
            && inode(&file.metadata()?) == inode(&present)
        {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        let file = File::options().append(true).read(true).create(true).open(&path);
        let file = file.or_else(|_| File::open(&path))?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        // Any other failure means a file system without locks, where saving matters more.
        *held = Some(file);
        Ok(())
    }
}

impl Drop for FolderLock {
    /// Closing the file is not enough while a child that is being started shares it.
    fn drop(&mut self) {
        if let Ok(Some(file)) = self.held.get_mut() {
            let _ = file.unlock();
        }
    }
}
