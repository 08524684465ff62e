//! The lines of a grid game, one by one, as a person looks at them.

use ninefold_rules::{Grid, Mark, Position, Square};

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub squares: u64,
    pub is_diagonal: bool,
}

impl Line {
    pub const fn holds(self, square: Square) -> bool {
        self.squares >> square.bit() & 1 == 1
    }

    /// How many of its squares hold `mark`. `None` once the other mark has spoilt it.
    pub const fn held_by(self, game: &Grid, mark: Mark) -> Option<u32> {
        let own = self.squares & game.marks(mark);
        if own == self.squares & game.occupied() { Some(own.count_ones()) } else { None }
    }
}

/// None in Ultimate, whose lines are looked up in tables.
pub(super) fn lines_of(position: &Position) -> Vec<Line> {
    let Position::Grid(game) = position else { return Vec::new() };
    let (board, length) = (game.squares(), game.rules().line_length());
    let lines = Square::DIRECTIONS.into_iter().flat_map(move |step| {
        let shape = (0..length).fold(0_u128, |shape, place| shape | 1 << (place * step));
        let is_diagonal = step != 1 && step != Square::STRIDE;
        Square::all_in(board)
            .map(move |first| shape << first.bit())
            .filter(move |&squares| squares & u128::from(board) == squares)
            .map(move |squares| Line { squares: squares as u64, is_diagonal })
    });
    lines.collect()
}
