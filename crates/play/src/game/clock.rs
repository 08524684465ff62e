use std::ops::RangeInclusive;
use std::time::Duration;

use ninefold_rules::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::ActionError;

/// The computer spreads its time as if it always had this many moves to go.
const MOVES_AHEAD: u64 = 16;

/// One side's time for the game, and what each move adds, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TimeControl {
    pub seconds: u32,
    pub increment: u32,
}

impl TimeControl {
    pub const SECONDS: RangeInclusive<u32> = 10..=3 * 3600;
    pub const LARGEST_INCREMENT: u32 = 120;

    pub(crate) fn check(self) -> Result<(), ActionError> {
        if Self::SECONDS.contains(&self.seconds) && self.increment <= Self::LARGEST_INCREMENT {
            return Ok(());
        }
        let ((least, most), increment) = (Self::SECONDS.into_inner(), Self::LARGEST_INCREMENT);
        Err(ActionError::bad_request(format!(
            "a clock has from {least} to {most} seconds, and adds at most {increment} a move"
        )))
    }
}

/// Both sides' time, the first player's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub controls: [TimeControl; 2],
    /// In milliseconds.
    pub left: [u64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ClockView {
    pub controls: [TimeControl; 2],
    /// In milliseconds, as the view was made.
    pub left: [u64; 2],
    pub running: Option<Player>,
}

impl Clock {
    pub fn new(controls: [TimeControl; 2]) -> Self {
        Self { controls, left: controls.map(|control| u64::from(control.seconds) * 1000) }
    }

    /// Returns what the side has left.
    pub(crate) fn spend(&mut self, side: Player, milliseconds: u64) -> u64 {
        let left = &mut self.left[side.index()];
        *left = left.saturating_sub(milliseconds);
        *left
    }

    pub(crate) fn add_increment(&mut self, side: Player) {
        self.left[side.index()] = self.left[side.index()].saturating_add(self.increment(side));
    }

    /// What the computer may take for one move, and still never run out.
    pub(crate) fn time_for_move(&self, side: Player) -> Duration {
        let left = self.left[side.index()];
        Duration::from_millis((left / MOVES_AHEAD + self.increment(side) * 3 / 4).min(left / 3))
    }

    fn increment(&self, side: Player) -> u64 {
        u64::from(self.controls[side.index()].increment) * 1000
    }
}
