//! Every saved game: the list, statistics, and games that come and go as records, links and
//! whole libraries.

pub(crate) mod archive;
pub(crate) mod calendar;
mod export;
pub(crate) mod import;
mod index;
pub(crate) mod journal;
mod listing;
pub(crate) mod merge;
mod notes;
mod openings;
mod own_file;
mod records;
mod score;
pub(crate) mod sides;
mod statistics;
mod summary;
pub(crate) mod transfer;

use ninefold_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use export::{ExportedFile, FileExport, TextExport};
pub use import::{Arrival, ReadingView};
pub use listing::{Entry, Filter, Listing, Status};
pub use merge::Merged;
pub use openings::Opening;
pub use own_file::OwnFile;
pub use score::RunningScore;
pub use statistics::{Scope, Statistics, Tally};
pub use summary::{Rival, Score};
pub use transfer::{Changes, Transfer};

use crate::device::Device;
use crate::error::ActionError;
pub use crate::error::LibraryError;
use crate::game::{GameId, Seat, Session};
use crate::live::LiveGame;
use crate::preferences::Preferences;
use crate::saves::Saves;

#[derive(Default)]
pub(crate) struct Library {
    index: index::Index,
    /// Each with whether it was on the board.
    deleted: Vec<(Session, bool)>,
    arrival: Option<Arrival>,
    arrivals: u64,
    pub undecided: Option<import::Undecided>,
    pub transfer: Option<Transfer>,
    /// The games of a [`Transfer::Preview`].
    pub previewed: Option<transfer::Collection>,
    /// The running transfer is to stop at its next step.
    pub is_cancelled: bool,
    /// Of the last import of many games.
    pub journal: Option<journal::Journal>,
    /// Settings from an imported library, which wait for the player's yes or no.
    offered_settings: Option<Preferences>,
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
    /// Drops a preview, or stops a running import and takes back what it has done.
    CancelImport,
    /// Takes an imported library's settings, or keeps this device's.
    AnswerSettings {
        take: bool,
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
    /// The score between the two people at the board.
    Score,
    /// Ultimate's first moves, with the active player's results.
    Openings,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum LibraryReply {
    /// The games are being read, a few for each query, so that play never waits long. Ask again.
    Reading(Progress),
    List(Listing),
    Entry(Box<Entry>),
    Statistics(Statistics),
    Score(Option<RunningScore>),
    Openings(Vec<Opening>),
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
    /// Like `Open`, with a preview of more than one game.
    Preview {
        title: String,
    },
    /// Picks one of the view's `readings`.
    ChooseReading {
        index: usize,
    },
    ConfirmImport,
    UndoImport,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LibraryView {
    /// Grows when a list or a statistic may have changed.
    pub version: u64,
    /// What became of the last import, with its number.
    pub arrival: Option<(u64, Arrival)>,
    /// The answers to an [`Arrival::Question`].
    pub readings: Vec<ReadingView>,
    pub transfer: Option<Transfer>,
    pub can_undo_import: bool,
    /// The game on the board is played by link, and its last move was made here.
    pub has_move_to_send: bool,
    /// An imported library brought other settings, and the player has not answered yet.
    pub offers_settings: bool,
}

impl Library {
    pub fn act(
        &mut self,
        action: LibraryAction,
        live: &mut LiveGame,
        device: &mut Device,
    ) -> Result<(), ActionError> {
        match action {
            LibraryAction::Resume { id } => {
                let game = live.find(device, id)?;
                live.switch_to(device, game);
            }
            LibraryAction::Rename { id, names } => rename(id, &names, live, device)?,
            LibraryAction::Delete { id } => self.delete(id, live, device)?,
            LibraryAction::Restore { id } => self.restore(id, live, device)?,
            LibraryAction::Acknowledge { arrival } if arrival == self.arrivals => {
                (self.arrival, self.undecided) = (None, None);
            }
            LibraryAction::Acknowledge { .. } => {}
            LibraryAction::CancelImport => self.cancel_transfer(),
            LibraryAction::AnswerSettings { take } => {
                if let Some(settings) = self.offered_settings.take().filter(|_| take) {
                    device.set_preferences(settings);
                }
            }
        }
        Ok(())
    }

    pub fn query(
        &mut self,
        query: LibraryQuery,
        live: &LiveGame,
        device: &mut Device,
    ) -> Result<LibraryReply, ActionError> {
        if !matches!(query, LibraryQuery::Entry { .. })
            && let Some(progress) = self.index.catch_up(&mut device.saves)
        {
            return Ok(LibraryReply::Reading(progress));
        }
        let games = self.index.games();
        Ok(match query {
            LibraryQuery::List { filter, offset, count } => {
                LibraryReply::List(Listing::new(games, &filter, offset, count, live, device))
            }
            LibraryQuery::Entry { id } => LibraryReply::Entry(Entry::new(id, live, device)?.into()),
            LibraryQuery::Statistics { scope } => {
                LibraryReply::Statistics(Statistics::new(games, &scope, device.players.active()))
            }
            LibraryQuery::Openings => {
                LibraryReply::Openings(openings::openings(games, device.players.active()))
            }
            LibraryQuery::Score => LibraryReply::Score(RunningScore::new(games, live.session())),
        })
    }

    pub fn view(&self, live: &LiveGame, device: &Device) -> LibraryView {
        let game = live.session();
        let own_side = game.remote_side().and(game.own_side());
        let readings = self.undecided.iter().flat_map(|it| &it.readings);
        LibraryView {
            version: device.saves.changes(),
            arrival: self.arrival.clone().map(|arrival| (self.arrivals, arrival)),
            readings: readings.map(|(_, view)| view.clone()).collect(),
            transfer: self.transfer.clone(),
            can_undo_import: self.journal.is_some() && self.transfer.is_none(),
            has_move_to_send: own_side.is_some() && own_side == game.last_to_act(),
            offers_settings: self.offered_settings.is_some(),
        }
    }

    /// The games that pass a filter, the last played first, or `None` while some are still unread.
    pub fn matching(&mut self, filter: &Filter, saves: &mut Saves) -> Option<Vec<GameId>> {
        let is_complete = self.index.catch_up(saves).is_none();
        is_complete.then(|| filter.apply(self.index.games()).map(|game| game.id).collect())
    }

    fn delete(
        &mut self,
        id: GameId,
        live: &mut LiveGame,
        device: &mut Device,
    ) -> Result<(), LibraryError> {
        let game = live.find(device, id)?;
        let is_on_board = id == live.session().id();
        if is_on_board {
            live.start_afresh(device);
        }
        // Leaving the board may have settled its rating.
        let game = live.find(device, id).unwrap_or(game);
        if let Some(friend) = game.remote_side() {
            sides::remember(&mut device.saves, [(game.shared_id(), friend.opponent())]);
        }
        device.saves.remove(&id.document());
        self.deleted.push((game, is_on_board));
        Ok(())
    }

    fn restore(
        &mut self,
        id: GameId,
        live: &mut LiveGame,
        device: &mut Device,
    ) -> Result<(), LibraryError> {
        let place = self.deleted.iter().rposition(|(deleted, _)| deleted.id() == id);
        let (game, was_on_board) = self.deleted.remove(place.ok_or(LibraryError::NoSuchGame)?);
        // A link may have brought the game back in the meantime.
        let (id, _) = merge::merge(game, merge::Source::Library, live, device);
        if was_on_board && !live.session().is_worth_keeping() {
            let game = live.find(device, id)?;
            live.switch_to(device, game);
        }
        Ok(())
    }
}

fn rename(
    id: GameId,
    names: &[String; 2],
    live: &mut LiveGame,
    device: &mut Device,
) -> Result<(), LibraryError> {
    let mut game = live.find(device, id)?;
    let before = game.saved.seats.clone();
    for (seat, name) in game.saved.seats.iter_mut().zip(names) {
        if seat.is_person() {
            *seat = Seat::named(name);
        }
    }
    let edits = &mut game.saved.edits;
    edits.renamed = edits.renamed.saturating_add((game.saved.seats != before).into());
    live.put_back(device, game);
    Ok(())
}
