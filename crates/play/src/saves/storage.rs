use std::collections::BTreeSet;
use std::io;

use serde_json::{Map, Value};
use thiserror::Error;

/// What one file holds.
pub type Document = Map<String, Value>;

/// One of the two files that a document is kept in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Generation {
    Current,
    /// A second copy, which is replaced just after the first.
    Backup,
}

impl Generation {
    pub const BOTH: [Self; 2] = [Self::Current, Self::Backup];
}

#[derive(Debug, Error)]
pub enum ReadError {
    #[error("the file is damaged")]
    Damaged,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Where documents are kept, under names such as `profile` and `games/0123456789abcdef`.
pub trait Storage: Send {
    /// `None` when there is no such file.
    fn read(&self, name: &str, generation: Generation) -> Result<Option<Document>, ReadError>;

    /// Writes both generations of each document, and gives a result for each. After a success the
    /// document is on disk. After a failure, or if the process dies, the old or the new one is.
    fn write(&mut self, documents: &[(&str, &Document)]) -> Vec<io::Result<()>>;

    /// Moves a damaged file to where nothing overwrites it.
    fn set_aside(&mut self, name: &str, generation: Generation) -> io::Result<()>;

    /// Removes both generations, if they exist.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// The documents in a folder, by their names within it.
    fn list(&self, folder: &str) -> io::Result<BTreeSet<String>>;

    /// A number that changes whenever the current generation does, found without reading it.
    fn stamp(&self, name: &str) -> Option<u64>;
}
