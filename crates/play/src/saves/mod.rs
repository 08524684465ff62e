//! Versioned documents over a [`Storage`]: recovery from damage, and writes that wait for the disk.

mod memory;
mod storage;

use std::collections::{BTreeSet, VecDeque};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;

pub use memory::{MemoryDisk, MemoryStorage};
pub use storage::{Document, Generation, ReadError, Storage};

/// The version of the save format that this build writes.
pub const FORMAT: u64 = 1;

/// Something about the saves that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Notice {
    /// A file was damaged, and its last good state is back.
    Recovered,
    /// A file and its backup were both damaged.
    Unrecoverable,
    /// A file could not be opened, and is left as it is.
    Unreadable,
    /// A file comes from a newer version, and is left as it is.
    NewerVersion,
}

enum Fault {
    Damaged,
    Untouchable(Notice),
}

pub(crate) struct Saves {
    storage: Box<dyn Storage>,
    /// Writes, and removals as `None`, in the order in which they must reach the disk.
    waiting: VecDeque<(String, Option<Document>)>,
    untouchable: BTreeSet<String>,
    notices: Vec<Notice>,
}

impl Saves {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            waiting: VecDeque::new(),
            untouchable: BTreeSet::new(),
            notices: Vec::new(),
        }
    }

    /// The last good state of a document. One that does not decode as `T` counts as damaged.
    pub fn load<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        if let Some((_, document)) = self.waiting.iter().find(|(waiting, _)| waiting == name) {
            return decode(document.as_ref()?).ok();
        }
        let mut found_damage = false;
        for generation in [Generation::Current, Generation::Backup] {
            match self.read(name, generation) {
                Ok(None) => {}
                Ok(Some((value, document))) => {
                    if found_damage {
                        self.tell(Notice::Recovered);
                        self.enqueue(name, Some(document));
                        self.flush();
                    }
                    return Some(value);
                }
                Err(Fault::Damaged) => {
                    found_damage = true;
                    if self.storage.set_aside(name, generation).is_err() {
                        self.untouchable.insert(name.to_owned());
                    }
                }
                Err(Fault::Untouchable(notice)) => {
                    self.untouchable.insert(name.to_owned());
                    self.tell(notice);
                    return None;
                }
            }
        }
        if found_damage {
            self.tell(Notice::Unrecoverable);
        }
        None
    }

    /// Queues a write for the next [`flush`](Self::flush).
    pub fn store(&mut self, name: &str, value: &impl Serialize) {
        let data = serde_json::to_value(value).expect("saved types have only string keys");
        let document = [("format".to_owned(), FORMAT.into()), ("data".to_owned(), data)];
        self.enqueue(name, Some(document.into_iter().collect()));
    }

    pub fn remove(&mut self, name: &str) {
        self.enqueue(name, None);
    }

    /// Writes what is waiting. What fails stays for the next try.
    pub fn flush(&mut self) {
        self.waiting.retain(|(name, document)| match document {
            Some(document) => self.storage.write(name, document).is_err(),
            None => self.storage.remove(name).is_err(),
        });
    }

    pub fn has_unsaved(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Says whether there was such a notice.
    pub fn dismiss(&mut self, index: usize) -> bool {
        (index < self.notices.len()).then(|| self.notices.remove(index)).is_some()
    }

    fn read<T: DeserializeOwned>(
        &self,
        name: &str,
        generation: Generation,
    ) -> Result<Option<(T, Document)>, Fault> {
        match self.storage.read(name, generation) {
            Ok(None) => Ok(None),
            Ok(Some(document)) => Ok(Some((decode(&document)?, document))),
            Err(ReadError::Damaged) => Err(Fault::Damaged),
            Err(ReadError::Io(_)) => Err(Fault::Untouchable(Notice::Unreadable)),
        }
    }

    fn enqueue(&mut self, name: &str, document: Option<Document>) {
        if !self.untouchable.contains(name) {
            self.waiting.retain(|(waiting, _)| waiting != name);
            self.waiting.push_back((name.to_owned(), document));
        }
    }

    fn tell(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

fn decode<T: DeserializeOwned>(document: &Document) -> Result<T, Fault> {
    match (document.get("format").and_then(Value::as_u64), document.get("data")) {
        (Some(FORMAT), Some(data)) => T::deserialize(data).map_err(|_| Fault::Damaged),
        (Some(format), _) if format > FORMAT => Err(Fault::Untouchable(Notice::NewerVersion)),
        _ => Err(Fault::Damaged),
    }
}
