//! Games on their way in. A text is read whole before anything changes, and outside the app's
//! lock; its games are then handled a few at a time, so that play and export go on meanwhile.

use ninefold_record::Choice;
use ninefold_rules::Variant;

use super::{Host, give_way};
use crate::app::App;
use crate::error::ActionError;
use crate::friend;
use crate::library::import::Incoming;
use crate::library::journal::Journal;
use crate::library::transfer::{Collection, Forecast};
use crate::library::{Arrival, Changes, LibraryError, Progress, Transfer};

const READING: Transfer = Transfer::Checking { progress: Progress { done: 0, total: 0 } };

/// What happens to a text of many games.
#[derive(Clone, Copy, PartialEq)]
enum Many {
    Preview,
    TakeAtOnce,
}

impl Host {
    /// Takes in a link, records, a position, a save or a whole library, all at once. The view tells
    /// what became of it.
    pub fn import(&self, bytes: Vec<u8>) {
        self.import_as(bytes, Choice::default(), Many::TakeAtOnce);
    }

    /// Like [`import`](Self::import), but more than one game waits in a [`Transfer::Preview`].
    pub fn offer_import(&self, bytes: Vec<u8>) {
        self.import_as(bytes, Choice::default(), Many::Preview);
    }

    /// Answers an [`Arrival::Question`] with a game, and imports at once.
    pub fn import_chosen(&self, variant: Variant) -> Result<(), ActionError> {
        let undecided = self.with_app(|app| app.library.undecided.take());
        let choice = Choice { variant: Some(variant), dialect: None };
        self.import_as(undecided.ok_or(ActionError::Unavailable)?.bytes, choice, Many::TakeAtOnce);
        Ok(())
    }

    /// Answers an [`Arrival::Question`] with one of the view's `readings`.
    pub fn choose_reading(&self, index: usize) -> Result<(), ActionError> {
        let undecided = self.with_app(|app| {
            let undecided = app.library.undecided.take_if(|it| index < it.readings.len())?;
            app.library.withdraw_report();
            Some(undecided)
        });
        let undecided = undecided.ok_or(ActionError::Unavailable)?;
        self.import_as(undecided.bytes, undecided.readings[index].0, Many::Preview);
        Ok(())
    }

    /// Carries out the import that was previewed, and returns when it has ended.
    pub fn confirm_import(&self) -> Result<(), ActionError> {
        let games = self.with_app(|App { library, .. }| {
            let games = library.previewed.take()?;
            let progress = Progress { done: 0, total: games.count() };
            library.begin_transfer(Transfer::Importing { progress }).ok().map(|()| games)
        });
        self.take_in(games.ok_or(ActionError::Unavailable)?, Many::Preview);
        Ok(())
    }

    /// Undoes the last import of many games, and returns when that has ended.
    pub fn undo_import(&self) -> Result<(), ActionError> {
        let journal = self.with_app(|App { library, .. }| {
            let total = library.journal.as_ref().ok_or(ActionError::Unavailable)?.games_left();
            library.begin_transfer(Transfer::Undoing { progress: Progress { done: 0, total } })?;
            library.journal.take().ok_or(ActionError::Unavailable)
        })?;
        self.roll_back(journal);
        Ok(())
    }

    /// Tells the player why a text could not even be fetched.
    pub fn refuse_import(&self, reason: LibraryError) {
        self.with_app(|app| app.library.report(Arrival::Refused { reason }));
    }

