//! Whatever is opened, pasted or linked.

use ninefold_record::{Link, LinkError, Record};
use ninefold_rules::Variant;
use serde::Serialize;
use ts_rs::TS;

use super::archive::Archive;
use super::merge::{Source, merge};
use super::records::stated_id;
use super::{Library, LibraryError, Merged, Progress};
use crate::catalogue::VariantView;
use crate::device::Device;
use crate::game::Session;
use crate::live::LiveGame;
use crate::saves::digest;

/// How an import stands.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Arrival {
    Working {
        progress: Progress,
    },
    /// One game, which is now on the board.
    Game {
        merged: Merged,
    },
    Games {
        added: usize,
        continued: usize,
        known: usize,
        with_preferences: bool,
    },
    /// The text does not say which game it is.
    Question {
        candidates: Vec<VariantView>,
    },
    Refused {
        reason: LibraryError,
    },
}

/// What a text turned out to hold.
pub(crate) enum Incoming {
    Link,
    Records(Vec<Record>),
    Archive(Archive<Session>),
}

impl Incoming {
    pub fn read(bytes: &[u8], variant: Option<Variant>) -> Result<Self, LibraryError> {
        ninefold_record::check_size(bytes.len() as u64)?;
        let text = ninefold_record::decode(bytes);
        if let Some(archive) = Archive::read(&text) {
            return archive.map(Self::Archive);
        }
        let link = Link::find(&text);
        match (ninefold_record::read_bytes(bytes, variant), link) {
            // A lone move beside a link is the message that came with it.
            (Ok(records), Ok(link)) if is_remark(&records, &link) => Ok(Self::Link),
            (Ok(records), _) => Ok(Self::Records(records)),
            (Err(_), Ok(_)) => Ok(Self::Link),
            (Err(error), Err(LinkError::NoLink)) => Err(error.into()),
            (Err(_), Err(reason)) => Err(LibraryError::Link { reason }),
        }
    }
}

fn is_remark(records: &[Record], link: &Link) -> bool {
    matches!(records, [only] if only.moves().len() <= link.record.moves().len())
}

/// A record without an id gets one from its text, so that importing it twice adds it once.
pub(crate) fn session_of(record: &Record, now: u64) -> Session {
    let id = stated_id(record).unwrap_or_else(|| digest(record.to_string().as_bytes()).into());
    Session::imported(record, id, now)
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
        if let Ok(game) = live.find(device, id) {
            live.switch_to(device, game);
        }
        self.report(Arrival::Game { merged });
        merged
    }

    pub fn open_record(&mut self, record: &Record, live: &mut LiveGame, device: &mut Device) {
        let source = stated_id(record).map_or(Source::Snippet, |_| Source::Record);
        let mut game = session_of(record, device.now());
        if let Some(side) = game.own_side() {
            device.players.seat_player(&mut game.saved, side, device.players.active());
        }
        self.open_one(game, source, live, device);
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
