use std::io;

use serde_json::{Map, Value};
use thiserror::Error;

/// What one file holds.
pub type Document = Map<String, Value>;

/// One of the two files that a document is kept in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Generation {
    Current,
    /// What was current before the last write.
    Backup,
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

    /// Once this returns the document is on disk. If it fails, or the process dies in it, the old
    /// or the new document can still be read from one of the two generations.
    fn write(&mut self, name: &str, document: &Document) -> io::Result<()>;

    /// Moves a damaged file to where nothing overwrites it.
    fn set_aside(&mut self, name: &str, generation: Generation) -> io::Result<()>;

    /// Removes both generations, if they exist.
    fn remove(&mut self, name: &str) -> io::Result<()>;
}
