//! What each move of a line does, for playing it out on the board.

use ninefold_rules::{Game, Grid, Move, Outcome, Position, Ultimate};

use crate::grid::{bit, double_threat, has_no_safe_move, is_on_top, marks};
use crate::tactics::{loses_at_once, winning_move};
use crate::ultimate::{winning_cells, wins_board};

/// The most striking thing that a move does, good or bad. Boards count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(tag = "code", rename_all = "camelCase"))]
pub enum Caption {
    WinsGame,
    DrawsGame,
    /// The game ends with this move, lost.
    LosesGame,

    WinsBoard {
        board: u8,
    },
    /// Takes a cell with which the opponent would have won this board.
    BlocksBoard {
        board: u8,
    },
    /// Makes a new way to win this board with one more mark.
    ThreatensBoard {
        board: u8,
    },

    /// Threatens two squares, and the opponent can neither win first nor stop both.
    DoubleThreat,
    /// Under gravity, lets the opponent complete a line on top of it.
    FillsSquareUnderLine,
    /// Takes a square on which the opponent would have completed a line.
    BlocksLine,
    /// Threatens a line on a square that can be played now.
    ThreatensLine,
    /// Leaves a line that lacks one square, which cannot be reached yet.
    PreparesLine,
    /// In Wild, leaves the opponent a line to complete.
    SetsUpLine,
    /// In Misère, every reply completes a line.
    LeavesNoSafeMove,
    /// In Misère, every other move completes a line.
    OnlySafeMove,

    /// Nothing of the above.
    Plays,
}

impl Caption {
    pub fn of(position: &Position, legal: Move) -> Self {
        match (position.after(legal).outcome(), position) {
            (Some(Outcome::Draw), _) => Self::DrawsGame,
            (Some(Outcome::Win(winner)), _) if winner == position.to_move() => Self::WinsGame,
            (Some(Outcome::Win(_)), _) => Self::LosesGame,
            (None, Position::Ultimate(game)) => Self::in_ultimate(game, legal),
            (None, Position::Grid(game)) => Self::in_grid(game, legal),
        }
    }

    fn in_ultimate(game: &Ultimate, legal: Move) -> Self {
        let (mover, board) = (game.to_move(), legal.board() + 1);
        let cells = |game: &Ultimate, player| winning_cells(game, player, legal.board());
        if wins_board(game, legal) {
            Self::WinsBoard { board }
        } else if cells(game, mover.opponent()) >> legal.cell() & 1 == 1 {
            Self::BlocksBoard { board }
        } else if cells(&game.after(legal), mover) & !cells(game, mover) != 0 {
            Self::ThreatensBoard { board }
        } else {
            Self::Plays
        }
    }

    fn in_grid(game: &Grid, legal: Move) -> Self {
        let (rules, after, (own, their)) = (game.rules(), game.after(legal), marks(game));
        let is_only_safe =
            game.legal_moves().all(|other| other == legal || loses_at_once(game, other));
        let new_gaps = after.completing(own) & !game.completing(own);
        match winning_move(&after) {
            _ if rules.misere && has_no_safe_move(&after) => Self::LeavesNoSafeMove,
            _ if rules.misere && is_only_safe => Self::OnlySafeMove,
            Some(_) if rules.wild => Self::SetsUpLine,
            _ if rules.misere || rules.wild => Self::Plays,
            _ if double_threat(game, legal).is_some() => Self::DoubleThreat,
            _ if game.completing(their) & bit(legal) != 0 => Self::BlocksLine,
            Some(reply) if is_on_top(rules, legal, reply) => Self::FillsSquareUnderLine,
            _ if new_gaps & after.reachable() != 0 => Self::ThreatensLine,
            _ if new_gaps != 0 => Self::PreparesLine,
            _ => Self::Plays,
        }
    }
}
