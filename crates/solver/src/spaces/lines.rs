//! The geometry of a board of up to 5×5. Sets of squares and sets of lines both fit a `u32`.

use std::array::from_fn;

use ninefold_rules::{Grid, GridRules, Square, Symmetry, Variant};

use super::Bits;

/// Bits from one column to the next.
pub const COLUMN: u8 = 5;
pub const SQUARES: u32 = 25;
const BOTTOM: u32 = ((1 << SQUARES) - 1) / ((1 << COLUMN) - 1);

/// Whether a game's squares and lines each fit a `u32`, and two lines in one row always share three
/// squares, which the bounds rely on.
pub fn fits(rules: GridRules) -> bool {
    let side = rules.width().max(rules.height());
    side <= COLUMN && side + 3 <= 2 * rules.line_length()
}

/// A map from sets to sets that respects unions, looked up a byte at a time.
pub struct UnionMap(Box<[[u32; 256]; 4]>);

impl UnionMap {
    fn new(image: impl Fn(usize) -> u32) -> Self {
        let union = |byte: usize, set: usize| {
            Bits(set as u64).fold(0, |union, bit| union | image(8 * byte + usize::from(bit)))
        };
        Self(Box::new(from_fn(|byte| from_fn(|set| union(byte, set)))))
    }

    #[inline]
    pub fn of(&self, set: u32) -> u32 {
        let bytes = set.to_le_bytes();
        (0..4).fold(0, |union, byte| union | self.0[byte][usize::from(bytes[byte])])
    }
}

pub struct Lines {
    /// The squares of each line.
    pub all: Vec<u32>,
    /// From lines to the squares on any of them.
    pub squares_on: UnionMap,
    /// From squares to the lines through any of them.
    pub crossing: UnionMap,
    /// The lines through each square.
    pub through: [u32; 32],
    /// For each line, the other one in its row, column or diagonal, as a set.
    pub twin: [u32; 32],
    /// From lines to the squares on any of them, for each direction apart.
    by_direction: Box<[[[u32; 4]; 256]; 4]>,
    /// Each column's possible contents under the eight symmetries.
    images: Box<[[[u32; 8]; 32]; COLUMN as usize]>,
}

impl Lines {
    pub fn new(rules: GridRules) -> Self {
        let board = Grid::new(rules).squares();
        let line = |start: u8, step: u8| -> u64 {
            (0..rules.line_length()).map(|place| 1 << (start + place * step)).sum()
        };
        let (all, steps): (Vec<u32>, Vec<u8>) = Bits(board)
            .flat_map(|start| Square::DIRECTIONS.map(|step| (line(start, step), step)))
            .filter(|(line, _)| line & !board == 0)
            .map(|(line, step)| (compact(line), step))
            .unzip();
        let squares_of = |line: usize| all.get(line).copied().unwrap_or(0);
        let are_twins = |one: usize, other: usize| {
            one != other && (squares_of(one) & squares_of(other)).count_ones() > 1
        };
        let in_direction = Square::DIRECTIONS.map(|step| {
            UnionMap::new(|line| if steps.get(line) == Some(&step) { all[line] } else { 0 })
        });
        let through: [u32; 32] = from_fn(|square| {
            all.iter().enumerate().map(|(number, line)| (line >> square & 1) << number).sum()
        });
        let symmetries = Symmetry::of(Variant::Grid(rules));
        let image = |column: usize, rows: usize, symmetry: usize| {
            let squares = (rows as u64) << (column as u8 * Square::STRIDE) & board;
            let symmetry = symmetries[symmetry % symmetries.len()];
            Square::all_in(squares)
                .map(|square| 1 << index(symmetry.map_square(rules, square)))
                .sum()
        };
        Self {
            squares_on: UnionMap::new(squares_of),
            twin: from_fn(|one| {
                (0..32).map(|other| u32::from(are_twins(one, other)) << other).sum()
            }),
            by_direction: Box::new(from_fn(|byte| {
                from_fn(|set| from_fn(|direction| in_direction[direction].0[byte][set]))
            })),
            crossing: UnionMap::new(|square| through[square]),
            images: Box::new(from_fn(|column| {
                from_fn(|rows| from_fn(|symmetry| image(column, rows, symmetry)))
            })),
            through,
            all,
        }
    }

    /// The lines through two or more of `squares`.
    #[inline]
    pub fn crossing_twice(&self, squares: u32) -> u32 {
        let add = |(once, twice): (u32, u32), square: u8| {
            let through = self.through[usize::from(square % 32)];
            (once | through, twice | once & through)
        };
        Bits(squares.into()).fold((0, 0), add).1
    }

    /// The squares on any of `lines` that run in each of the four directions.
    #[inline]
    pub fn squares_by_direction(&self, lines: u32) -> [u32; 4] {
        self.by_direction.iter().zip(lines.to_le_bytes()).fold([0; 4], |union, (parts, byte)| {
            from_fn(|direction| union[direction] | parts[usize::from(byte)][direction])
        })
    }

    /// A set of squares under each symmetry. Under gravity the same two repeat.
    #[inline]
    pub fn images(&self, squares: u32) -> [u32; 8] {
        self.images.iter().zip(0..).fold([0; 8], |images, (contents, column)| {
            let part = &contents[(squares >> (column * COLUMN) & 0x1f) as usize];
            from_fn(|symmetry| images[symmetry] | part[symmetry])
        })
    }
}

#[inline]
pub const fn index(square: Square) -> u8 {
    square.column * COLUMN + square.row
}

#[inline]
pub const fn square(index: u8) -> Square {
    Square { column: index / COLUMN, row: index % COLUMN }
}

/// A bitboard of [`Grid`] in this module's layout.
pub fn compact(squares: u64) -> u32 {
    Square::all_in(squares).map(|square| 1 << index(square)).sum()
}

/// The squares directly above `squares`.
#[inline]
pub const fn one_up(squares: u32) -> u32 {
    squares << 1 & !BOTTOM & ((1 << SQUARES) - 1)
}

/// The squares directly below `squares`.
#[inline]
pub const fn one_down(squares: u32) -> u32 {
    (squares & !BOTTOM) >> 1
}

/// `squares` and all those above them.
#[inline]
pub fn and_above(squares: u32) -> u32 {
    (1..COLUMN).fold(squares, |squares, _| squares | one_up(squares))
}

/// Every square of the columns that hold any of `squares`.
#[inline]
pub fn whole_columns(squares: u32) -> u32 {
    let bottoms = (0..COLUMN).fold(0, |bottoms, row| bottoms | squares >> row) & BOTTOM;
    bottoms * ((1 << COLUMN) - 1)
}
