use std::cmp::Ordering;
use std::fmt;

use crate::score::{self, Bounds, Score, WIN};

/// The result of perfect play for the player to move, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Verdict {
    /// The same result for the other player.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    /// The scores that it allows, in a game of at most `plies` more.
    pub(crate) const fn bounds(self, plies: u32) -> Bounds {
        match self {
            Self::Loss => Bounds { lower: -WIN, upper: score::loss_in(plies) },
            Self::Draw => Bounds::exactly(0),
            Self::Win => Bounds { lower: score::win_in(plies), upper: WIN },
        }
    }

    pub(crate) const fn of(score: Score) -> Self {
        match score {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// A verdict with its distance. A quicker win, or a slower loss, is the greater value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    pub verdict: Verdict,
    /// The plies left when the winner hurries and the loser delays; 0 for a draw.
    pub plies: u8,
}

impl Value {
    pub const DRAW: Self = Self { verdict: Verdict::Draw, plies: 0 };

    /// The N of "win in N" or "loss in N": how many more moves the winner makes.
    pub const fn winner_moves(self) -> u8 {
        match self.verdict {
            Verdict::Win => self.plies.div_ceil(2),
            Verdict::Draw | Verdict::Loss => self.plies / 2,
        }
    }

    /// The value of the move that led here, for the player who made it.
    #[must_use]
    pub const fn before_move(self) -> Self {
        Self::of(score::before_move(self.score()))
    }

    pub(crate) const fn of(score: Score) -> Self {
        let plies = if score == 0 { 0 } else { WIN - score.abs() };
        Self { verdict: Verdict::of(score), plies: plies as u8 }
    }

    const fn score(self) -> Score {
        (self.verdict as Score - Verdict::Draw as Score) * score::win_in(self.plies as u32)
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.score().cmp(&other.score())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
