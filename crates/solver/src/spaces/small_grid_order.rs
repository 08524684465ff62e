//! Which grid move to try first. Few replies and few open lines make for a small tree. The weights
//! were tuned for the fewest nodes on random 5×5 positions.

use ninefold_rules::{GridRules, Move};

use super::small_grid::{Node, Side, SmallGrid};

#[inline]
fn count(set: u32) -> i32 {
    set.count_ones() as i32
}

#[inline]
fn count_both(one: u32, other: u32) -> i32 {
    (u64::from(one) << 32 | u64::from(other)).count_ones() as i32
}

#[inline]
fn replies(node: &Node) -> i32 {
    count_both(node.safe[0], node.safe[1])
}

/// Sums features, each given with its weight in defence and in attack.
#[inline]
fn weigh<const COUNT: usize>(attacks: bool, features: [(i32, i32, i32); COUNT]) -> i32 {
    features
        .iter()
        .map(|&(size, defence, attack)| size * if attacks { attack } else { defence })
        .sum()
}

/// 1 if the opponent would be the one to run out of squares beside `unusable`, and -1 for the mover.
#[inline]
fn last_square(node: &Node, unusable: u32) -> i32 {
    if unusable == 0 { 0 } else { 1 - 2 * (count(node.empty & !unusable) % 2) }
}

impl SmallGrid {
    #[inline]
    pub(super) fn promise_of(&self, node: &Node, played: Move, attacks: bool) -> i32 {
        let GridRules { gravity, misere, wild, .. } = self.rules;
        match (gravity, misere, wild) {
            (_, false, false) => plain_promise(node, attacks),
            (false, true, false) => self.misere_promise(node, attacks),
            (false, false, true) => self.wild_promise(node, attacks),
            (false, true, true) => self.misere_wild_promise(node, attacks),
            (true, true, false) => gravity_misere_promise(node),
            (true, false, true) => self.gravity_wild_promise(node, played, attacks),
            (true, true, true) => self.gravity_misere_wild_promise(node, attacks),
        }
    }

    /// How many of the empty squares lie on any of `lines`.
    #[inline]
    fn gaps_in(&self, node: &Node, lines: u32) -> i32 {
        count(node.empty & self.lines.squares_on.of(lines))
    }

    #[inline]
    fn misere_promise(&self, node: &Node, attacks: bool) -> i32 {
        let [opponent, mover] = &node.sides;
        weigh(
            attacks,
            [
                (count(opponent.completing & !mover.completing), 673, 1321),
                (count(mover.completing & !opponent.completing), -8, -617),
                (count(opponent.lacking[1]), 6, 167),
                (count(opponent.lacking[2]), 38, 95),
                (count(mover.lacking[1]), -74, -33),
                (count(mover.lacking[3]), 73, 103),
                (self.gaps_in(node, mover.open_lines()), 895, 13),
                (self.gaps_in(node, opponent.lacking[1]), 111, 86),
                (self.gaps_in(node, mover.lacking[1]), -57, -49),
            ],
        )
    }

    #[inline]
    fn wild_promise(&self, node: &Node, attacks: bool) -> i32 {
        let [one, other] = self.possible_deadlock(node).lines.map(count);
        weigh(attacks, [(one * other, -22, 2), (last_square(node, self.deadlock(node)), 283, 503)])
    }

    #[inline]
    fn misere_wild_promise(&self, node: &Node, attacks: bool) -> i32 {
        let [opponent, mover] = &node.sides;
        let [theirs, ours] = node.sides.map(|side| side.open_lines());
        let weight = |side: &Side| side.potential as i32 + 8 * count(side.completing);
        let [.., endangered] = self.endangered(node);
        weigh(
            attacks,
            [
                (count(endangered), -34, -14),
                (last_square(node, self.unusable(node)), -21, 160),
                (replies(node), -18, -157),
                (count_both(opponent.lacking[2], mover.lacking[2]), -5, -16),
                (count(theirs).min(count(ours)), -28, -24),
                (weight(opponent).min(weight(mover)), -23, 0),
                (self.gaps_in(node, theirs | ours), -58, -114),
            ],
        )
    }

    #[inline]
    fn gravity_wild_promise(&self, node: &Node, played: Move, attacks: bool) -> i32 {
        let [opponent, mover] = &node.sides;
        let [theirs, ours] = node.sides.map(|side| side.open_lines());
        let row = i32::from(played.square().row);
        weigh(
            attacks,
            [
                (last_square(node, self.unusable(node)), 50, 200),
                (count(opponent.completing | mover.completing), 16, 8),
                (replies(node), -44, -20),
                ((opponent.potential + mover.potential) as i32, -3, 3),
                (count_both(theirs, ours), 0, -3),
                (self.gaps_in(node, theirs | ours), -8, -16),
                (row, -16, 0),
                (row % 2, -24, 0),
            ],
        )
    }

    #[inline]
    fn gravity_misere_wild_promise(&self, node: &Node, attacks: bool) -> i32 {
        let [opponent, mover] = &node.sides;
        weigh(
            attacks,
            [
                (last_square(node, self.unusable(node)), 300, 0),
                (replies(node), -44, -28),
                ((opponent.potential + mover.potential) as i32, -3, 0),
                (count_both(opponent.open_lines(), mover.open_lines()), -8, -7),
            ],
        )
    }
}

#[inline]
fn plain_promise(node: &Node, attacks: bool) -> i32 {
    let [theirs, ours] = node.sides.map(|side| side.potential as i32);
    weigh(attacks, [(ours, 12, 20), (theirs, -12, -9), (replies(node), -8, -8)])
}

#[inline]
fn gravity_misere_promise(node: &Node) -> i32 {
    let [theirs, ours] = node.sides.map(|side| 10 * count(side.completing) + side.potential as i32);
    theirs - ours
}
