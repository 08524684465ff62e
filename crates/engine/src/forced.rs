//! Short forced wins, played out.

use ninefold_rules::{Game, Move, Position};
use ninefold_solver::{Budget, Solver};

/// A few moves ahead there is little to remember.
const TABLE_BYTES: usize = 256 << 10;

/// Whether the player who has just moved can force a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forced {
    /// They can. The moves to the end: the longest defence against the quickest win.
    Win(Vec<Move>),
    /// They cannot. The first reply that escapes, unless the game is over.
    Escape(Option<Move>),
}

/// Whether the player who has just moved wins with at most `moves` more of their own. The reply to
/// the last may end the game. Nothing can stop the search, so it is for a few moves only.
pub fn forced_win(after: &Position, moves: u8) -> Forced {
    let mut solver = Solver::new(TABLE_BYTES);
    if solver.loses_within(after, moves, Budget::UNLIMITED) != Ok(true) {
        let mut escapes =
            |reply| solver.wins_within(&after.after(reply), moves, Budget::UNLIMITED) == Ok(false);
        return Forced::Escape(after.legal_moves().find(|&reply| escapes(reply)));
    }
    let mut reached = *after;
    let line = std::iter::from_fn(|| {
        let next = solver.solve(&reached, Budget::UNLIMITED).ok()?.best?;
        reached.play_unchecked(next);
        Some(next)
    });
    Forced::Win(line.collect())
}
