//! The ideas in a puzzle, read off its solution.

use ninefold_rules::three_by_three::{FULL, completing, members};
use ninefold_rules::{Game, Mark, Move, Player, Position, Ultimate};
use serde::{Deserialize, Serialize};

use crate::{Puzzle, playable_moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "bindings", derive(ts_rs::TS), ts(rename = "PuzzleTheme"))]
pub enum Theme {
    /// A move makes a second way to win the game with one more mark.
    DoubleThreat,
    /// The defender has to give the player a free move.
    FreeMove,
    /// The player lets the defender take a small board.
    Sacrifice,
    /// The solution begins by taking a small board.
    TakingABoard,
    /// In a grid game nothing is threatened at the end: the defender loses by having to move.
    HavingToMove,
    /// In a win in 3 or more, the defender never has a choice of moves that do not lose at once.
    ForcingMoves,
}

impl Theme {
    pub const EVERY: [Self; 6] = [
        Self::DoubleThreat,
        Self::FreeMove,
        Self::Sacrifice,
        Self::TakingABoard,
        Self::HavingToMove,
        Self::ForcingMoves,
    ];

    /// As the command line writes it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::DoubleThreat => "double-threat",
            Self::FreeMove => "free-move",
            Self::Sacrifice => "sacrifice",
            Self::TakingABoard => "taking-a-board",
            Self::HavingToMove => "having-to-move",
            Self::ForcingMoves => "forcing-moves",
        }
    }
}

/// A move of the player's that the defender answers.
struct Exchange {
    before: Position,
    /// The defender is to move.
    between: Position,
    after: Position,
}

impl Puzzle {
    pub fn themes(&self) -> impl Iterator<Item = Theme> {
        Theme::EVERY.into_iter().filter(|&theme| self.has_theme(theme))
    }

    pub fn has_theme(&self, theme: Theme) -> bool {
        let (player, mut exchanges) = (self.player(), self.exchanges());
        let takes_board = |from: &Position, to: &Position| match (from, to) {
            (Position::Ultimate(from), Position::Ultimate(to)) => {
                from.won_boards(from.to_move()) != to.won_boards(from.to_move())
            }
            _ => false,
        };
        match theme {
            Theme::DoubleThreat => exchanges.any(|step| {
                threats(&step.before, player) < 2 && threats(&step.between, player) >= 2
            }),
            Theme::FreeMove => exchanges.any(|step| {
                matches!(step.after, Position::Ultimate(game) if game.target().is_none())
                    && step.after.outcome().is_none()
            }),
            Theme::Sacrifice => exchanges.any(|step| takes_board(&step.between, &step.after)),
            Theme::TakingABoard => {
                exchanges.next().is_some_and(|step| takes_board(&step.before, &step.between))
            }
            Theme::HavingToMove => exchanges.last().is_some_and(|step| {
                matches!(step.between, Position::Grid(_)) && threats(&step.between, player) == 0
            }),
            Theme::ForcingMoves => {
                self.win_in() >= 3 && exchanges.all(|step| playable_moves(&step.between) <= 1)
            }
        }
    }

    fn exchanges(&self) -> impl Iterator<Item = Exchange> {
        self.solution.chunks_exact(2).scan(self.position, |position, pair: &[Move]| {
            let (before, between) = (*position, position.after(pair[0]));
            *position = between.after(pair[1]);
            Some(Exchange { before, between, after: *position })
        })
    }
}

/// The places, squares or small boards, where one more mark would win the game for `player`.
fn threats(position: &Position, player: Player) -> u32 {
    match position {
        Position::Ultimate(game) => winning_boards(game, player),
        Position::Grid(game) if game.rules().misere => 0,
        Position::Grid(game) => {
            let usable = |&mark: &Mark| game.rules().wild || mark == player.mark();
            let marks = Mark::BOTH.into_iter().filter(usable);
            let gaps = marks.fold(0, |gaps, mark| gaps | game.completing(mark));
            let ready = gaps & game.reachable();
            // Blocking the lower of two stacked squares makes the upper one reachable.
            let stacked = if game.rules().gravity { gaps & ready << 1 } else { 0 };
            (ready | stacked).count_ones()
        }
    }
}

fn winning_boards(game: &Ultimate, player: Player) -> u32 {
    let needed = completing(game.counted_boards(player)) & FULL & !game.decided_boards();
    let is_ready =
        |&board: &u8| completing(game.cells(player, board)) & game.empty_cells(board) != 0;
    members(needed).filter(is_ready).count() as u32
}
