//! Moves as text: `5-3` in Ultimate, `b2` on a grid, `2` under gravity, and `=X` or `=O` after a
//! Wild move.

use crate::{Game, Grid, GridRules, IllegalMove, Mark, Move, MoveError, Position, Square, Variant};

impl Variant {
    pub fn move_text(self, played: Move) -> String {
        match self {
            Self::Ultimate(_) => format!("{}-{}", played.board() + 1, played.cell() + 1),
            Self::Grid(rules) if rules.wild => {
                format!("{}={}", rules.square_text(played.square()), played.chosen_mark())
            }
            Self::Grid(rules) => rules.square_text(played.square()),
        }
    }

    /// A move that shows this variant's notation.
    pub const fn example_move(self) -> &'static str {
        match self {
            Self::Ultimate(_) => "5-3",
            Self::Grid(GridRules { gravity: true, wild: true, .. }) => "2=X",
            Self::Grid(GridRules { gravity: true, .. }) => "2",
            Self::Grid(GridRules { wild: true, .. }) => "b2=O",
            Self::Grid(_) => "b2",
        }
    }
}

impl GridRules {
    /// How a move to `square` is written, without a Wild mark.
    pub fn square_text(self, square: Square) -> String {
        if self.gravity {
            (square.column + 1).to_string()
        } else {
            format!("{}{}", char::from(b'a' + square.column), square.row + 1)
        }
    }
}

impl Position {
    /// The legal move that `text` names, in either letter case.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let lower = text.to_ascii_lowercase();
        let named = match self {
            Self::Ultimate(_) => ultimate_move(lower.as_bytes()).map(Ok),
            Self::Grid(grid) => grid_move(grid, lower.as_bytes()),
        };
        let named = named.ok_or(MoveError::Notation { example: self.variant().example_move() })?;
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        let named = named?;
        self.check(named)?;
        Ok(named)
    }

    /// Plays the move that `text` names, or refuses it and leaves the position as it was.
    pub fn play_text(&mut self, text: &str) -> Result<Move, MoveError> {
        let legal = self.parse_move(text)?;
        self.play_unchecked(legal);
        Ok(legal)
    }
}

fn ultimate_move(text: &[u8]) -> Option<Move> {
    match *text {
        [board @ b'1'..=b'9', b'-', cell @ b'1'..=b'9'] => {
            Some(Move::in_board(board - b'1', cell - b'1'))
        }
        _ => None,
    }
}

/// `None` when the text is not in this game's notation.
fn grid_move(grid: &Grid, text: &[u8]) -> Option<Result<Move, IllegalMove>> {
    let rules = grid.rules();
    let (place, chosen) = match (rules.wild, text) {
        (true, [place @ .., b'=', b'x']) => (place, Some(Mark::X)),
        (true, [place @ .., b'=', b'o']) => (place, Some(Mark::O)),
        (true, _) => return None,
        (false, place) => (place, None),
    };
    let (column, row) = match (rules.gravity, place) {
        (true, &[column @ b'1'..=b'9']) => (column - b'1', 0),
        (false, &[column @ b'a'..=b'z', row @ b'1'..=b'9']) => (column - b'a', row - b'1'),
        _ => return None,
    };
    let square = if column >= rules.width() || row >= rules.height() {
        Err(IllegalMove::OffBoard)
    } else if rules.gravity {
        grid.landing_square(column).ok_or(IllegalMove::ColumnFull { column: column + 1 })
    } else {
        Ok(Square { column, row })
    };
    Some(square.map(|square| Move::on_square(square, chosen)))
}
