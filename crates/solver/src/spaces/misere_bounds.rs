//! What counting squares proves of a Misère position in which each player has one mark.

use std::iter::once;

use super::pairing::Plan;
use super::small_grid::{Node, Side, SmallGrid};
use crate::score::{Bounds, Score, WIN, at_best, loss_in, win_in};

impl SmallGrid {
    /// A player loses on running out of safe squares, so compare how many each is sure of with how
    /// many the other can hope for.
    pub(super) fn misere_bounds(&self, node: &Node, remaining: u32, threshold: Score) -> Bounds {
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
        // Pairings are slow to find, so only those that answer the question are looked for.
        if lower < threshold && threshold <= upper {
            lower = lower.max(self.secured(node, 0, threshold));
        }
        if lower < threshold && threshold <= upper {
            upper = upper.min(-self.secured(node, 1, 1 - threshold));
        }
        Bounds { lower, upper }
    }

    /// A score of `wanted` or more that `side` is sure of, or else the worst one.
    #[inline]
    fn secured(&self, node: &Node, side: usize, wanted: Score) -> Score {
        let (own, other) = (&node.sides[side], &node.sides[1 - side]);
        let (remaining, leads) = (node.empty.count_ones(), u32::from(side == 0));
        let usable = node.empty & !own.completing;
        let plan = Plan {
            lines: own.open_lines(),
            shared: usable & !other.completing,
            reserved: usable & other.completing,
            ceded: (own.completing & !other.completing).count_ones(),
            even: 0,
        };
        let secures = |plan: &Plan| {
            let shared = plan.shared.count_ones();
            let share = (shared + leads) / 2;
            let sure = share + plan.reserved.count_ones() + plan.even;
            let their_most = shared - share + plan.ceded + plan.even;
            let score = match sure >= their_most + leads {
                true => at_best(2 * their_most + 1 + leads, remaining),
                false => -at_best(2 * sure + 2 - leads, remaining),
            };
            (score >= wanted).then_some(score)
        };
        // Lu: the square on the least weight of lines adds no more than the reply takes away.
        let weight = own.potential + 8 * own.completing.count_ones();
        if wanted <= 0 && weight < if (remaining + leads) % 2 == 0 { 8 } else { 16 } {
            return 0;
        }
        let short = if wanted > 0 { other.lacking[1] } else { 0 };
        let mut plans = once(plan).chain(plan.with_forks(&self.lines, short, node.empty));
        plans.find_map(|plan| plan.secure(&self.lines, &secures)).unwrap_or(-WIN)
    }
}
