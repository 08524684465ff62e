use std::collections::BTreeMap;

use ninefold_engine::Rating;
use ninefold_rules::Variant;
use serde::{Deserialize, Serialize};

use crate::game::{GameId, Setup};

/// What the app remembers of the player besides games and preferences.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Profile {
    /// The game on the board.
    pub current: Option<GameId>,
    /// The last choices on the new-game screen.
    pub setup: Setup,
    pub you_started_last: bool,
    /// By the variant's name.
    pub ratings: BTreeMap<String, Rating>,
}

impl Profile {
    pub const DOCUMENT: &str = "profile";

    pub fn rating(&self, variant: Variant) -> Rating {
        self.ratings.get(&variant.to_string()).copied().unwrap_or_default()
    }
}
