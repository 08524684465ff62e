use ninefold_record::ReadError;
use ninefold_rules::{IllegalMove, MoveError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use crate::coaching::CoachAction;
use crate::game::GameAction;
use crate::lessons::LessonAction;
use crate::library::{LibraryAction, LibraryError};
use crate::preferences::Preferences;
use crate::puzzles::PuzzleAction;
use crate::study::StudyAction;

/// Everything that the interface can ask to change.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "area", content = "action", rename_all = "camelCase")]
pub enum Action {
    Game(GameAction),
    Coach(CoachAction),
    Study(StudyAction),
    Puzzles(PuzzleAction),
    Library(LibraryAction),
    Lessons(LessonAction),
    Preferences(Preferences),
    /// Whether the app can be seen. Nothing searches while it cannot.
    Visible(bool),
    /// Takes the notice at this place in the view's list away.
    DismissNotice(usize),
}

/// Why an action was refused. A refused action changes nothing.
#[derive(Clone, Debug, PartialEq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ActionError {
    #[error("{reason}")]
    Illegal { reason: IllegalMove },
    #[error("the position has changed since that was chosen")]
    Stale,
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("that cannot be done now")]
    Unavailable,
    #[error("{reason}")]
    Library { reason: LibraryError },
    #[error("{reason}")]
    Unreadable { reason: ReadError },
    #[error("bad request: {cause}")]
    BadRequest { cause: String },
}

impl ActionError {
    pub fn bad_request(cause: impl ToString) -> Self {
        Self::BadRequest { cause: cause.to_string() }
    }

    /// Reads a command's argument, so that a malformed one gets a typed error too.
    pub fn decode<T: DeserializeOwned>(argument: serde_json::Value) -> Result<T, Self> {
        serde_json::from_value(argument).map_err(Self::bad_request)
    }

    pub(crate) fn unless(allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(Self::Unavailable) }
    }
}

impl From<MoveError> for ActionError {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::Illegal(reason) => Self::Illegal { reason },
            MoveError::Notation { .. } => Self::bad_request(error),
        }
    }
}

impl From<LibraryError> for ActionError {
    fn from(reason: LibraryError) -> Self {
        Self::Library { reason }
    }
}
