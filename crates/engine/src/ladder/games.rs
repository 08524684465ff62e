//! Which rungs a game shows, and what can be had against them.

use ninefold_rules::{Outcome, Variant};

use super::Rung;
use crate::known_value;

impl Rung {
    /// The ladder of a game, from the weakest up. Small games leave out rungs that cannot differ.
    pub fn ladder(variant: Variant) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let shown: Option<&[u8]> = match squares(variant) {
            ..=9 => Some(&[1, 2, 3, 6, 12]),
            10..=16 => Some(&[1, 2, 3, 4, 6, 9, 12]),
            _ => None,
        };
        Self::all().filter(move |rung| shown.is_none_or(|shown| shown.contains(&rung.get())))
    }

    /// How the game ends at best for a player of either side, where this rung never errs.
    pub fn best_outcome(self, variant: Variant) -> Option<Outcome> {
        let flawless = match squares(variant) {
            ..=9 => Self::HARD,
            _ => Self::EXPERT,
        };
        known_value(variant).filter(|_| self >= flawless)
    }
}

fn squares(variant: Variant) -> u8 {
    ninefold_rules::Position::start(variant).most_plies_left()
}
