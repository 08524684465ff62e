//! Whatever is opened, pasted or linked. A text is read whole before anything changes, and outside
//! the app's lock; its games are then merged a few at a time.

use ninefold_record::{Link, LinkError, ReadError, Record};
use ninefold_rules::Variant;
use serde::Serialize;
use ts_rs::TS;

use super::archive::Archive;
use super::merge::Source;
use super::records::stated_id;
use super::{LibraryError, Merged, Progress};
use crate::catalogue::VariantView;
use crate::game::Session;
use crate::saves::digest;
use crate::{ActionError, App, Host};

const BATCH: usize = 64;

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

enum Parcel {
    Link(Box<Link>),
    Records(Vec<Record>),
    Archive(Archive<Session>),
}

impl Parcel {
    fn read(bytes: &[u8], variant: Option<Variant>) -> Result<Self, LibraryError> {
        ninefold_record::check_size(bytes.len() as u64)?;
        let text = ninefold_record::decode(bytes);
        if let Some(archive) = Archive::read(&text) {
            return archive.map(Self::Archive);
        }
        let link = Link::find(&text);
        match (ninefold_record::read_bytes(bytes, variant), link) {
            // A lone move beside a link is the message that came with it.
            (Ok(records), Ok(link)) if is_remark(&records, &link) => Ok(Self::Link(link.into())),
            (Ok(records), _) => Ok(Self::Records(records)),
            (Err(_), Ok(link)) => Ok(Self::Link(link.into())),
            (Err(error), Err(LinkError::NoLink)) => Err(error.into()),
            (Err(_), Err(reason)) => Err(LibraryError::Link { reason }),
        }
    }
}

fn is_remark(records: &[Record], link: &Link) -> bool {
    matches!(records, [only] if only.moves().len() <= link.record.moves().len())
}

impl Host {
    /// Takes in a link, records, a position or a whole library. The view tells what became of it.
    pub fn import(&self, bytes: Vec<u8>) {
        self.import_as(bytes, None);
    }

    /// Answers an [`Arrival::Question`].
    pub fn import_chosen(&self, variant: Variant) -> Result<(), ActionError> {
        let bytes = self.with_app(|app| app.library.undecided.take());
        self.import_as(bytes.ok_or(ActionError::Unavailable)?, Some(variant));
        Ok(())
    }

    /// Tells the player why a text could not even be fetched.
    pub fn refuse_import(&self, reason: LibraryError) {
        self.with_app(|app| app.report(Arrival::Refused { reason }));
    }

    fn import_as(&self, bytes: Vec<u8>, variant: Option<Variant>) {
        let now = self.with_app(|app| app.now());
        match Parcel::read(&bytes, variant) {
            Ok(Parcel::Link(link)) => {
                let session = Session::imported(&link.record, link.id.into(), now);
                self.with_app(|app| app.open_one(session, Source::Link { sender: link.sender }));
            }
            Ok(Parcel::Records(records)) => {
                if let [record] = &records[..] {
                    let source = stated_id(record).map_or(Source::Snippet, |_| Source::Record);
                    self.with_app(|app| app.open_one(session_of(record, now), source));
                } else {
                    let games = records.iter().map(|record| session_of(record, now));
                    self.merge_many(games, Source::Record);
                }
            }
            Ok(Parcel::Archive(archive)) => {
                self.with_app(|app| app.adopt(archive.belongings));
                self.merge_many(archive.games.into_iter(), Source::Library);
            }
            Err(LibraryError::Record { reason: ReadError::WhichGame { candidates, .. } }) => {
                let candidates = candidates.into_iter().map(VariantView::from).collect();
                self.with_app(|app| {
                    app.report(Arrival::Question { candidates });
                    app.library.undecided = Some(bytes);
                });
            }
            Err(reason) => self.refuse_import(reason),
        }
    }

    fn merge_many(&self, mut games: impl ExactSizeIterator<Item = Session>, source: Source) {
        let total = games.len();
        let (mut added, mut continued, mut known) = (0, 0, 0);
        while games.len() > 0 {
            let done = total - games.len();
            let batch: Vec<_> = games.by_ref().take(BATCH).collect();
            let is_saved = self.with_app(|app| {
                for game in batch {
                    match app.merge(game, source).1 {
                        Merged::Added | Merged::Branched => added += 1,
                        Merged::Continued => continued += 1,
                        Merged::Known | Merged::Outdated => known += 1,
                    }
                }
                app.report(Arrival::Working { progress: Progress { done, total } });
                app.saves.flush();
                !app.saves.has_unsaved()
            });
            if !is_saved && games.len() > 0 {
                return self.refuse_import(LibraryError::Interrupted { done, total });
            }
            give_way();
        }
        let with_preferences = source == Source::Library;
        self.with_app(|app| {
            app.report(Arrival::Games { added, continued, known, with_preferences })
        });
    }
}

/// The app's lock is not fair: a loop that took it again at once would keep a move waiting.
pub(super) fn give_way() {
    std::thread::sleep(std::time::Duration::from_millis(1));
}

/// A record without an id gets one from its text, so that importing it twice adds it once.
fn session_of(record: &Record, now: u64) -> Session {
    let id = stated_id(record).unwrap_or_else(|| digest(record.to_string().as_bytes()).into());
    Session::imported(record, id, now)
}

impl App {
    fn open_one(&mut self, session: Session, source: Source) {
        let (id, merged) = self.merge(session, source);
        if id != self.session.saved.id
            && let Ok(session) = self.saved_game(id)
        {
            self.switch_to(session);
        }
        self.report(Arrival::Game { merged });
    }

    fn report(&mut self, arrival: Arrival) {
        self.library.arrivals += 1;
        self.library.arrival = Some(arrival);
        self.library.undecided = None;
    }
}
