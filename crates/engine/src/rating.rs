//! Adaptive's rating. It moves by Elo's rule, with Kesten's (1958) step: long while the results all
//! point one way, and shorter each time they turn.

use ninefold_rules::Variant;
use serde::{Deserialize, Serialize};

use crate::Strength;
use crate::contest::expected_score;

const EASY_POINTS: f64 = 400.0;
const FIRST_POINTS: f64 = 700.0;
/// How far a win against an equal moves a new player up the dial.
const FIRST_STEP: f64 = 14.0;
/// The step shrinks no further after this many turns.
const MOST_TURNS: u8 = 7;
/// From this many results in a row that point one way, the step grows again.
const LONG_RUN: u8 = 4;
/// How far beyond either end of the dial a rating may go, so that the way back is short.
const OVERSHOOT: f64 = 4.0;

/// A player's standing in one game, from which Adaptive picks its strength.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rating {
    points: f64,
    games: u32,
    /// How often a rise has followed a fall, or a fall a rise.
    turns: u8,
    /// The rises in a row, or below zero the falls.
    run: i8,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: FIRST_POINTS, games: 0, turns: 0, run: 0 }
    }
}

impl Rating {
    /// The strength that gives this player an even contest.
    pub fn strength(self, variant: Variant) -> Strength {
        let dial = (self.points - EASY_POINTS) / points_per_step(variant);
        Strength::new(dial.round() as u8).unwrap_or(Strength::EXPERT)
    }

    /// The rating after a game against `opponent` in which the player scored 0, 0.5 or 1.
    #[must_use]
    pub fn after(mut self, variant: Variant, opponent: Strength, score: f32) -> Self {
        let scale = points_per_step(variant);
        let points_at = |dial: f64| EASY_POINTS + scale * dial;
        let surprise =
            f64::from(score) - expected_score(self.points - points_at(opponent.get().into()));
        // A result that was expected says nothing about which way the truth lies.
        let direction = if surprise.abs() < 0.2 { 0 } else { surprise.signum() as i8 };
        if direction * self.run.signum() < 0 {
            (self.turns, self.run) = (self.turns.saturating_add(1).min(MOST_TURNS), 0);
        }
        self.run = self.run.saturating_add(direction);
        if direction != 0 && self.run.unsigned_abs() >= LONG_RUN {
            self.turns = self.turns.saturating_sub(1);
        }
        let step = FIRST_STEP / (1.0 + f64::from(self.turns));
        let points = self.points + 2.0 * surprise * step * scale;
        let top = f64::from(Strength::EXPERT.get());
        let points = points.max(points_at(-OVERSHOOT)).min(points_at(top + OVERSHOOT));
        // Whole points survive being saved as text.
        Self { points: points.round(), games: self.games.saturating_add(1), ..self }
    }

    /// The rating as a number to show. Easy stands at 400, and differences are roughly Elo's.
    pub fn points(self) -> i32 {
        self.points as i32
    }

    /// The games that the rating rests on.
    pub const fn games(self) -> u32 {
        self.games
    }
}

/// The rating finds its level even where this is well off.
const fn points_per_step(variant: Variant) -> f64 {
    variant.game().tuning.points_per_step
}
