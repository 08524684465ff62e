use serde::{Deserialize, Serialize};

use crate::game::GameId;
use crate::players::Format1Profile;

/// Where the app was left.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Profile {
    /// The game on the board.
    pub current: Option<GameId>,
    #[serde(flatten)]
    pub format_1: Format1Profile,
}

impl Profile {
    pub const DOCUMENT: &str = "profile";
}
