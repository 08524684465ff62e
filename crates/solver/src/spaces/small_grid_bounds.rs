//! What counting lines and squares proves of a grid position.

use super::small_grid::{Node, Side, SmallGrid};
use crate::score::{Bounds, at_best, loss_in, win_in};

impl SmallGrid {
    #[inline]
    pub(super) fn bounds_of(&self, node: &Node) -> Bounds {
        let [own, other] = &node.sides;
        let winning = own.completing | if self.rules.wild { other.completing } else { 0 };
        let remaining = node.empty.count_ones();
        if remaining == 0 {
            Bounds::exactly(0)
        } else if !self.rules.misere && winning & self.reachable(node.empty) != 0 {
            Bounds::exactly(win_in(1))
        } else if node.safe == [0, 0] {
            Bounds::exactly(loss_in(if self.rules.misere { 1 } else { 2 }))
        } else {
            match (self.rules.misere, self.rules.wild) {
                (false, false) => self.plain_bounds(node, remaining),
                (_, true) => self.wild_bounds(node, remaining),
                (true, false) => self.misere_bounds(node, remaining),
            }
        }
    }

    fn plain_bounds(&self, node: &Node, remaining: u32) -> Bounds {
        let [own, other] = &node.sides;
        let mut upper = at_best((2 * fewest_lacking(own) - 1).max(3), remaining);
        let mut lower = -at_best((2 * fewest_lacking(other)).max(4), remaining);
        if !self.rules.gravity {
            // Erdős and Selfridge: below one, or a half for the mover, every line can be blocked.
            if own.potential < 8 {
                upper = 0;
            }
            if other.potential < 16 {
                lower = 0;
            }
        }
        Bounds { lower, upper }
    }

    fn wild_bounds(&self, node: &Node, remaining: u32) -> Bounds {
        let [own, other] = &node.sides;
        if own.open_lines() | other.open_lines() == 0 {
            // The players take turns at the usable squares until those run out.
            let unusable = self.unusable(node).count_ones();
            let turns = remaining - unusable;
            let winner_score = at_best(turns + if self.rules.misere { 1 } else { 2 }, remaining);
            return Bounds::exactly(if turns % 2 == 1 { winner_score } else { -winner_score });
        }
        let (win, loss) = if self.rules.misere {
            (2, 3)
        } else if own.completing | other.completing != 0 {
            (3, 4)
        } else {
            let plies = fewest_lacking(own).min(fewest_lacking(other)).max(3);
            (plies | 1, plies.next_multiple_of(2))
        };
        Bounds { lower: -at_best(loss, remaining), upper: at_best(win, remaining) }
    }

    /// A player loses on running out of safe squares, so compare how many each is sure of with how
    /// many the other can hope for.
    fn misere_bounds(&self, node: &Node, remaining: u32) -> Bounds {
        let usable = node.sides.map(|side| node.empty & !side.completing);
        let (mut lower, mut upper) = (-at_best(3, remaining), at_best(2, remaining));
        if self.rules.gravity {
            let is_immune = |side: &Side| side.open_lines() | side.completing == 0;
            lower = if is_immune(&node.sides[0]) { 0 } else { lower };
            upper = if is_immune(&node.sides[1]) { 0 } else { upper };
            return Bounds { lower, upper };
        }
        let [own_sure, other_sure] = [0, 1].map(|side| {
            let free = usable[side] & !self.lines.squares_on.of(node.sides[side].open_lines());
            let contested = (free & usable[1 - side]).count_ones();
            free.count_ones() - (contested + side as u32) / 2
        });
        let [own_most, other_most] = usable.map(u32::count_ones);
        lower = lower.max(-at_best(2 * own_sure + 1, remaining));
        upper = upper.min(at_best(2 * other_sure + 2, remaining));
        if own_sure > other_most && 2 * other_most + 2 <= remaining {
            lower = win_in(2 * other_most + 2);
        } else if other_sure >= own_most && 2 * own_most < remaining {
            upper = loss_in(2 * own_most + 1);
        }
        Bounds { lower, upper }
    }
}

/// More than any game has left if no line is open.
#[inline]
fn fewest_lacking(side: &Side) -> u32 {
    side.lacking.iter().position(|&lines| lines != 0).map_or(32, |level| level as u32 + 1)
}
