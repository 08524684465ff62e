use serde::{Deserialize, Serialize};

use crate::game::GameId;
use crate::players::Format1Profile;

/// Where the app was left.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Profile {
    /// The game on the board.
    pub current: Option<GameId>,
    /// The games from before there were stars have been given theirs.
    pub has_counted_stars: bool,
    #[serde(flatten)]
    pub format_1: Format1Profile,
}

impl Profile {
    pub const DOCUMENT: &str = "profile";
}
