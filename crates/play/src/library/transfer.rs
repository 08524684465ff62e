//! An import of many games, from its preview to its end. One runs at a time.

use std::collections::HashMap;

use ninefold_record::{Games, Record};
use ninefold_rules::Variant;
use serde::Serialize;
use ts_rs::TS;

use super::import::session_of;
use super::merge::{Source, foresee};
use super::own_file::OwnFile;
use super::{Library, LibraryError, Merged, Progress};
use crate::device::Device;
use crate::game::{GameId, Session};
use crate::live::LiveGame;
use crate::variant_view::VariantView;

const BATCH: usize = 64;
/// Tags, notes and variations in one batch, which take far more memory than their text.
const BATCH_ITEMS: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Transfer {
    /// The file is being read. Its games are not counted yet while `total` is 0.
    Checking {
        progress: Progress,
    },
    /// Nothing has changed, and nothing will until the player confirms.
    Preview {
        changes: Changes,
        /// The games that were found, the commonest first.
        variants: Vec<(VariantView, usize)>,
        /// The file holds players' progress too.
        has_progress: bool,
    },
    Importing {
        progress: Progress,
    },
    Undoing {
        progress: Progress,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ImportChanges")]
pub struct Changes {
    pub added: usize,
    pub continued: usize,
    pub known: usize,
}

impl Changes {
    pub(crate) fn count(&mut self, merged: Merged) {
        match merged {
            Merged::Added | Merged::Branched => self.added += 1,
            Merged::Continued => self.continued += 1,
            Merged::Known | Merged::Outdated => self.known += 1,
        }
    }

    pub(crate) fn total(self) -> usize {
        self.added + self.continued + self.known
    }
}

/// The games of a file, checked but not yet taken in.
pub(crate) enum Collection {
    Records(Games),
    Library(Box<OwnFile>),
}

impl Collection {
    pub fn count(&self) -> usize {
        match self {
            Self::Records(games) => games.count(),
            Self::Library(file) => file.count(),
        }
    }

    pub fn source(&self) -> Source {
        match self {
            Self::Records(_) => Source::Record,
            Self::Library(_) => Source::Library,
        }
    }

    /// Its games, as many at a time as may be handled under the app's lock.
    pub fn batches(&self, now: u64) -> impl Iterator<Item = Vec<Session>> + '_ {
        let mut games: Box<dyn Iterator<Item = Session>> = match self {
            Self::Records(games) => Box::new(games.iter().map(move |it| session_of(it, now))),
            Self::Library(file) => Box::new(file.sessions()),
        };
        std::iter::from_fn(move || {
            let (mut batch, mut items) = (Vec::new(), 0);
            while batch.len() < BATCH
                && items < BATCH_ITEMS
                && let Some(game) = games.next()
            {
                let saved = game.saved();
                items += saved.tags.len() + saved.notes.len() + saved.variations.len();
                items += saved.edits.taken_back.len();
                batch.push(game);
            }
            (!batch.is_empty()).then_some(batch)
        })
    }
}

/// What an import would do, worked out without changing anything.
#[derive(Default)]
pub(crate) struct Forecast {
    pub changes: Changes,
    variants: HashMap<Variant, usize>,
    /// The games that would be saved by now, since a file can hold one twice.
    taken: HashMap<GameId, Record>,
}

impl Forecast {
    pub fn add(&mut self, game: &Session, source: Source, live: &LiveGame, device: &mut Device) {
        let record = game.bare_record();
        *self.variants.entry(record.variant()).or_default() += 1;
        let merged = match self.taken.get(&game.shared_id()) {
            Some(earlier) if earlier.extends(&record) => Merged::Known,
            Some(earlier) if record.extends(earlier) => Merged::Continued,
            _ => foresee(game, source, live, device),
        };
        if !matches!(merged, Merged::Known | Merged::Outdated) {
            self.taken.insert(game.shared_id(), record);
        }
        self.changes.count(merged);
    }

    pub fn preview(self, has_progress: bool) -> Transfer {
        let found = |variant: Variant| Some((variant.into(), *self.variants.get(&variant)?));
        let mut variants: Vec<_> = Variant::all().filter_map(found).collect();
        variants.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
        Transfer::Preview { changes: self.changes, variants, has_progress }
    }
}

impl Library {
    /// Takes the turn for a long piece of work. A preview that was waiting gives way.
    pub fn begin_transfer(&mut self, stage: Transfer) -> Result<(), LibraryError> {
        if !matches!(self.transfer, None | Some(Transfer::Preview { .. })) {
            return Err(LibraryError::Busy);
        }
        (self.transfer, self.previewed, self.is_cancelled) = (Some(stage), None, false);
        Ok(())
    }

    pub(super) fn cancel_transfer(&mut self) {
        match self.transfer {
            Some(Transfer::Preview { .. }) => (self.transfer, self.previewed) = (None, None),
            Some(Transfer::Checking { .. } | Transfer::Importing { .. }) => {
                self.is_cancelled = true
            }
            Some(Transfer::Undoing { .. }) | None => {}
        }
    }
}
