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
    /// No longer given, since every game has written positions.
    #[error("the game has no written position")]
    NoPosition,
    #[error("the game cannot be written in that form")]
    NoSuchForm,
    #[error("{reason}")]
    Record { reason: ReadError },
    #[error("{reason}")]
    Link { reason: LinkError },
    /// A friend's answer in words.
    #[error("{reason}")]
    Reply { reason: Box<ActionError> },
    #[error("the file is damaged: {cause}")]
    DamagedArchive { cause: String },
    #[error("the file was made by a newer version of Ninefold")]
    NewerArchive,
    #[error("this file of Ninefold's holds settings or progress, not a game")]
    NotAGame,
    #[error("one game, or the progress, in this file is too large: the limit is {megabytes} MB")]
    PartTooLarge { megabytes: u32 },
    #[error("another import is still running")]
    Busy,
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

impl LibraryError {
    /// The `cause` of a [`DamagedArchive`](Self::DamagedArchive) whose end is missing.
    pub const CUT_SHORT: &str = "it is cut short";
}

impl From<ReadError> for LibraryError {
    fn from(reason: ReadError) -> Self {
        match reason {
            ReadError::Link { reason } => Self::Link { reason },
            reason => Self::Record { reason },
        }
    }
}
