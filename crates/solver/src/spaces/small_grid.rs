//! The 24 grid games. A node keeps the lines that can still be completed instead of the marks, so
//! positions that differ only in marks that no longer matter are one node.

use ninefold_rules::{Game, GridRules, Mark, Move, Position};

use super::lines::{self, Lines, SQUARES, and_above, compact, one_down, one_up};
use super::{Bits, Space, knob};
use crate::score::{Bounds, Score};
use crate::table::Key;

pub struct SmallGrid {
    pub(super) rules: GridRules,
    pub(super) lines: Lines,
}

/// The prospects of one mark.
#[derive(Clone, Copy)]
pub struct Side {
    /// The lines still open to it, by how many squares they lack: one to four. In Misère, lines
    /// through a completing square are left out, since nobody plays there but to lose.
    pub lacking: [u32; 4],
    /// The empty squares on which it would complete a line.
    pub completing: u32,
}

impl Side {
    #[inline]
    pub fn open_lines(&self) -> u32 {
        self.lacking.iter().fold(0, |all, lines| all | lines)
    }

    /// The sum over open lines of 2 to the power of minus the squares lacking, in sixteenths.
    #[inline]
    pub fn potential(&self) -> u32 {
        self.lacking.iter().fold(0, |sum, lines| 2 * sum + lines.count_ones())
    }

    #[inline]
    fn close(&mut self, lines: u32) {
        self.lacking = self.lacking.map(|open| open & !lines);
    }
}

#[derive(Clone, Copy)]
pub struct Node {
    /// The mover's mark and the opponent's; in Wild, either way round.
    pub sides: [Side; 2],
    pub empty: u32,
    /// Where each mark can go without losing on the spot or to the next move.
    pub safe: [u32; 2],
}

impl SmallGrid {
    pub fn new(rules: GridRules) -> Self {
        Self { rules, lines: Lines::new(rules) }
    }

    #[inline]
    pub(super) fn reachable(&self, empty: u32) -> u32 {
        if self.rules.gravity { empty & !one_up(empty) } else { empty }
    }

    #[inline]
    fn assemble(&self, mut sides: [Side; 2], empty: u32) -> Node {
        for side in &mut sides {
            side.completing = (side.completing | self.lines.squares_on.of(side.lacking[0])) & empty;
        }
        let reachable = self.reachable(empty);
        let safe = if self.rules.misere {
            if self.rules.gravity {
                let buried = and_above(sides[0].completing & sides[1].completing) & empty;
                sides.iter_mut().for_each(|side| side.completing |= buried);
            }
            sides.iter_mut().for_each(|side| side.close(self.lines.crossing.of(side.completing)));
            let safe = sides.map(|side| reachable & !side.completing);
            [safe[0], if self.rules.wild { safe[1] } else { 0 }]
        } else if self.rules.wild {
            let underneath = self.underneath(sides[0].completing | sides[1].completing);
            sides.map(|side| reachable & !underneath & !self.offering(&side, empty))
        } else {
            let blocks = reachable & sides[1].completing;
            let candidates = match blocks {
                0 => reachable,
                _ if blocks.is_power_of_two() => blocks,
                _ => 0,
            };
            [candidates & !self.underneath(sides[1].completing), 0]
        };
        Node { sides, empty, safe }
    }

    /// The squares whose filling would bring one of `squares` into reach.
    #[inline]
    fn underneath(&self, squares: u32) -> u32 {
        if self.rules.gravity { one_down(squares) } else { 0 }
    }

    /// The squares on which a mark would leave a line that the next move can complete.
    #[inline]
    fn offering(&self, side: &Side, empty: u32) -> u32 {
        if !self.rules.gravity {
            return self.lines.squares_on.of(side.lacking[1]);
        }
        let reachable = self.reachable(empty);
        Bits(side.lacking[1].into()).fold(0, |offering, line| {
            let gaps = self.lines.all[usize::from(line)] & empty;
            let is_offer = gaps & !reachable & !one_up(gaps) == 0;
            offering | if is_offer { gaps } else { 0 }
        })
    }
}

impl Space<1> for SmallGrid {
    type Node = Node;

    fn node(&self, position: &Position) -> Node {
        let Position::Grid(grid) = position else { unreachable!("a prover keeps to its variant") };
        let empty = compact(grid.squares() & !grid.occupied());
        let side = |mark| {
            let (own, mut lacking) = (compact(grid.marks(mark)), [0; 4]);
            for (number, line) in self.lines.all.iter().enumerate() {
                if line & !(own | empty) == 0 {
                    lacking[(line & empty).count_ones() as usize - 1] |= 1 << number;
                }
            }
            Side { lacking, completing: 0 }
        };
        let mover = grid.to_move();
        self.assemble([side(mover.mark()), side(mover.opponent().mark())], empty)
    }

