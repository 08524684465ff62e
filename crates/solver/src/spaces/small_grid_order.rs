//! Which grid move to try first. Few replies and few open lines make for a small tree.

use ninefold_rules::{GridRules, Move};

use super::small_grid::{Node, SmallGrid};

#[inline]
fn count(set: u32) -> i32 {
    set.count_ones() as i32
}

#[inline]
fn count_both(one: u32, other: u32) -> i32 {
    (u64::from(one) << 32 | u64::from(other)).count_ones() as i32
}

impl SmallGrid {
    #[inline]
    pub(super) fn promise_of(&self, node: &Node, played: Move, attacks: bool) -> i32 {
        let GridRules { gravity, misere, wild, .. } = self.rules;
        let [opponent, mover] = &node.sides;
        let replies = count_both(node.safe[0], node.safe[1]);
        let (theirs, ours) = (opponent.potential as i32, mover.potential as i32);
        if !wild {
            return match (misere, attacks) {
                (true, _) => {
                    10 * (count(opponent.completing) - count(mover.completing)) + theirs - ours
                }
                (false, true) => 20 * ours - 9 * theirs - 8 * replies,
                (false, false) => 12 * ours - 12 * theirs - 8 * replies,
            };
        }
        let potential = theirs + ours;
        let open_lines = count_both(opponent.open_lines(), mover.open_lines());
        // Whether the opponent would be the one to run out of squares, as things stand.
        let last_square = match self.unusable(node) {
            0 => 0,
            unusable => 1 - 2 * (count(node.empty & !unusable) % 2),
        };
        if misere {
            return if attacks {
                -28 * replies - 7 * open_lines
            } else {
                300 * last_square - 44 * replies - 3 * potential - 8 * open_lines
            };
        }
        let threats = count(opponent.completing | mover.completing);
        let on_lines = self.lines.squares_on.of(opponent.open_lines() | mover.open_lines());
        let contested = count(node.empty & on_lines);
        let row = if gravity { i32::from(played.square().row) } else { 0 };
        if attacks {
            200 * last_square + 8 * threats + 3 * (potential - open_lines)
                - 20 * replies
                - 16 * contested
        } else {
            50 * last_square + 16 * threats
                - 44 * replies
                - 3 * potential
                - 8 * contested
                - 16 * row
                - 24 * (row % 2)
        }
    }
}
