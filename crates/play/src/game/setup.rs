use ninefold_engine::Strength;
use ninefold_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{PlayerId, Seat, TimeControl};

/// The choices on the new-game screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Setup {
    pub variant: Variant,
    pub you: Seat,
    pub opponent: Seat,
    pub starter: Starter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Starter {
    You,
    Opponent,
    Alternate,
}

/// The choices on that screen that most games do without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Arrangement {
    /// Who the opponent is, where that is a person.
    pub company: Company,
    /// Your time, then the opponent's. A game with a friend elsewhere has none.
    pub clock: Option<[TimeControl; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Company {
    /// Someone at this device who is not one of its players.
    #[default]
    Guest,
    Player {
        id: PlayerId,
    },
    /// Someone elsewhere, who plays by message.
    Friend,
}

impl Setup {
    /// The first player's seat, then the second's.
    pub fn seats(&self, you_start: bool) -> [Seat; 2] {
        let (you, opponent) = (self.you.clone(), self.opponent.clone());
        if you_start { [you, opponent] } else { [opponent, you] }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            variant: Variant::ULTIMATE,
            you: Seat::PERSON,
            opponent: Seat::computer(Strength::EASY),
            starter: Starter::You,
        }
    }
}
