//! The 24 grid games. A node keeps the lines that can still be completed instead of the marks, so
//! positions that differ only in marks that no longer matter are one node.

use ninefold_rules::{Game, GridRules, Mark, Move, Position};

use super::lines::{self, Lines, SQUARES, and_above, compact, one_down, one_up, whole_columns};
use super::{Bits, Space};
use crate::intuition::Inputs;
use crate::score::{Bounds, Score};
use crate::table::Key;

pub struct SmallGrid {
    pub(super) rules: GridRules,
    pub(super) lines: Lines,
}

/// The prospects of one mark.
#[derive(Clone, Copy)]
pub struct Side {
    /// The lines still open to it, by how many squares they lack: one to four. Where reaching a
    /// completing square ends the game anyway, the lines through it are left out.
    pub lacking: [u32; 4],
    /// The empty squares on which it would complete a line.
    pub completing: u32,
    /// The sum over open lines of 2 to the power of minus the squares lacking, in sixteenths.
    pub potential: u32,
}

impl Side {
    #[inline]
    pub fn open_lines(&self) -> u32 {
        self.lacking.iter().fold(0, |all, lines| all | lines)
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
        let GridRules { gravity, misere, wild, .. } = self.rules;
        if gravity && (misere || wild) {
            // The game ends before anything is placed above these.
            let [own, other] = sides.map(|side| side.completing);
            let buried = and_above(if misere { own & other } else { own | other }) & empty;
            sides.iter_mut().for_each(|side| side.completing |= buried);
        }
        if misere || gravity && wild {
            sides.iter_mut().for_each(|side| side.close(self.lines.crossing.of(side.completing)));
        }
        for side in &mut sides {
            side.potential = side.lacking.iter().fold(0, |sum, lines| 2 * sum + lines.count_ones());
        }
        let safe = if misere {
            let safe = sides.map(|side| reachable & !side.completing);
            [safe[0], if wild { safe[1] } else { 0 }]
        } else if wild {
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

    /// In Wild, the empty squares that nobody will ever fill but to lose.
    #[inline]
    pub(super) fn unusable(&self, node: &Node) -> u32 {
        let fatal = node.sides[0].completing & node.sides[1].completing;
        if self.rules.misere { fatal } else { fatal | self.underneath(fatal) }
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

/// The moves that put each mark on its squares.
#[inline]
fn placements(squares: [u32; 2]) -> impl Iterator<Item = Move> {
    Bits(u64::from(squares[0]) | u64::from(squares[1]) << 32).map(|bit| {
        Move::on_square(lines::square(bit % 32), Some(Mark::BOTH[usize::from(bit / 32)]))
    })
}

impl Space<1> for SmallGrid {
    type Node = Node;

    const HISTORY_WEIGHT: i32 = 32;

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
            Side { lacking, completing: 0, potential: 0 }
        };
        let mover = grid.to_move();
        self.assemble([side(mover.mark()), side(mover.opponent().mark())], empty)
    }

    #[inline]
    fn bounds(&self, node: &Node, threshold: Score) -> Bounds {
        self.bounds_of(node, threshold)
    }

    /// A Wild move's X stands for the first of the node's sides, and its O for the second.
    #[inline]
    fn moves(&self, node: &Node) -> impl Iterator<Item = Move> + use<> {
        let [own, other] = &node.sides;
        let off_lines = !self.lines.squares_on.of(own.open_lines() | other.open_lines());
        // On a square off every open line it does not matter which mark is placed.
        let mut safe = [node.safe[0], node.safe[1] & !(node.safe[0] & off_lines)];
        if !self.rules.gravity {
            // Such squares are also all alike, so one stands for the rest.
            let alike = off_lines & if self.rules.wild { !0 } else { !other.completing };
            let idle = (safe[0] | safe[1]) & alike;
            safe = safe.map(|squares| squares & !(idle & idle.wrapping_sub(1)));
        }
        placements(safe)
    }

    #[inline]
    fn moves_like(&self, node: &Node, model: Move) -> impl Iterator<Item = Move> + use<> {
        let GridRules { gravity, misere, wild, .. } = self.rules;
        let has_slow_bounds = !gravity && (misere || wild);
        let square = u32::from(has_slow_bounds) << (lines::index(model.square()) % 32);
        placements(node.safe.map(|squares| squares & square))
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
    /// empty ones where it completes nothing. Squares that only pass a turn are merely counted.
    #[inline]
    fn key(&self, node: &Node) -> Key<1> {
        let GridRules { gravity, misere, wild, .. } = self.rules;
        let on_lines = node.sides.map(|side| self.lines.squares_on.of(side.open_lines()));
        let fatal = node.sides.map(|side| if misere || wild { side.completing } else { 0 });
        let contested = node.empty & (on_lines[0] | on_lines[1]);
        let idle = match (gravity, wild) {
            (false, _) => node.empty & !contested,
            (true, true) => node.empty & !whole_columns(contested),
            (true, false) => 0,
        };
        let counts = if wild {
            let unusable = idle & self.unusable(node);
            (idle & !unusable).count_ones() << 1 | u32::from(unusable != 0)
        } else {
            let kinds = [idle, idle & fatal[0], idle & fatal[1], idle & fatal[0] & fatal[1]];
            kinds.iter().fold(0, |counts, kind| counts << 5 | kind.count_ones())
        };
        let placed = node.empty & !idle;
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
    fn promise(&self, node: &Node, played: Move, threshold: Score) -> i32 {
        self.promise_of(node, played, threshold > 0)
    }

    #[inline]
    fn remaining(&self, node: &Node) -> u32 {
        node.empty.count_ones()
    }

    #[inline]
    fn inputs(&self, node: &Node) -> Inputs {
        let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
        let [own, other] = &node.sides;
        let mut inputs = Inputs::default();
        for (word, lacking) in inputs.iter_mut().zip(0..4) {
            *word = pair(own.lacking[lacking], other.lacking[lacking]);
        }
        let one_of = |squares: u32| 1 << squares.count_ones();
        let idle = node.empty & !self.lines.squares_on.of(own.open_lines() | other.open_lines());
        let [own_fatal, other_fatal] = [own.completing, other.completing];
        inputs[4..10].copy_from_slice(&[
            pair(own_fatal, other_fatal),
            pair(node.empty, one_of(node.empty) | 1 << 31),
            pair(node.safe[0], node.safe[1]),
            pair(one_of(own_fatal & !other_fatal), one_of(other_fatal & !own_fatal)),
            pair(one_of(node.empty & !self.unusable(node)), one_of(idle & !self.unusable(node))),
            pair(one_of(node.safe[0] | node.safe[1]), one_of(node.safe[0] & node.safe[1])),
        ]);
        inputs
    }
}
