//! Facts about a board, worked out slowly and without the coach.

use ninefold_rules::three_by_three::LINES;
use ninefold_rules::{BoardState, Game, Grid, Mark, Move, Player, Position, Square, Ultimate};

pub fn is_free(position: &Position) -> bool {
    matches!(position, Position::Ultimate(game) if game.outcome().is_none() && game.target().is_none())
}

/// The board, from 1, that a move wins.
pub fn board_won(position: &Position, legal: Move) -> Option<u8> {
    let Position::Ultimate(game) = position else { return None };
    let state = |game: &Ultimate| game.board_state(legal.board());
    (state(game) == BoardState::Undecided
        && state(&game.after(legal)) == BoardState::Won(game.to_move()))
    .then(|| legal.board() + 1)
}

/// The places, from 1, that `free` allows and that make three in a line with `held`.
pub fn third_places(held: impl Fn(u8) -> bool, free: impl Fn(u8) -> bool) -> Vec<u8> {
    let fills = |place: u8, line: u16| {
        line >> place & 1 == 1
            && (0..9).filter(|&other| line >> other & 1 == 1 && held(other)).count() == 2
    };
    (0..9)
        .filter(|&place| free(place) && LINES.iter().any(|&line| fills(place, line)))
        .map(|place| place + 1)
        .collect()
}

pub fn winning_cells(game: &Ultimate, player: Player, board: u8) -> Vec<u8> {
    let owner = |cell| game.owner_of_cell(board - 1, cell);
    let is_undecided = game.board_state(board - 1) == BoardState::Undecided;
    third_places(|cell| owner(cell) == Some(player), |cell| is_undecided && owner(cell).is_none())
}

pub fn square(name: &str) -> Square {
    Square { column: name.as_bytes()[0] - b'a', row: name.as_bytes()[1] - b'1' }
}

/// The other squares of each line through a square.
pub fn lines_through(game: &Grid, through: Square) -> Vec<Vec<Option<Mark>>> {
    let rules = game.rules();
    let length = rules.line_length() as i8;
    let line = |(across, up): (i8, i8), first: i8| -> Option<Vec<_>> {
        let mark = |step: i8| {
            let column = through
                .column
                .checked_add_signed(across * step)
                .filter(|&at| at < rules.width())?;
            let row =
                through.row.checked_add_signed(up * step).filter(|&at| at < rules.height())?;
            Some(game.mark_at(Square { column, row }))
        };
        (first..first + length).filter(|&step| step != 0).map(mark).collect()
    };
    let directions = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
    directions
        .flat_map(|direction| (1 - length..=0).filter_map(move |first| line(direction, first)))
        .collect()
}

pub fn completes(game: &Grid, player: Player, at: Square) -> bool {
    let is_ready = |line: &Vec<_>| line.iter().all(|&mark| mark == Some(player.mark()));
    game.mark_at(at).is_none() && lines_through(game, at).iter().any(is_ready)
}

pub fn is_on_top(lower: Move, upper: Move) -> bool {
    upper.square() == Square { row: lower.square().row + 1, ..lower.square() }
}
