use std::fmt;

use crate::worth::within;

/// Why a move is good. "They" are the mover's opponent. Boards and columns count from 1, and a
/// square is written `b2` under gravity too.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(tag = "code", rename_all = "camelCase"))]
pub enum Reason {
    /// The game ends with this move, won.
    WinsGame,
    /// The game ends with this move, drawn.
    DrawsGame,
    /// No other move is legal.
    OnlyMove,

    /// Proven; `moves` as in `Worth`.
    ForcesWin {
        moves: Option<u8>,
    },
    /// Every other move is proven to lose, and this one is not.
    EveryOtherMoveLoses,
    /// Proven, and no move is proven to be better.
    HoldsDraw,
    /// Every move is proven to lose, and none more slowly.
    LongestDefence {
        moves: u8,
    },
    /// Every move is proven to lose.
    EveryMoveLoses,
    /// No simple reason: the engine expects the most from it.
    BestChances {
        win: u8,
        draw: u8,
        loss: u8,
    },

    /// Wins a board that makes two in a big line, whose third, `needs`, can still be won.
    LinesUpBoards {
        board: u8,
        needs: u8,
    },
    /// Wins the board that would have completed their big line.
    BlocksBigLine {
        board: u8,
    },
    WinsBoard {
        board: u8,
    },
    /// Takes the one cell with which they could have won this board.
    BlocksBoard {
        board: u8,
    },
    /// Any other move gives them a free move.
    DeniesFreeMove,
    /// Every reply gives the mover a free move.
    EarnsFreeMove,
    /// Makes a second way to win this board with one more mark.
    ForksBoard {
        board: u8,
    },
    /// Under `+open`, they must play in a board that is already won.
    SendsToWonBoard {
        board: u8,
    },
    /// They cannot win the board they are sent to, where another move would let them win one.
    SendsToHarmlessBoard {
        board: u8,
    },
    /// Makes a first way to win this board with one more mark.
    ThreatensBoard {
        board: u8,
    },

    /// Threatens to complete a line on two squares, and they can stop only one.
    DoubleThreat {
        squares: [String; 2],
    },
    /// Takes the square on which they would have completed a line.
    BlocksLine,
    /// Takes a square on which they would have made a double threat, and leaves them no other.
    StopsDoubleThreat,
    /// Threatens to complete a line on `square` with the next move.
    ThreatensLine {
        square: String,
    },
    /// Under gravity, leaves a line that lacks only `square`, which cannot be reached yet.
    PreparesLine {
        square: String,
    },
    /// Under gravity, a move in `column` would let them complete a line on top of it.
    AvoidsSquareUnderLine {
        column: u8,
    },
    /// No legal square lies on more lines that are still open to the mover.
    MostOpenLines {
        lines: u8,
    },

    /// In Misère, every reply completes a line.
    LeavesNoSafeMove,
    /// In Misère, takes a square that both could use, and saves `square`, which only the mover can.
    KeepsSpareSquare {
        square: String,
    },
    /// In Misère, completes no line where another move would.
    AvoidsLine,
    /// In Wild, every reply lets the mover complete a line.
    EveryReplyOpensLine,
    /// In Wild, leaves them no line to complete where another move would.
    LeavesNoLine,
}

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WinsGame => write!(out, "wins the game"),
            Self::DrawsGame => write!(out, "draws the game"),
            Self::OnlyMove => write!(out, "is the only move"),
            Self::ForcesWin { moves } => write!(out, "forces a win{}", within(*moves)),
            Self::EveryOtherMoveLoses => write!(out, "is needed: every other move loses"),
            Self::HoldsDraw => write!(out, "holds the draw"),
            Self::LongestDefence { moves } => write!(out, "holds out longest, losing in {moves}"),
            Self::EveryMoveLoses => write!(out, "loses against best play, as every move does"),
            Self::BestChances { win, draw, .. } => {
                write!(out, "has the best chances, about {win}% to win and {draw}% to draw")
            }
            Self::LinesUpBoards { board, needs } => {
                write!(out, "wins board {board}, and board {needs} would then win the game")
            }
            Self::BlocksBigLine { board } => write!(out, "wins board {board}, which they needed"),
            Self::WinsBoard { board } => write!(out, "wins board {board}"),
            Self::BlocksBoard { board } => write!(out, "blocks their line in board {board}"),
            Self::DeniesFreeMove => write!(out, "is the one move that gives them no free move"),
            Self::EarnsFreeMove => write!(out, "makes them give a free move"),
            Self::ForksBoard { board } => write!(out, "threatens board {board} in two ways"),
            Self::SendsToWonBoard { board } => write!(out, "sends them to the won board {board}"),
            Self::SendsToHarmlessBoard { board } => {
                write!(out, "sends them to board {board}, which they cannot win yet")
            }
            Self::ThreatensBoard { board } => write!(out, "threatens to win board {board}"),
            Self::DoubleThreat { squares: [one, other] } => {
                write!(out, "threatens both {one} and {other}")
            }
            Self::BlocksLine => write!(out, "blocks their line"),
            Self::StopsDoubleThreat => write!(out, "stops a double threat"),
            Self::ThreatensLine { square } => write!(out, "threatens a line on {square}"),
            Self::PreparesLine { square } => write!(out, "prepares a line on {square}"),
            Self::AvoidsSquareUnderLine { column } => {
                write!(out, "avoids the square under their line in column {column}")
            }
            Self::MostOpenLines { lines } => write!(out, "lies on the most open lines, {lines}"),
            Self::LeavesNoSafeMove => write!(out, "leaves them no safe move"),
            Self::KeepsSpareSquare { square } => {
                write!(out, "saves {square}, where they cannot go")
            }
            Self::AvoidsLine => write!(out, "avoids completing a line"),
            Self::EveryReplyOpensLine => write!(out, "makes them set up a line"),
            Self::LeavesNoLine => write!(out, "leaves them no line to complete"),
        }
    }
}
