//! How often each move has lately settled a question, wherever it was played.

use ninefold_rules::{Move, Player};

use crate::score::Score;

pub struct History {
    rates: [[i32; Move::COUNT]; 2],
    /// Whether the first player is the one trying to win, and so has the positive thresholds.
    first_attacks: bool,
}

impl History {
    /// The rate of a move that always succeeds. One that always fails has its negative.
    pub const FULL: i32 = 1 << 12;
    /// A rate averages over about 2 to this power of tries.
    const MEMORY_BITS: u32 = 4;

    pub const fn new() -> Self {
        Self { rates: [[0; Move::COUNT]; 2], first_attacks: true }
    }

    pub fn begin(&mut self, mover: Player, threshold: Score) {
        self.first_attacks = (mover == Player::First) == (threshold > 0);
    }

    #[inline]
    pub fn of(&self, threshold: Score, played: Move) -> i32 {
        self.rates[self.mover(threshold)][played.index() % Move::COUNT]
    }

    #[inline]
    pub fn record(&mut self, threshold: Score, played: Move, succeeded: bool) {
        let rate = &mut self.rates[self.mover(threshold)][played.index() % Move::COUNT];
        *rate += (if succeeded { Self::FULL } else { -Self::FULL } - *rate) >> Self::MEMORY_BITS;
    }

    #[inline]
    fn mover(&self, threshold: Score) -> usize {
        usize::from(self.first_attacks != (threshold > 0))
    }
}
