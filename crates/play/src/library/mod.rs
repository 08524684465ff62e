//! The saved games other than the one on the board.

use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use crate::game::{GameId, Session};
use crate::{ActionError, App};

#[derive(Default)]
pub(crate) struct Library {}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LibraryAction {
    Resume { id: GameId },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LibraryQuery {
    Moves { id: GameId },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum LibraryReply {
    Moves(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum LibraryError {
    #[error("there is no such game")]
    NoSuchGame,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LibraryView {}

impl App {
    pub(crate) fn act_on_library(&mut self, action: LibraryAction) -> Result<(), ActionError> {
        match action {
            LibraryAction::Resume { id } => {
                let session = self.saved_game(id)?;
                self.switch_to(session);
            }
        }
        Ok(())
    }

    pub(crate) fn query_library(
        &mut self,
        query: LibraryQuery,
    ) -> Result<LibraryReply, ActionError> {
        match query {
            LibraryQuery::Moves { id } => Ok(LibraryReply::Moves(self.saved_game(id)?.saved.moves)),
        }
    }

    pub(crate) fn library_view(&self) -> LibraryView {
        let Library {} = self.library;
        LibraryView {}
    }

    /// Any game by its id, the one on the board included.
    pub(crate) fn saved_game(&mut self, id: GameId) -> Result<Session, LibraryError> {
        if id == self.session.saved.id {
            return Ok(self.session.clone());
        }
        Session::load(&mut self.saves, id).ok_or(LibraryError::NoSuchGame)
    }
}
