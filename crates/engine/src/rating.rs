use ninefold_rules::Variant;
use serde::{Deserialize, Serialize};

use crate::Strength;

/// A player's standing in one game, from which Adaptive picks its strength.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    points: f32,
    games: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: 900.0, games: 0 }
    }
}

impl Rating {
    /// The strength that gives this player an even contest.
    pub fn strength(self, _variant: Variant) -> Strength {
        Strength::new(((self.points - 400.0) / 20.0) as u8).unwrap_or(Strength::EXPERT)
    }

    /// The rating after a game against `opponent` in which the player scored 0, 0.5 or 1.
    #[must_use]
    pub fn after(self, _variant: Variant, opponent: Strength, score: f32) -> Self {
        let lead = self.points - (400.0 + 20.0 * f32::from(opponent.get()));
        let expected = 1.0 / (1.0 + 10_f32.powf(-lead / 400.0));
        let step = (800.0 / (1.0 + self.games as f32 / 3.0)).max(60.0);
        Self { points: self.points + step * (score - expected), games: self.games + 1 }
    }

    /// The rating as a number to show, on Elo's scale.
    pub fn points(self) -> i32 {
        self.points.round() as i32
    }

    /// The games that the rating rests on.
    pub const fn games(self) -> u32 {
        self.games
    }
}
