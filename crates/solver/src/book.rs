//! Opening books: the verdicts of early positions, and of later ones that are slow to prove.

mod embedded;
mod file;
mod key;
mod maker;

use ninefold_rules::Position;

use crate::intuition::Weights;
use crate::score::Bounds;
use crate::value::Verdict;

pub use file::DamagedBook;
pub use maker::{BookMaker, BookPlan, Practice};

/// The verdicts of some positions of one grid game, for the player to move, and the intuition that
/// was learned while they were proven.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// Ascending.
    keys: Vec<u64>,
    entries: Vec<Entry>,
    weights: Option<Weights>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    verdict: Verdict,
    /// The proof took at least 2 to this power of nodes, or 0 for a cheap one. It tells a later run
    /// of the maker where to go deeper.
    effort: u8,
}

impl Entry {
    fn code(self) -> u64 {
        u64::from(self.effort) * 4 + self.verdict as u64
    }

    fn from_code(code: u64) -> Option<Self> {
        let verdict = *[Verdict::Loss, Verdict::Draw, Verdict::Win].get(code as usize % 4)?;
        Some(Self { verdict, effort: u8::try_from(code / 4).ok().filter(|&power| power < 64)? })
    }
}

impl Book {
    /// `position` must be of the book's game.
    pub fn verdict(&self, position: &Position) -> Option<Verdict> {
        let place = self.keys.binary_search(&key::of(position)?).ok()?;
        Some(self.entries[place].verdict)
    }

    /// What `book`, if there is one, says of a position's score.
    pub(crate) fn bounds(book: Option<&Self>, position: &Position) -> Bounds {
        let stored = book.and_then(|book| book.verdict(position));
        stored.map_or(Bounds::UNKNOWN, |verdict| verdict.bounds(position.most_plies_left().into()))
    }

    pub(crate) fn weights(&self) -> Option<Weights> {
        self.weights.clone()
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }
}
