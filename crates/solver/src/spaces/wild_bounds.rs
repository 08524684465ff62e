//! What the crossings of X lines with O lines prove of a Wild position. A player only loses when
//! every empty square is bad for both marks, and such a square lies on a line of each.

use std::array::from_fn;

use ninefold_rules::GridRules;

use super::small_grid::{Node, Side, SmallGrid};
use super::small_grid_bounds::fewest_lacking;
use crate::score::{Bounds, at_best};

/// Squares that each lie on a line of either mark, and lines that each hold two or more of them.
pub struct Tangle {
    pub squares: u32,
    pub lines: [u32; 2],
}

impl SmallGrid {
    #[inline]
    pub(super) fn wild_bounds(&self, node: &Node, remaining: u32) -> Bounds {
        let [own, other] = &node.sides;
        if own.open_lines() | other.open_lines() == 0 {
            return self.taking_turns(remaining, self.unusable(node));
        }
        match self.rules {
            GridRules { gravity: true, .. } => self.earliest_ends(node, remaining),
            GridRules { misere: true, .. } => self.fatal_bounds(node, remaining),
            _ => self.deadlock_bounds(node, remaining),
        }
    }

    /// The players take turns at all squares but the `unusable` ones, until those alone are left.
    #[inline]
    fn taking_turns(&self, remaining: u32, unusable: u32) -> Bounds {
        let turns = remaining - unusable.count_ones();
        let winner_score = at_best(turns + if self.rules.misere { 1 } else { 2 }, remaining);
        Bounds::exactly(if turns % 2 == 1 { winner_score } else { -winner_score })
    }

    #[inline]
    fn earliest_ends(&self, node: &Node, remaining: u32) -> Bounds {
        let [own, other] = &node.sides;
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

    /// The squares on a line of each set. Lines that meet in one direction share their marks too,
    /// so those do not count.
    #[inline]
    fn crossings(&self, lines: [u32; 2]) -> u32 {
        let [one, other] = lines.map(|lines| self.lines.squares_by_direction(lines));
        let across =
            |way: usize| other[(way + 1) % 4] | other[(way + 2) % 4] | other[(way + 3) % 4];
        (0..4).fold(0, |squares, way| squares | one[way] & across(way))
    }

    /// The largest tangle of `lines`.
    #[inline]
    fn tangle(&self, node: &Node, mut lines: [u32; 2]) -> Tangle {
        loop {
            let squares = node.empty & self.crossings(lines);
            let held = self.lines.crossing_twice(squares);
            if (lines[0] | lines[1]) & !held == 0 {
                return Tangle { squares, lines };
            }
            lines = lines.map(|lines| lines & held);
        }
    }

    /// The squares on which either mark offers a line, and always will.
    #[inline]
    pub(super) fn deadlock(&self, node: &Node) -> u32 {
        if (node.empty & !node.safe[0] & !node.safe[1]).count_ones() < 4 {
            return 0;
        }
        self.tangle(node, node.sides.map(|side| side.lacking[1])).squares
    }

    /// Every later deadlock is a part of this.
    #[inline]
    pub(super) fn possible_deadlock(&self, node: &Node) -> Tangle {
        self.tangle(node, node.sides.map(|side| side.open_lines()))
    }

    /// Wild is lost by the player who is left with only a deadlock.
    #[inline]
    fn deadlock_bounds(&self, node: &Node, remaining: u32) -> Bounds {
        let Tangle { squares, lines } = self.possible_deadlock(node);
        if squares != 0 && squares == self.deadlock(node) {
            return self.taking_turns(remaining, squares);
        }
        let largest =
            squares.count_ones().min(2 * lines[0].count_ones().min(lines[1].count_ones()));
        let secured = |waits: u32| {
            // Fewer than four squares cannot be paired off in two ways.
            let smallest = 4 + (remaining + waits) % 2;
            if largest < smallest { 0 } else { -at_best(remaining - largest + 2, remaining) }
        };
        Bounds { lower: secured(0), upper: -secured(1) }
    }

    /// In Misère, the squares that one more mark could make fatal to both marks, those that up to
    /// two could, and so on to six.
    #[inline]
    pub(super) fn endangered(&self, node: &Node) -> [u32; 6] {
        let [own, other] = &node.sides;
        let completing_after = |side: &Side| -> [u32; 4] {
            let mut squares = side.completing;
            from_fn(|marks| {
                squares |= self.lines.squares_on.of(side.lacking[marks]);
                squares
            })
        };
        let (owns, others) = (completing_after(own), completing_after(other));
        let crossings = self.crossings([own.open_lines(), other.open_lines()]);
        let candidates = node.empty & crossings | own.completing ^ other.completing;
        from_fn(|level| {
            let marks = level + 1;
            let splits = marks.saturating_sub(3)..=marks.min(3);
            candidates & splits.fold(0, |squares, part| squares | owns[part] & others[marks - part])
        })
    }

    /// Misère Wild is drawn if no square ends up fatal, and otherwise their count says who must
    /// play one. A player can fill the endangered squares, the most urgent first.
    #[inline]
    fn fatal_bounds(&self, node: &Node, remaining: u32) -> Bounds {
        let endangered = self.endangered(node).map(u32::count_ones);
        let fatal = self.unusable(node).count_ones();
        let turns = remaining - fatal;
        let secured = |waits: u32| {
            let fills_before = |marks: u32| (marks + 1 - waits) / 2;
            let too_late = |(marks, &count): (u32, &u32)| count.saturating_sub(fills_before(marks));
            let missed = (1..).zip(&endangered).map(too_late).max().unwrap_or(0);
            let has_last_turn = (turns + waits) % 2 == 1;
            match (missed, fatal, has_last_turn) {
                (0, 1.., true) => at_best(turns + 1, remaining),
                (0, 0, _) | (1, 0, false) => 0,
                _ => -at_best(turns - missed + 1, remaining),
            }
        };
        Bounds { lower: secured(0), upper: -secured(1) }
    }
}