    fn import_as(&self, bytes: Vec<u8>, choice: Choice, many: Many) {
        let is_short = bytes.len() <= friend::LONGEST_MESSAGE;
        let is_from_friend = is_short && {
            let text = ninefold_record::decode(&bytes);
            self.with_app(|app| friend::recognises(&text, &app.live, app.front.shows_game()))
        };
        // Even reading a long text takes a while, and too much memory to be done twice at once.
        if !is_short && !self.begin_reading() {
            return;
        }
        let incoming =
            if is_from_friend { Ok(Incoming::Link) } else { Incoming::read(&bytes, choice) };
        if let Ok(Incoming::Many(games)) = incoming {
            drop(bytes);
            match many {
                _ if is_short && !self.begin_reading() => {}
                Many::Preview => self.preview(games),
                Many::TakeAtOnce => self.take_in(games, many),
            }
            return;
        }
        self.with_app(|App { library, live, device, .. }| {
            if !is_short {
                library.transfer = None;
            }
            match incoming {
                _ if !is_short && library.is_cancelled => {}
                Ok(Incoming::Link) => {
                    friend::take_pasted(&ninefold_record::decode(&bytes), library, live, device);
                }
                Ok(Incoming::Record(record)) => library.open_record(*record, live, device),
                Ok(Incoming::Save(game)) => library.open_save(*game, live, device),
                Ok(Incoming::Question(question)) => library.ask(question, bytes),
                Ok(Incoming::Many(_)) => {}
                Err(reason) => library.report(Arrival::Refused { reason }),
            }
        });
    }

    fn begin_reading(&self) -> bool {
        let begun = self.with_app(|app| app.library.begin_transfer(READING));
        begun.map_err(|reason| self.refuse_import(reason)).is_ok()
    }

    fn preview(&self, games: Collection) {
        let (total, source) = (games.count(), games.source());
        let mut forecast = Forecast::default();
        for batch in games.batches(self.with_app(|app| app.device.now())) {
            let is_cancelled = self.with_app(|App { library, live, device, .. }| {
                batch.iter().for_each(|game| forecast.add(game, source, live, device));
                let progress = Progress { done: forecast.changes.total(), total };
                library.transfer = Some(Transfer::Checking { progress });
                library.is_cancelled
            });
            if is_cancelled {
                break;
            }
            give_way();
        }
        let preview = forecast.preview(matches!(games, Collection::Library(_)));
        self.with_app(|App { library, .. }| {
            let is_wanted = !library.is_cancelled;
            (library.transfer, library.previewed) = is_wanted.then_some((preview, games)).unzip();
        });
    }

    fn take_in(&self, mut games: Collection, many: Many) {
        let (total, source) = (games.count(), games.source());
        let (mut journal, mut changes) = (Journal::default(), Changes::default());
        let data = match &mut games {
            Collection::Library(file) => file.device.take(),
            Collection::Records(_) => None,
        };
        let (players, now) = self.with_app(|App { library, device, .. }| {
            (data.map(|data| journal.adopt(data, library, device)), device.now())
        });
        let (mut is_saved, mut is_cancelled) = (true, false);
        for mut batch in games.batches(now) {
            if let Some(players) = &players {
                batch.iter_mut().for_each(|game| players.apply(game));
            }
            self.with_app(|App { library, live, device, .. }| {
                is_cancelled = library.is_cancelled;
                is_saved = is_cancelled || journal.merge(batch, source, &mut changes, live, device);
                let progress = Progress { done: changes.total(), total };
                library.transfer = Some(Transfer::Importing { progress });
                if many == Many::TakeAtOnce {
                    library.report(Arrival::Working { progress });
                }
            });
            if is_cancelled || !is_saved {
                break;
            }
            give_way();
        }
        let Changes { added, continued, known } = changes;
        let cancelled = self.with_app(|App { library, .. }| {
            if library.is_cancelled {
                return Some(journal);
            }
            library.transfer = None;
            library.journal = Some(journal).filter(|it| !it.is_empty());
            library.report(if is_saved {
                Arrival::Games { added, continued, known, with_preferences: players.is_some() }
            } else {
                Arrival::Refused {
                    reason: LibraryError::Interrupted { done: changes.total(), total },
                }
            });
            None
        });
        if let Some(journal) = cancelled {
            self.roll_back(journal);
        }
    }

    fn roll_back(&self, mut journal: Journal) {
        let (total, mut kept) = (journal.games_left(), 0);
        while journal.games_left() > 0 {
            self.with_app(|App { library, live, device, .. }| {
                kept += journal.undo_games(live, device);
                let progress = Progress { done: total - journal.games_left(), total };
                library.transfer = Some(Transfer::Undoing { progress });
            });
            give_way();
        }
        self.with_app(|App { library, device, .. }| {
            journal.undo_device(library, device);
            library.transfer = None;
            library.report(Arrival::Undone { kept });
        });
    }
}
