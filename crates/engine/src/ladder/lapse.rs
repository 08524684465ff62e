//! A move as a beginner makes it in a hurry: with a plan, and without a look at the reply.

use fastrand::Rng;
use ninefold_rules::{Game, Move, MoveSet, Position};

use super::Habit;
use super::lines::{Line, lines_of};

/// Follows the habit, and after that builds its own lines. It sees neither the opponent's threats
/// nor where it sends them, and on a grid it misses its own diagonals. `None` once the game is over.
pub(super) fn hasty_move(
    position: &Position,
    favourites: MoveSet,
    random: &mut Rng,
) -> Option<Move> {
    let straight: Vec<Line> = match position {
        Position::Grid(game) => lines_of(game).filter(|line| !line.is_diagonal).collect(),
        Position::Ultimate(_) => Vec::new(),
    };
    let boards_to_take = Habit::Grab.favourites(position);
    let appeal = |legal: Move| {
        let (ends_well, builds) = match position {
            Position::Ultimate(_) => (0, u32::from(boards_to_take.contains(legal))),
            Position::Grid(game) => {
                let (rules, mark) = (game.rules(), game.mark_of(legal));
                let through = straight.iter().filter(|line| line.holds(legal.square()));
                let held = through.filter_map(|line| line.held_by(game, mark)).max().unwrap_or(0);
                let completes = i8::from(held + 1 == rules.line_length().into());
                // Where lines are a danger, even a beginner does not set out to build them.
                let builds = if rules.misere || rules.wild { 0 } else { held };
                (if rules.misere { -completes } else { completes }, builds)
            }
        };
        (ends_well, favourites.contains(legal), builds)
    };
    position.legal_moves().max_by_key(|&legal| (appeal(legal), random.u32(..)))
}
