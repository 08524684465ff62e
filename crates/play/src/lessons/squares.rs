//! What the lessons say about the squares of a grid.

use ninefold_rules::{Mark, Position, Square};

/// Under gravity, the empty squares that would complete a line of `mark`, within reach or not.
pub fn threats(position: &Position, mark: Mark) -> impl Iterator<Item = Square> {
    Square::all_in(match position {
        Position::Grid(game) if game.rules().gravity => {
            game.completing(mark) & game.squares() & !game.occupied()
        }
        _ => 0,
    })
}

/// How many lines of the empty board a square is part of.
pub fn lines_through_square(position: &Position, square: Square) -> usize {
    let Position::Grid(game) = position else { return 0 };
    let rules = game.rules();
    let length = i16::from(rules.line_length());
    let lines_along = |(across, up): (i16, i16)| {
        let is_on_board = |steps: i16| {
            (0..i16::from(rules.width())).contains(&(i16::from(square.column) + steps * across))
                && (0..i16::from(rules.height())).contains(&(i16::from(square.row) + steps * up))
        };
        (0..length).filter(|back| is_on_board(-back) && is_on_board(length - 1 - back)).count()
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().map(lines_along).sum()
}