    #[inline]
    fn bounds(&self, node: &Node, _: Score) -> Bounds {
        self.bounds_of(node)
    }

    /// A Wild move's X stands for the first of the node's sides, and its O for the second.
    #[inline]
    fn moves(&self, node: &Node) -> impl Iterator<Item = Move> + use<> {
        let mut safe = node.safe;
        if !self.rules.gravity {
            // Squares on no open line are all alike, so one stands for the rest.
            let [own, other] = &node.sides;
            let on_lines = self.lines.squares_on.of(own.open_lines() | other.open_lines());
            let alike = !on_lines & if self.rules.wild { !0 } else { !other.completing };
            let idle = (safe[0] | safe[1]) & alike;
            safe = safe.map(|squares| squares & !(idle & idle.wrapping_sub(1)));
            safe[1] &= !(safe[0] & idle);
        }
        Bits(u64::from(safe[0]) | u64::from(safe[1]) << 32).map(|bit| {
            Move::on_square(lines::square(bit % 32), Some(Mark::BOTH[usize::from(bit / 32)]))
        })
    }

    #[inline]
    fn after(&self, node: &Node, played: Move) -> Node {
        let square = lines::index(played.square()) % 32;
        let through = self.lines.through[usize::from(square)];
        let chosen = played.chosen_mark().index();
        let (mut placed, mut blocked) = (node.sides[chosen], node.sides[1 - chosen]);
        let [_, two, three, four] = placed.lacking.map(|lines| lines & through);
        placed.close(through);
        for (lines, advanced) in placed.lacking.iter_mut().zip([two, three, four]) {
            *lines |= advanced;
        }
        blocked.close(through);
        self.assemble([blocked, placed], node.empty & !(1 << square))
    }

    /// Three sets of squares: the empty ones, and for each mark those of its open lines with the
    /// empty ones where it completes nothing. Without gravity, squares on no line are only counted.
    #[inline]
    fn key(&self, node: &Node) -> Key<1> {
        let on_lines = node.sides.map(|side| self.lines.squares_on.of(side.open_lines()));
        let fatal = node.sides.map(|side| if self.rules.misere { side.completing } else { 0 });
        let (mut placed, mut counts) = (node.empty, 0);
        if !self.rules.gravity {
            let idle = node.empty & !(on_lines[0] | on_lines[1]);
            placed &= !idle;
            counts = idle.count_ones() | (idle & fatal[0] & fatal[1]).count_ones() << 5;
            if self.rules.misere && !self.rules.wild {
                counts |=
                    (idle & fatal[0]).count_ones() << 10 | (idle & fatal[1]).count_ones() << 15;
            }
        }
        let [own, other] =
            [0, 1].map(|side| self.lines.images(on_lines[side] | placed & !fatal[side]));
        let empty = self.lines.images(placed);
        let image = |symmetry: usize| {
            let (own, other) = (u64::from(own[symmetry]), u64::from(other[symmetry]));
            let (own, other) =
                if self.rules.wild { (own.min(other), own.max(other)) } else { (own, other) };
            u128::from(own << SQUARES | other) << 64 | u128::from(empty[symmetry])
        };
        let symmetries = if self.rules.gravity { 2 } else { 8 };
        let least = (1..symmetries).map(image).fold(image(0), u128::min);
        Key::new(u64::from(counts) << SQUARES | least as u64, [(least >> 64) as u64])
    }

    #[inline]
    fn promise(&self, node: &Node, _: Move, threshold: Score) -> i32 {
        let count = |set: u32| set.count_ones() as i32;
        let [opponent, mover] = &node.sides;
        let replies = count(node.safe[0]) + count(node.safe[1]);
        let [theirs, ours] = node.sides.map(|side| side.potential() as i32);
        let attacks = threshold > 0;
        if self.rules.wild {
            -knob(10, 4) * replies
                - if attacks { knob(11, 1) } else { knob(12, 2) } * (theirs + ours)
        } else if self.rules.misere {
            knob(13, 16) * count(opponent.completing) - knob(14, 16) * count(mover.completing)
                + knob(15, 2) * theirs
                - knob(16, 2) * ours
        } else {
            knob(17, 2) * ours
                - if attacks { knob(18, 2) } else { knob(19, 4) } * theirs
                - knob(20, 1) * replies
        }
    }
}
