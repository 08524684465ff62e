use std::fmt::Debug;
use std::hash::Hash;

use crate::{IllegalMove, Move, MoveSet, Outcome, Player};

/// What search needs to know of a game.
pub trait Game: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// Whose turn it is. The turn passes on the game's last move too.
    fn to_move(&self) -> Player;

    /// `None` while the game goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// Empty exactly when the game is over.
    fn legal_moves(&self) -> MoveSet;

    /// Plays a move from [`legal_moves`](Self::legal_moves). Any other leaves a meaningless position.
    fn play_unchecked(&mut self, legal: Move);

    /// Says why a move may not be played.
    fn check(&self, candidate: Move) -> Result<(), IllegalMove>;

    /// Plays a move, or refuses it and leaves the position as it was.
    fn play(&mut self, candidate: Move) -> Result<(), IllegalMove> {
        self.check(candidate)?;
        self.play_unchecked(candidate);
        Ok(())
    }

    /// The position after a legal move.
    #[inline(always)]
    #[must_use]
    fn after(&self, legal: Move) -> Self {
        let mut next = *self;
        next.play_unchecked(legal);
        next
    }

    /// The number of sequences of exactly `depth` legal moves.
    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            _ => self.legal_moves().map(|legal| self.after(legal).perft(depth - 1)).sum(),
        }
    }
}
