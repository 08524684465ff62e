use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;
use ninefold_rules::{Mark, Position, Symmetry};
use serde::{Deserialize, Serialize};

/// A puzzle's name: a hash of its variant and position. Mirror images share it, as do Wild
/// positions with X and O swapped. Saved progress refers to it, so its recipe must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[cfg_attr(feature = "bindings", derive(ts_rs::TS), ts(type = "string"))]
pub struct PuzzleId(u64);

impl PuzzleId {
    const DIGITS: usize = 12;

    pub fn of(position: &Position) -> Self {
        let variant = position.variant();
        let images = Symmetry::of(variant).iter().map(|symmetry| symmetry.map_position(position));
        let least = images.map(|image| describe(&image)).min().unwrap_or_default();
        Self(fnv_1a(&format!("{variant} {least}")) >> (64 - 4 * Self::DIGITS))
    }
}

fn describe(position: &Position) -> String {
    match position {
        Position::Ultimate(game) => game.to_string(),
        Position::Grid(game) => {
            let mut marks = Mark::BOTH.map(|mark| game.marks(mark));
            if game.rules().wild {
                marks.sort_unstable();
            }
            format!("{:x} {:x}", marks[0], marks[1])
        }
    }
}

/// The standard library's hashers may change between releases.
fn fnv_1a(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    // Further rounds carry the last characters into the high bits, which are the ones kept.
    hasher.write(&[0; 4]);
    hasher.finish()
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:01$x}", self.0, Self::DIGITS)
    }
}

impl From<PuzzleId> for String {
    fn from(id: PuzzleId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for PuzzleId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let number = u64::from_str_radix(&text, 16).ok().filter(|_| text.len() == Self::DIGITS);
        number.map(Self).ok_or_else(|| format!("\"{text}\" is not a puzzle id"))
    }
}
