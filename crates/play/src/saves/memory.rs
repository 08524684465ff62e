use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Document, Generation, ReadError, Storage};

/// Storage that lasts as long as the process. Clones share their contents.
#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<MemoryDisk>>);

#[derive(Default)]
pub struct MemoryDisk {
    pub files: BTreeMap<(String, Generation), Document>,
    pub set_aside: Vec<Document>,
    /// Makes every write fail.
    pub full: bool,
}

impl MemoryStorage {
    pub fn disk(&self) -> MutexGuard<'_, MemoryDisk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str, generation: Generation) -> Result<Option<Document>, ReadError> {
        Ok(self.disk().files.get(&(name.to_owned(), generation)).cloned())
    }

    fn write(&mut self, name: &str, document: &Document) -> io::Result<()> {
        let mut disk = self.disk();
        if disk.full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        let before = disk.files.insert((name.to_owned(), Generation::Current), document.clone());
        let backup = before.unwrap_or_else(|| document.clone());
        disk.files.insert((name.to_owned(), Generation::Backup), backup);
        Ok(())
    }

    fn set_aside(&mut self, name: &str, generation: Generation) -> io::Result<()> {
        let mut disk = self.disk();
        let damaged = disk.files.remove(&(name.to_owned(), generation));
        disk.set_aside.extend(damaged);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.disk().files.retain(|(kept, _), _| kept != name);
        Ok(())
    }
}
