use std::collections::BTreeMap;
use std::fmt;
use std::num::ParseIntError;

use ninefold_engine::Strength;
use ninefold_rules::{Player, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Advice, Clock, Edits, PlayerId, Seat, Stars};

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
    OutOfTime { by: Player },
}

/// A rematch's place in the run of games that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Series {
    pub first_game: GameId,
    /// Whoever began that game plays second in this one.
    pub is_swapped: bool,
}

/// The player's rating before a game and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
    /// `before` is only where every new player starts, and was never shown.
    #[serde(default, rename = "isFirst")]
    pub is_first: bool,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub edits: Edits,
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
    /// Notes on moves, by the line that leads to each. The empty line is the start.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub notes: BTreeMap<String, String>,
    /// The coach's review. It is a cache, so one that does not decode is simply made again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub review: Option<serde_json::Value>,
    /// Which of this device's players sits at each side. `Session::player_at` fills the gaps.
    #[serde(default, skip_serializing_if = "is_default")]
    pub players: [Option<PlayerId>; 2],
    /// Only for a rematch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub series: Option<Series>,
    /// Only for a game with clocks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub clock: Option<Clock>,
    /// Holds the clocks, or two computers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// Who has offered a draw that is not answered yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub draw_offer: Option<Player>,
    /// How many moves the friend knows, once something has happened that they do not.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unsent_from: Option<usize>,
    /// What the coach is saying about the position.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "Advice::if_known")]
    pub advice: Option<Advice>,
    /// What the result did to the rating.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rating_change: Option<RatingChange>,
    /// The stars that this game was the first to earn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub new_stars: Stars,
    /// The weakest that the computer has played at, if its level was changed after it had moved.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weakest: Option<Strength>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl SavedGame {
    /// The tag that makes a game a study, and holds its title.
    pub const STUDY_TAG: &str = "Study";

    pub fn study_title(&self) -> Option<&str> {
        self.tags.iter().find(|(name, _)| name == Self::STUDY_TAG).map(|(_, title)| title.as_str())
    }

    /// Names a study, or makes a game one.
    pub(crate) fn set_study_title(&mut self, title: &str) {
        self.tags.retain(|(name, _)| name != Self::STUDY_TAG);
        self.tags.push((Self::STUDY_TAG.to_owned(), title.to_owned()));
    }

    pub fn new(id: GameId, variant: Variant, seats: [Seat; 2], now: u64) -> Self {
        Self {
            id,
            variant,
            start: None,
            seats,
            moves: Vec::new(),
            undone: Vec::new(),
            ending: None,
            edits: Edits::default(),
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
            notes: BTreeMap::new(),
            review: None,
            players: [None; 2],
            series: None,
            clock: None,
            paused: false,
            draw_offer: None,
            unsent_from: None,
            advice: None,
            rating_change: None,
            new_stars: Stars::default(),
            weakest: None,
        }
    }
}
