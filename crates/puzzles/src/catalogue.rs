use std::sync::LazyLock;

use ninefold_rules::{GridRules, Variant};
use serde::{Deserialize, Serialize};

use crate::{Puzzle, PuzzleId, read_puzzles};

static CATALOGUE: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    read_puzzles(include_str!("../data/puzzles.tsv")).expect("the tests read this very text")
});

/// The puzzles that come with the app.
pub fn catalogue() -> &'static [Puzzle] {
    &CATALOGUE
}

pub fn by_id(id: PuzzleId) -> Option<&'static Puzzle> {
    catalogue().iter().find(|puzzle| puzzle.id() == id)
}

/// Which puzzles the player wants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "bindings", derive(ts_rs::TS), ts(rename = "PuzzleSelection"))]
pub enum Selection {
    #[default]
    All,
    Ultimate,
    FourInARow,
    Gravity,
    Misere,
    Wild,
    /// Those made from the player's own missed wins.
    Own,
}

impl Selection {
    pub const EVERY: [Self; 7] = [
        Self::All,
        Self::Ultimate,
        Self::FourInARow,
        Self::Gravity,
        Self::Misere,
        Self::Wild,
        Self::Own,
    ];

    /// A game with several modifiers belongs to each of their selections.
    pub fn includes(self, variant: Variant) -> bool {
        match (self, variant) {
            (Self::All | Self::Own, _) | (Self::Ultimate, Variant::Ultimate(_)) => true,
            (_, Variant::Grid(GridRules::FOUR_IN_A_ROW)) => self == Self::FourInARow,
            (Self::Gravity, Variant::Grid(rules)) => rules.gravity,
            (Self::Misere, Variant::Grid(rules)) => rules.misere,
            (Self::Wild, Variant::Grid(rules)) => rules.wild,
            _ => false,
        }
    }
}
