use ninefold_engine::Strength;
use ninefold_engine::ladder::Rung;
use ninefold_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{LONGEST_NAME, clean_name};

/// One of the people who use this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(transparent)]
pub struct PlayerId(pub u32);

impl PlayerId {
    /// The player that every device begins with.
    pub const FIRST: Self = Self(0);
}

/// Who plays one side, as it is stored. [`SeatKind`](super::SeatKind) says what they may do here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Seat {
    Person {
        #[serde(default)]
        name: Option<String>,
    },
    Computer {
        level: Level,
    },
}

impl Seat {
    pub const PERSON: Self = Self::Person { name: None };

    pub const fn computer(strength: Strength) -> Self {
        Self::Computer { level: Level { strength, adaptive: false } }
    }

    /// A blank name is no name.
    pub(crate) fn named(name: &str) -> Self {
        Self::Person { name: clean_name(name, LONGEST_NAME) }
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Person { name } => name.as_deref(),
            Self::Computer { .. } => None,
        }
    }

    pub const fn level(&self) -> Option<Level> {
        match self {
            Self::Person { .. } => None,
            Self::Computer { level } => Some(*level),
        }
    }

    pub const fn is_person(&self) -> bool {
        self.level().is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Level {
    /// A place on the dial, from 0 to 100.
    #[ts(type = "number")]
    pub strength: Strength,
    /// Whether the app picks the strength, from the player's rating, when the game starts.
    pub adaptive: bool,
}

impl Level {
    /// The opponent on a game's ladder that this level is, if it is one.
    pub fn rung(self, variant: Variant) -> Option<Rung> {
        Rung::in_game(self.strength, variant).filter(|_| !self.adaptive)
    }

    /// The place on the dial to search at. Adaptive has no habits, so it steps off a rung with one.
    pub(crate) fn searched(self) -> Strength {
        let would_have_habit =
            self.adaptive && Rung::at(self.strength).and_then(Rung::habit).is_some();
        Strength::new(self.strength.get() + u8::from(would_have_habit)).unwrap_or(self.strength)
    }
}

/// A named place on the dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Stop {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Stop {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub const fn strength(self) -> Strength {
        match self {
            Self::Easy => Strength::EASY,
            Self::Medium => Strength::MEDIUM,
            Self::Hard => Strength::HARD,
            Self::Expert => Strength::EXPERT,
        }
    }

    /// The highest stop that `strength` reaches.
    pub fn reached_by(strength: Strength) -> Self {
        Self::ALL.into_iter().rfind(|stop| stop.strength() <= strength).unwrap_or(Self::Easy)
    }
}
