//! A value as one number, for the player to move: 0 is a draw, and a win is worth less the further
//! off it is. Distances count from the position itself, so equivalent positions share an entry
//! however many moves led to them.

pub type Score = i32;

/// A game already won. It exceeds the length of every game.
pub const WIN: Score = 100;

#[inline]
pub const fn win_in(plies: u32) -> Score {
    WIN - plies as Score
}

#[inline]
pub const fn loss_in(plies: u32) -> Score {
    -win_in(plies)
}

/// The best score for a player who needs at least `plies` to win, with `remaining` left to play.
#[inline]
pub const fn at_best(plies: u32, remaining: u32) -> Score {
    if plies <= remaining { win_in(plies) } else { 0 }
}

/// A child's score as its parent sees it.
#[inline]
pub const fn before_move(score: Score) -> Score {
    score.signum() - score
}

/// The score that a child must reach to keep its parent below `threshold`.
#[inline]
pub const fn refuting(threshold: Score) -> Score {
    if threshold > 0 { -threshold } else { 2 - threshold }
}

/// What is proven of a score. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: Score,
    pub upper: Score,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { lower: -WIN, upper: WIN };

    #[inline]
    pub const fn exactly(score: Score) -> Self {
        Self { lower: score, upper: score }
    }

    #[inline]
    pub const fn is_exact(self) -> bool {
        self.lower >= self.upper
    }

    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// What a search that returned `score` for `threshold` has shown.
    #[inline]
    pub const fn from_search(score: Score, threshold: Score) -> Self {
        if score >= threshold {
            Self { lower: score, upper: WIN }
        } else {
            Self { lower: -WIN, upper: score }
        }
    }

    #[inline]
    pub const fn before_move(self) -> Self {
        Self { lower: before_move(self.upper), upper: before_move(self.lower) }
    }
}
