//! Whatever is opened, pasted or linked.

use ninefold_record::{Choice, Dialect, Found, Question, ReadError, Record};
use serde::Serialize;
use ts_rs::TS;

use super::merge::{Source, merge};
use super::own_file::OwnFile;
use super::records::stated_id;
use super::transfer::Collection;
use super::{Library, LibraryError, Merged, Progress};
use crate::board_view::BoardView;
use crate::device::Device;
use crate::game::{GameId, Session};
use crate::live::LiveGame;
use crate::saves::digest;
use crate::variant_view::VariantView;

/// What became of an import.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Arrival {
    /// Only for an import without a preview. The view's `transfer` follows every one.
    Working {
        progress: Progress,
    },
    /// One game, which is now on the board.
    Game {
        merged: Merged,
    },
    /// One study, which is now in the library.
    Study {
        id: GameId,
        merged: Merged,
    },
    Games {
        added: usize,
        continued: usize,
        known: usize,
        /// It was a whole library.
        with_preferences: bool,
    },
    /// An import was cancelled or undone, but for the games that have changed since.
    Undone {
        kept: usize,
    },
    /// The text can be read in several ways. The view's `readings` has a board for each.
    Question {
        candidates: Vec<VariantView>,
    },
    Refused {
        reason: LibraryError,
    },
}

/// One way to read a text.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ReadingView {
    pub dialect: Dialect,
    pub games: usize,
    /// Of the first game.
    pub moves: usize,
    pub board: BoardView,
}

/// A text that waits for the player to say how it is meant.
pub(crate) struct Undecided {
    pub bytes: Vec<u8>,
    pub readings: Vec<(Choice, ReadingView)>,
}

/// What a text turned out to hold.
pub(crate) enum Incoming {
    Link,
    Record(Box<Record>),
    Save(Box<Session>),
    Many(Collection),
    Question(Question),
}

impl Incoming {
    pub fn read(bytes: &[u8], choice: Choice) -> Result<Self, LibraryError> {
        let no_game = || LibraryError::from(ReadError::NoGame);
        Ok(match ninefold_record::read_games(bytes, choice) {
            Ok(Found::Link(_)) => Self::Link,
            Ok(Found::Question(question)) => Self::Question(question),
            Ok(Found::Games(games)) if games.count() > 1 => Self::Many(Collection::Records(games)),
            Ok(Found::Games(games)) => {
                Self::Record(games.iter().next().ok_or_else(no_game)?.into())
            }
            Err(ReadError::Json) => match OwnFile::read(&ninefold_record::decode(bytes))? {
                file if file.device.is_some() => Self::Many(Collection::Library(file.into())),
                file => Self::Save(file.sessions().next().ok_or_else(no_game)?.into()),
            },
            Err(error) => return Err(error.into()),
        })
    }
}

/// A record without an id gets one from its text, so that importing it twice adds it once.
pub(crate) fn session_of(mut record: Record, now: u64) -> Session {
    let notes = std::mem::take(&mut record.notes);
    let id = stated_id(&record).unwrap_or_else(|| digest(record.to_string().as_bytes()).into());
    record.notes = notes;
    Session::imported(&record, id, now)
}

impl Library {
    /// Merges one game, and puts it on the board.
    pub fn open_one(
        &mut self,
        game: Session,
        source: Source,
        live: &mut LiveGame,
        device: &mut Device,
    ) -> Merged {
        let (id, merged) = merge(game, source, live, device);
        let arrival = match live.find(device, id) {
            Ok(game) if game.saved.study_title().is_some() => Arrival::Study { id, merged },
            found => {
                found.into_iter().for_each(|game| live.switch_to(device, game));
                Arrival::Game { merged }
            }
        };
        self.report(arrival);
        merged
    }

    pub fn open_record(&mut self, record: Record, live: &mut LiveGame, device: &mut Device) {
        let source = stated_id(&record).map_or(Source::Snippet, |_| Source::Record);
        let mut game = session_of(record, device.now());
        if let Some(side) = game.own_side() {
            device.players.seat_player(&mut game.saved, side, device.players.active());
        }
        self.open_one(game, source, live, device);
    }

    /// A save comes without its device's players, so a stranger's seat goes to whoever opens it.
    pub fn open_save(&mut self, mut game: Session, live: &mut LiveGame, device: &mut Device) {
        for player in &mut game.saved.players {
            player.take_if(|id| device.players.person(*id).is_none());
        }
        if let Some(side) =
            game.own_side().filter(|side| game.saved.players[side.index()].is_none())
        {
            device.players.seat_player(&mut game.saved, side, device.players.active());
        }
        self.open_one(game, Source::Library, live, device);
    }

    pub fn ask(&mut self, question: Question, bytes: Vec<u8>) {
        let candidates = question.readings.iter().map(|it| it.first.variant().into()).collect();
        self.report(Arrival::Question { candidates });
        let readings = question.readings.iter().map(|reading| {
            let (moves, position) = (reading.first.moves(), reading.first.position());
            let board = BoardView::new(&position, moves.last().copied());
            let view = ReadingView {
                dialect: reading.dialect,
                games: reading.games,
                moves: moves.len(),
                board,
            };
            (reading.choice(), view)
        });
        self.undecided = Some(Undecided { bytes, readings: readings.collect() });
    }

    pub fn withdraw_report(&mut self) {
        self.arrival = None;
    }

    pub fn report(&mut self, arrival: Arrival) {
        self.arrivals += 1;
        self.arrival = Some(arrival);
        self.undecided = None;
    }
}
