//! Every saved game: the list, statistics, and games that come and go as records, links and
//! whole libraries.

mod archive;
mod calendar;
mod export;
mod import;
mod index;
mod listing;
mod merge;
mod records;
mod statistics;
mod summary;

use ninefold_record::{LinkError, ReadError};
use ninefold_rules::Variant;
use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

pub use export::{ExportedFile, FileExport, TextExport};
pub use import::Arrival;
pub use listing::{Entry, Filter, Listing, Status};
pub use merge::Merged;
pub use statistics::{Scope, Statistics, Tally};
pub use summary::{Rival, Score};

use crate::game::{GameId, Seat, Session};
use crate::{ActionError, App};

const LONGEST_NAME: usize = 200;

#[derive(Default)]
pub(crate) struct Library {
    index: index::Index,
    /// Each with whether it was on the board.
    deleted: Vec<(Session, bool)>,
    arrival: Option<Arrival>,
    arrivals: u64,
    /// A text that waits for the player to say which game it is.
    undecided: Option<Vec<u8>>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LibraryAction {
    Resume {
        id: GameId,
    },
    /// A blank name is no name, and a computer takes none.
    Rename {
        id: GameId,
        names: [String; 2],
    },
    Delete {
        id: GameId,
    },
    /// Undoes a deletion.
    Restore {
        id: GameId,
    },
    /// The player has been told of the arrival with this number.
    Acknowledge {
        arrival: u64,
    },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LibraryQuery {
    /// Part of the games that pass a filter, the last played first.
    List {
        filter: Filter,
        offset: usize,
        count: usize,
    },
    Entry {
        id: GameId,
    },
    Statistics {
        scope: Scope,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum LibraryReply {
    /// The games are being read, a few for each query, so that play never waits long. Ask again.
    Reading(Progress),
    List(Listing),
    Entry(Box<Entry>),
    Statistics(Statistics),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LibraryProgress")]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

/// What the interface asks of the clipboard and the file dialogs, which have a `title`.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Exchange {
    Copy {
        id: GameId,
        text: TextExport,
        /// The local time's lead over UTC, for dates.
        zone_minutes: i32,
    },
    Save {
        title: String,
        file: FileExport,
        zone_minutes: i32,
    },
    SaveBytes {
        title: String,
        name: String,
        bytes: Vec<u8>,
    },
    Paste,
    Open {
        title: String,
    },
    /// Says which game the last text was.
    Choose {
        variant: Variant,
    },
}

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

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LibraryView {
    /// Grows when a list or a statistic may have changed.
    pub version: u64,
    /// What became of the last import, with its number.
    pub arrival: Option<(u64, Arrival)>,
    /// The game on the board is played by link, and its last move was made here.
    pub has_move_to_send: bool,
}

impl App {
    pub(crate) fn act_on_library(&mut self, action: LibraryAction) -> Result<(), ActionError> {
        match action {
            LibraryAction::Resume { id } => {
                let session = self.saved_game(id)?;
                self.switch_to(session);
            }
            LibraryAction::Rename { id, names } => self.rename(id, &names)?,
            LibraryAction::Delete { id } => self.delete(id)?,
            LibraryAction::Restore { id } => self.restore(id)?,
            LibraryAction::Acknowledge { arrival } if arrival == self.library.arrivals => {
                (self.library.arrival, self.library.undecided) = (None, None);
            }
            LibraryAction::Acknowledge { .. } => {}
        }
        Ok(())
    }

    pub(crate) fn query_library(
        &mut self,
        query: LibraryQuery,
    ) -> Result<LibraryReply, ActionError> {
        if !matches!(query, LibraryQuery::Entry { .. })
            && let Some(progress) = self.library.index.catch_up(&mut self.saves)
        {
            return Ok(LibraryReply::Reading(progress));
        }
        Ok(match query {
            LibraryQuery::List { filter, offset, count } => {
                LibraryReply::List(self.listing(&filter, offset, count))
            }
            LibraryQuery::Entry { id } => LibraryReply::Entry(Box::new(self.entry(id)?)),
            LibraryQuery::Statistics { scope } => {
                LibraryReply::Statistics(Statistics::new(self.library.index.games(), &scope))
            }
        })
    }

    pub(crate) fn library_view(&self) -> LibraryView {
        let (session, library) = (&self.session, &self.library);
        let own_side = session.saved.own_side;
        LibraryView {
            version: self.saves.changes(),
            arrival: library.arrival.clone().map(|arrival| (library.arrivals, arrival)),
            has_move_to_send: own_side.is_some() && own_side == session.last_to_act(),
        }
    }

    /// Any game by its id, the one on the board included.
    pub(crate) fn saved_game(&mut self, id: GameId) -> Result<Session, LibraryError> {
        if id == self.session.saved.id {
            return Ok(self.session.clone());
        }
        Session::load(&mut self.saves, id).ok_or(LibraryError::NoSuchGame)
    }

    /// Saves a game wherever it is, and leaves its date alone.
    fn put_back(&mut self, session: Session) {
        session.store(&mut self.saves);
        if session.saved.id == self.session.saved.id {
            self.revision += u64::from(session.board() != self.session.board());
            self.session = session;
        }
    }

    fn rename(&mut self, id: GameId, names: &[String; 2]) -> Result<(), LibraryError> {
        let mut session = self.saved_game(id)?;
        for (seat, name) in session.saved.seats.iter_mut().zip(names) {
            if seat.is_person() {
                *seat = person_named(name);
            }
        }
        self.put_back(session);
        Ok(())
    }

    fn delete(&mut self, id: GameId) -> Result<(), LibraryError> {
        let session = self.saved_game(id)?;
        let is_on_board = id == self.session.saved.id;
        if is_on_board {
            self.start_game(self.profile.setup.variant, self.profile.setup.seats(true));
        }
        self.saves.remove(&id.document());
        self.library.deleted.push((session, is_on_board));
        Ok(())
    }

    fn restore(&mut self, id: GameId) -> Result<(), LibraryError> {
        let place = self.library.deleted.iter().rposition(|(deleted, _)| deleted.saved.id == id);
        let place = place.ok_or(LibraryError::NoSuchGame)?;
        let (session, was_on_board) = self.library.deleted.remove(place);
        // A link may have brought the game back in the meantime.
        let (id, _) = self.merge(session, merge::Source::Library);
        if was_on_board && !self.session.is_worth_keeping() {
            let session = self.saved_game(id)?;
            self.switch_to(session);
        }
        Ok(())
    }
}

fn person_named(name: &str) -> Seat {
    let name: String = name.trim().chars().take(LONGEST_NAME).collect();
    Seat::Person { name: (!name.is_empty()).then_some(name) }
}

fn name_of(seat: &Seat) -> Option<&str> {
    match seat {
        Seat::Person { name } => name.as_deref(),
        Seat::Computer { .. } => None,
    }
}
