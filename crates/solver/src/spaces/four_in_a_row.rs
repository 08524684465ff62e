//! Four in a Row, on the bitboards of [`Grid`].

use ninefold_rules::{Game, Grid, GridRules, Move, Position, Square};

use super::{Bits, Space, follow_up};
use crate::intuition::Inputs;
use crate::score::{Bounds, Score, at_best, win_in};
use crate::table::Key;

pub const BOTTOM: u64 = Grid::BOTTOM_ROW;
pub const BOARD: u64 = Grid::new(GridRules::FOUR_IN_A_ROW).squares();
/// Rows 1, 3 and 5, which fall to the first player when the board fills column by column.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;
/// With fewer empty squares than this, a search hardly ever meets a mirror image.
const MIRRORED_FROM: u32 = 30;

pub struct FourInARow;

#[derive(Clone, Copy)]
pub struct Node {
    pub own: u64,
    pub other: u64,
    /// The empty squares, reachable or not, that would complete a line.
    pub own_threats: u64,
    pub other_threats: u64,
    pub remaining: u32,
}

impl Node {
    #[inline]
    pub fn reachable(&self) -> u64 {
        ((self.own | self.other) + BOTTOM) & BOARD
    }

    /// The moves that do not let the opponent win at once.
    #[inline]
    fn safe_moves(&self) -> u64 {
        let reachable = self.reachable();
        let blocks = reachable & self.other_threats;
        let candidates = match blocks {
            0 => reachable,
            _ if blocks.is_power_of_two() => blocks,
            _ => 0,
        };
        candidates & !(self.other_threats >> 1)
    }
}

#[inline]
fn threats(discs: u64, empty: u64) -> u64 {
    let stacked = discs << 1 & discs << 2 & discs << 3;
    let gaps = Square::DIRECTIONS[1..].iter().fold(stacked, |gaps, &step| {
        let pairs = discs & discs >> step;
        gaps | pairs >> step & (discs >> (3 * step) | discs << step)
            | pairs << (2 * step) & (discs << (3 * step) | discs >> step)
    });
    gaps & empty
}

/// The squares that lie above any of `squares`.
#[inline]
pub fn above(squares: u64) -> u64 {
    let stops = squares | BOTTOM << 6;
    !(stops ^ (stops - BOTTOM)) & BOARD
}

fn mirrored(columns: u64) -> u64 {
    let column = |index: u8| columns >> (index * Square::STRIDE) & 0x7f;
    (0..7).fold(0, |image, index| image << Square::STRIDE | column(index))
}

/// Quicker than `count_ones` for a few bits, on processors without an instruction for it.
#[inline]
fn count_few(bits: u64) -> i32 {
    let less_one = bits & bits.wrapping_sub(1);
    let less_two = less_one & less_one.wrapping_sub(1);
    let less_three = less_two & less_two.wrapping_sub(1);
    [bits, less_one, less_two, less_three].into_iter().map(|left| i32::from(left != 0)).sum()
}

/// How many lines pass through each square.
const LINES_THROUGH: [i32; 64] = {
    let mut counts = [0; 64];
    let mut index = 0;
    while index < 4 * 42 {
        let (start, step) =
            (index / 24 * 7 + index / 4 % 6, Square::DIRECTIONS[index % 4] as usize);
        let mut length = 0;
        while length < 4 && (BOARD as u128) >> (start + length * step) & 1 == 1 {
            length += 1;
        }
        let mut place = 0;
        while length == 4 && place < 4 {
            counts[start + place * step] += 1;
            place += 1;
        }
        index += 1;
    }
    counts
};

/// Favours squares on many lines, unless they offer the opponent a better one, and the centre.
const SQUARE_PROMISE: [i32; 64] = {
    let mut promise = [0; 64];
    let mut bit = 0;
    while bit < 49 {
        let Square { column, row } = Square::from_bit(bit as u8);
        promise[bit] = 3 * LINES_THROUGH[bit] - LINES_THROUGH[bit + 1] + 2 * row as i32
            - 3 * column.abs_diff(3) as i32;
        bit += 1;
    }
    promise
};

impl Space<0> for FourInARow {
    type Node = Node;

