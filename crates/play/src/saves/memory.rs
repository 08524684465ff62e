use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Document, Generation, ReadError, Storage, digest};

/// Storage that lasts as long as the process. Clones share their contents.
#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<MemoryDisk>>);

#[derive(Default)]
pub struct MemoryDisk {
    pub files: BTreeMap<(String, Generation), Document>,
    pub set_aside: Vec<Document>,
    /// Makes every write fail.
    pub full: bool,
    pub reads: usize,
}

impl MemoryDisk {
    fn check_room(&self) -> io::Result<()> {
        if self.full { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl MemoryStorage {
    pub fn disk(&self) -> MutexGuard<'_, MemoryDisk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str, generation: Generation) -> Result<Option<Document>, ReadError> {
        let mut disk = self.disk();
        disk.reads += 1;
        Ok(disk.files.get(&(name.to_owned(), generation)).cloned())
    }

    fn write(&mut self, documents: &[(&str, &Document)]) -> Vec<io::Result<()>> {
        let mut disk = self.disk();
        let write = |&(name, document): &(&str, &Document)| {
            disk.check_room()?;
            for generation in Generation::BOTH {
                disk.files.insert((name.to_owned(), generation), document.clone());
            }
            Ok(())
        };
        documents.iter().map(write).collect()
    }

    fn set_aside(&mut self, name: &str, generation: Generation) -> io::Result<()> {
        let mut disk = self.disk();
        disk.check_room()?;
        let damaged = disk.files.remove(&(name.to_owned(), generation));
        disk.set_aside.extend(damaged);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.disk().files.retain(|(kept, _), _| kept != name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<BTreeSet<String>> {
        let within = |name: &str| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(self.disk().files.keys().filter_map(|(name, _)| within(name)).collect())
    }

    fn stamp(&self, name: &str) -> Option<u64> {
        let disk = self.disk();
        let document = disk.files.get(&(name.to_owned(), Generation::Current))?;
        Some(digest(&serde_json::to_vec(document).ok()?))
    }
}
