//! Games on their way in. A text is read whole before anything changes, and outside the app's
//! lock; its games are then merged a few at a time.

use ninefold_record::ReadError;
use ninefold_rules::Variant;

use super::{Host, give_way};
use crate::app::App;
use crate::catalogue::VariantView;
use crate::error::ActionError;
use crate::friend;
use crate::game::Session;
use crate::library::import::{Incoming, session_of};
use crate::library::merge::{Source, merge};
use crate::library::{Arrival, LibraryError, Merged, Progress};

const BATCH: usize = 64;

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
        self.with_app(|app| app.library.report(Arrival::Refused { reason }));
    }

    fn import_as(&self, bytes: Vec<u8>, variant: Option<Variant>) {
        let text = || ninefold_record::decode(&bytes);
        let is_from_friend = bytes.len() <= friend::LONGEST_MESSAGE
            && self.with_app(|app| friend::recognises(&text(), &app.live, app.front.shows_game()));
        let incoming =
            if is_from_friend { Ok(Incoming::Link) } else { Incoming::read(&bytes, variant) };
        let now = self.with_app(|app| app.device.now());
        match incoming {
            Ok(Incoming::Link) => self.with_app(|App { library, live, device, .. }| {
                friend::take_pasted(&text(), library, live, device);
            }),
            Ok(Incoming::Records(records)) => {
                if let [record] = &records[..] {
                    self.with_app(|app| {
                        app.library.open_record(record, &mut app.live, &mut app.device)
                    });
                } else {
                    let games = records.iter().map(|record| session_of(record, now));
                    self.merge_many(games, Source::Record);
                }
            }
            Ok(Incoming::Archive(archive)) => {
                let players =
                    self.with_app(|app| app.library.adopt(archive.device, &mut app.device));
                let games = archive.games.into_iter().map(|mut game| {
                    players.apply(&mut game);
                    game
                });
                self.merge_many(games, Source::Library);
            }
            Err(LibraryError::Record { reason: ReadError::WhichGame { candidates, .. } }) => {
                let candidates = candidates.into_iter().map(VariantView::from).collect();
                self.with_app(|app| {
                    app.library.report(Arrival::Question { candidates });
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
                    match merge(game, source, &mut app.live, &mut app.device).1 {
                        Merged::Added | Merged::Branched => added += 1,
                        Merged::Continued => continued += 1,
                        Merged::Known | Merged::Outdated => known += 1,
                    }
                }
                app.library.report(Arrival::Working { progress: Progress { done, total } });
                app.device.saves.flush();
                !app.device.saves.has_unsaved()
            });
            if !is_saved && games.len() > 0 {
                return self.refuse_import(LibraryError::Interrupted { done, total });
            }
            give_way();
        }
        let with_preferences = source == Source::Library;
        self.with_app(|app| {
            app.library.report(Arrival::Games { added, continued, known, with_preferences })
        });
    }
}
