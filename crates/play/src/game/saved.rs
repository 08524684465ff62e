use std::fmt;
use std::num::ParseIntError;

use ninefold_rules::{Player, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Seat;

/// A game's random identity, written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct GameId(pub u64);

impl GameId {
    pub const FOLDER: &str = "games";

    /// The name that the game is saved under.
    pub fn document(self) -> String {
        format!("{}/{self}", Self::FOLDER)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl From<u64> for GameId {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

/// An end that the moves do not reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Ending {
    Resigned { by: Player },
    AgreedDraw,
}

/// A game as it is stored. Its moves are trusted only after [`Session`](super::Session) has
/// replayed them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedGame {
    pub id: GameId,
    pub variant: Variant,
    /// A written position, where the game does not start on the empty board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// The first player's, then the second's.
    pub seats: [Seat; 2],
    pub moves: Vec<String>,
    /// The moves that redo would play, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    /// Milliseconds since 1970.
    pub started: u64,
    pub updated: u64,
    /// A move was taken back, help was given, or the level was changed.
    #[serde(default)]
    pub assisted: bool,
    /// The result has gone into the player's rating.
    #[serde(default)]
    pub rated: bool,
    /// It came from a record or a link, so it is kept whoever moved in it.
    #[serde(default)]
    pub imported: bool,
    /// The side played on this device, in a game played by link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_side: Option<Player>,
    /// The id that the other player knows, where a different game already had it here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shared_id: Option<GameId>,
    /// An imported record's date, as it was written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// An imported record's other tags, by name and value.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<(String, String)>,
    /// Lines explored on the analysis board, each from the first move, with spaces between moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub variations: Vec<String>,
    /// The coach's review. It is a cache, so one that does not decode is simply made again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub review: Option<serde_json::Value>,
}

impl SavedGame {
    pub fn new(id: GameId, variant: Variant, seats: [Seat; 2], now: u64) -> Self {
        Self {
            id,
            variant,
            start: None,
            seats,
            moves: Vec::new(),
            undone: Vec::new(),
            ending: None,
            started: now,
            updated: now,
            assisted: false,
            rated: false,
            imported: false,
            own_side: None,
            shared_id: None,
            date: None,
            tags: Vec::new(),
            variations: Vec::new(),
            review: None,
        }
    }
}
