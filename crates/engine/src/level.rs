//! What each place on the dial does.
//!
//! Below Expert, work sets the strength, so a level plays alike on every device. The work grows by
//! the same factor from each step to the next, and a smaller search misses the deeper things first.

use std::time::Duration;

use ninefold_rules::Variant;

use crate::{Limits, Opponent, Strength};

/// Only a slow device gets this far before the work is done.
const TIME_CAP: Duration = Duration::from_secs(1);
/// Expert solves 3×3 and 4×4 in a fraction of a second. It may take this long on a slow device,
/// whatever its thinking time, rather than err there.
const SMALL_BOARD_TIME: Duration = Duration::from_secs(10);
const EASY_RANDOM_MOVES: f32 = 0.75;
/// Where on the dial random moves have faded out.
const LAST_RANDOM_STEP: u8 = 14;

/// Iterations at some places on the dial.
const PLAYOUTS: [(u8, f64); 4] = [(0, 12.0), (35, 600.0), (70, 50_000.0), (100, 200_000.0)];
/// The net takes over just above Hard, with as few iterations as give it Hard's strength.
const NET_ITERATIONS: [(u8, f64); 3] = [(70, 60.0), (85, 2_500.0), (100, 400_000.0)];
/// The solver's positions. Hard's are enough for any 3×3 game.
const SOLVER_POSITIONS: [(u8, f64); 3] = [(35, 20.0), (70, 20_000.0), (100, 2_000_000.0)];

/// What judges the leaves of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Playouts,
    /// For Ultimate only.
    Net,
}

impl Method {
    /// The one that measures stronger at equal time.
    pub(crate) const fn strongest(variant: Variant) -> Self {
        match variant {
            Variant::Ultimate(_) => Self::Net,
            _ => Self::Playouts,
        }
    }
}

impl Strength {
    pub(crate) fn method(self, variant: Variant) -> Method {
        // The net's steps on the dial are measured for the standard rules alone.
        if self == Self::EXPERT || self > Self::HARD && variant == Variant::ULTIMATE {
            Method::strongest(variant)
        } else {
            Method::Playouts
        }
    }

    pub(crate) fn random_move_chance(self) -> f32 {
        let left = LAST_RANDOM_STEP.saturating_sub(self.get());
        EASY_RANDOM_MOVES * f32::from(left) / f32::from(LAST_RANDOM_STEP)
    }

    /// `None` for Expert, whose solver shares the search's limits.
    pub(crate) fn solver_positions(self) -> Option<u64> {
        (self < Self::EXPERT).then(|| self.work(&SOLVER_POSITIONS))
    }

    /// Geometric between the `stops`, and nothing below the first.
    fn work(self, stops: &[(u8, f64)]) -> u64 {
        let span = stops.windows(2).rfind(|span| span[0].0 <= self.get());
        let Some(&[(from, least), (to, most)]) = span else { return 0 };
        let along = f64::from(self.get() - from) / f64::from(to - from);
        (least * (most / least).powf(along)).round() as u64
    }
}

impl Opponent {
    /// This opponent's own budget for a move.
    pub fn limits(&self, variant: Variant) -> Limits {
        let stops = match self.strength.method(variant) {
            _ if self.strength == Strength::EXPERT => {
                let is_small = variant.game().tuning.is_small;
                let least = if is_small { SMALL_BOARD_TIME } else { Duration::ZERO };
                return Limits::time(self.think_time.max(least)).on_threads(self.threads);
            }
            Method::Playouts => &PLAYOUTS[..],
            Method::Net => &NET_ITERATIONS,
        };
        Limits { time: Some(TIME_CAP), ..Limits::nodes(self.strength.work(stops)) }
    }
}