    const HISTORY_WEIGHT: i32 = 24;
    const ENDING_SQUARES: u32 = 19;

    fn node(&self, position: &Position) -> Node {
        let Position::Grid(grid) = position else { unreachable!("a prover keeps to its variant") };
        let [own, other] = [grid.to_move(), grid.to_move().opponent()].map(|side| side.mark());
        Node {
            own: grid.marks(own),
            other: grid.marks(other),
            own_threats: grid.completing(own),
            other_threats: grid.completing(other),
            remaining: (BOARD & !grid.occupied()).count_ones(),
        }
    }

    #[inline(always)]
    fn bounds(&self, node: &Node, threshold: Score) -> Bounds {
        if node.reachable() & node.own_threats != 0 {
            return Bounds::exactly(win_in(1));
        }
        if node.safe_moves() == 0 {
            return Bounds::exactly(-at_best(2, node.remaining));
        }
        let (lower, upper) = (-at_best(4, node.remaining), at_best(3, node.remaining));
        if threshold <= lower || upper < threshold {
            return Bounds { lower, upper };
        }
        Bounds { lower, upper: follow_up::upper_bound(node).unwrap_or(upper) }
    }

    #[inline(always)]
    fn moves(&self, node: &Node) -> impl Iterator<Item = Move> + use<> {
        Bits(node.safe_moves()).map(Move::from_index)
    }

    #[inline(always)]
    fn after(&self, node: &Node, played: Move) -> Node {
        let discs = node.own | 1 << (played.index() % 64);
        let empty = BOARD & !(discs | node.other);
        Node {
            own: node.other,
            other: discs,
            own_threats: node.other_threats & empty,
            other_threats: threats(discs, empty),
            remaining: node.remaining - 1,
        }
    }

    #[inline(always)]
    fn key(&self, node: &Node) -> Key<0> {
        let columns = node.own + (node.own | node.other);
        let is_early = node.remaining >= MIRRORED_FROM;
        Key::new(if is_early { columns.min(mirrored(columns)) } else { columns }, [])
    }

    #[inline(always)]
    fn promise(&self, node: &Node, played: Move, _: Score) -> i32 {
        let useful = node.other_threats & !(node.own_threats << 1);
        let home_rows = if node.remaining % 2 == 1 { ODD_ROWS } else { EVEN_ROWS };
        40 * count_few(useful) + 12 * count_few(useful & home_rows)
            - 8 * i32::from(useful & node.reachable() != 0)
            + SQUARE_PROMISE[played.index() % 64]
    }

    #[inline(always)]
    fn remaining(&self, node: &Node) -> u32 {
        node.remaining
    }

    /// By colour and not by whose turn it is, so that a move changes few inputs.
    #[inline(always)]
    fn inputs(&self, node: &Node) -> Inputs {
        let mut sides = [(node.own, node.own_threats), (node.other, node.other_threats)];
        sides.rotate_left(node.remaining as usize % 2);
        let [(first, first_threats), (second, second_threats)] = sides;
        let mut inputs = Inputs::default();
        let turn = 1 << node.remaining | 1 << 63;
        inputs[..6].copy_from_slice(&[
            first,
            second,
            first_threats,
            second_threats,
            node.reachable(),
            turn,
        ]);
        for (words, &step) in inputs[6..].chunks_exact_mut(2).zip(&Square::DIRECTIONS[1..]) {
            let ours = open_lines(first, second, step);
            let theirs = open_lines(second, first, step);
            words.copy_from_slice(&[ours[0] | theirs[0] << 32, ours[1] | theirs[1] << 32]);
        }
        inputs
    }
}

/// The left ends of the lines along `step` that `other` has not blocked, and of those among them
/// that hold two or more of `own`.
#[inline(always)]
fn open_lines(own: u64, other: u64, step: u8) -> [u64; 2] {
    let free = BOARD & !other;
    let free_pairs = free & free >> step;
    let open = free_pairs & free_pairs >> (2 * step);
    let (both, either) = (own & own >> step, own | own >> step);
    [open, open & (both | both >> (2 * step) | either & either >> (2 * step))]
}
