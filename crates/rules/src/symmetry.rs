use crate::three_by_three::members;
use crate::{Game, Grid, GridRules, Move, Player, Position, Square, Ultimate, Variant};

/// One of the eight ways to turn or mirror a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The identity first, then the left-right mirror.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Those that leave a variant's rules unchanged: under gravity, only the first two.
    pub fn of(variant: Variant) -> &'static [Self] {
        match variant {
            Variant::Grid(GridRules { gravity: true, .. }) => &Self::ALL[..2],
            _ => &Self::ALL,
        }
    }

    /// Where a cell, or a board, of Ultimate goes.
    pub const fn map_cell(self, cell: u8) -> u8 {
        let (column, row) = self.map_point(cell % 3, cell / 3, 3, 3);
        row * 3 + column
    }

    pub const fn map_square(self, rules: GridRules, square: Square) -> Square {
        let (column, row) =
            self.map_point(square.column, square.row, rules.width(), rules.height());
        Square { column, row }
    }

    pub const fn map_move(self, variant: Variant, played: Move) -> Move {
        match variant {
            Variant::Ultimate(_) => {
                Move::in_board(self.map_cell(played.board()), self.map_cell(played.cell()))
            }
            Variant::Grid(rules) => {
                Move::on_square(self.map_square(rules, played.square()), Some(played.chosen_mark()))
            }
        }
    }

    /// The image of a position whose variant has this symmetry.
    pub fn map_position(self, position: &Position) -> Position {
        match position {
            Position::Ultimate(game) => Position::Ultimate(self.map_ultimate(game)),
            Position::Grid(game) => Position::Grid(self.map_grid(game)),
        }
    }

    pub fn map_ultimate(self, game: &Ultimate) -> Ultimate {
        let cells = Player::BOTH.map(|player| {
            let mut boards = [0; 9];
            for board in 0..9 {
                boards[usize::from(self.map_cell(board))] = self.map_set(game.cells(player, board));
            }
            boards
        });
        let won = Player::BOTH.map(|player| self.map_set(game.won_boards(player)));
        let target = game.target().map(|board| self.map_cell(board));
        Ultimate::assemble(game.rules(), cells, won, game.to_move(), target)
    }

    pub fn map_grid(self, game: &Grid) -> Grid {
        let mut image = *game;
        image.marks = game.marks.map(|marks| {
            Square::all_in(marks)
                .map(|square| 1 << self.map_square(game.rules(), square).bit())
                .sum()
        });
        image
    }

    fn map_set(self, cells: u16) -> u16 {
        members(cells).map(|cell| 1 << self.map_cell(cell)).sum()
    }

    const fn map_point(self, column: u8, row: u8, width: u8, height: u8) -> (u8, u8) {
        let column = if self.0 & 1 == 0 { column } else { width - 1 - column };
        let row = if self.0 & 2 == 0 { row } else { height - 1 - row };
        if self.0 & 4 == 0 { (column, row) } else { (row, column) }
    }
}
