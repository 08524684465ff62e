use ninefold_record::{LinkError, ReadError};
use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

use super::ActionError;

#[derive(Clone, Debug, PartialEq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum LibraryError {
    #[error("there is no such game")]
    NoSuchGame,
    #[error("only Ultimate has written positions")]
    NoPosition,
    #[error("{reason}")]
    Record { reason: ReadError },
    #[error("{reason}")]
    Link { reason: LinkError },
    /// A friend's answer in words.
    #[error("{reason}")]
    Reply { reason: Box<ActionError> },
    #[error("the library file is damaged: {cause}")]
    DamagedArchive { cause: String },
    #[error("the library file was made by a newer version of Ninefold")]
    NewerArchive,
    #[error("the import stopped after {done} of {total} games, as they could not be saved")]
    Interrupted { done: usize, total: usize },
    #[error("the clipboard holds no text")]
    EmptyClipboard,
    #[error("the clipboard could not be used: {cause}")]
    Clipboard { cause: String },
    #[error("the file could not be read: {cause}")]
    ReadFile { cause: String },
    #[error("the file could not be written: {cause}")]
    WriteFile { cause: String },
}

impl From<ReadError> for LibraryError {
    fn from(reason: ReadError) -> Self {
        Self::Record { reason }
    }
}
