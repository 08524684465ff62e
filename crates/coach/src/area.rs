//! A hint's first step: where to look.

use ninefold_rules::{Game, Move, MoveSet, Position};

/// Some legal moves that lie together and include `best`: a small board, a row or a column, or
/// under gravity three columns. It is all of them where no such part would leave a choice.
pub fn area_around(position: &Position, best: Move) -> MoveSet {
    let legal = position.legal_moves();
    let part = |belongs: &dyn Fn(Move) -> bool| -> MoveSet {
        legal.filter(|&other| belongs(other)).collect()
    };
    let parts = match position {
        Position::Ultimate(_) => {
            let shares = |key: fn(Move) -> u8| {
                part(&|other| other.board() == best.board() && key(other) == key(best))
            };
            vec![shares(|_| 0), shares(|it| it.cell() / 3), shares(|it| it.cell() % 3)]
        }
        Position::Grid(game) if game.rules().gravity => {
            // Fixed windows, so that the move is not always the middle one.
            let width = (game.rules().width() - 1).min(3);
            let first = (best.square().column / (width - 1) * (width - 1))
                .min(game.rules().width() - width);
            vec![part(&|other| (first..first + width).contains(&other.square().column))]
        }
        Position::Grid(_) => vec![
            part(&|other| other.square().row == best.square().row),
            part(&|other| other.square().column == best.square().column),
        ],
    };
    let moves_a_place = if position.variant().is_wild() { 2 } else { 1 };
    parts.into_iter().find(|&part| part != legal && part.len() > moves_a_place).unwrap_or(legal)
}
