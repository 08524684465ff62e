use std::fmt;

use crate::worth::within;

/// Why a move is worse than the better one shown beside it. "They" are the mover's opponent,
/// `reply` is their move in notation, and boards count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(tag = "code", rename_all = "camelCase"))]
pub enum Fault {
    /// The better move would have won on the spot.
    MissesWinningMove,
    /// In Misère, completes a line and so loses.
    CompletesLine,
    /// In Ultimate, ends the game in their favour, as `+shared` and `+most` allow.
    LosesGame,
    /// Lets them win the game at once.
    AllowsWin {
        reply: String,
    },
    /// Under gravity, they complete a line on top of this move.
    FillsSquareUnderLine {
        reply: String,
    },
    /// They already threatened to complete this line.
    LeavesLineOpen {
        reply: String,
    },
    /// In Wild, leaves a line for them to complete.
    SetsUpLine {
        reply: String,
    },
    AllowsDoubleThreat {
        reply: String,
    },
    /// In Misère, after `reply` every move completes a line.
    RunsOutOfSafeMoves {
        reply: String,
    },

    /// Proven; `moves` as in `Worth`.
    AllowsForcedWin {
        moves: Option<u8>,
    },
    /// The better move is proven to win, and this one is not.
    MissesForcedWin {
        moves: Option<u8>,
    },

    /// The better move wins this board, and this one wins none.
    MissesBoard {
        board: u8,
    },
    /// The better move gives none.
    GivesFreeMove,
    /// They can win this board at once, and after the better move none.
    GivesBoard {
        board: u8,
    },
    /// Under gravity, fills the square under the mover's own line, which they can then block.
    SpoilsOwnLine {
        reply: String,
    },

    /// No simple reason: the expected points, in percent, with the better move and with this one.
    LowersChances {
        from: u8,
        to: u8,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MissesWinningMove => write!(out, "misses a winning move"),
            Self::CompletesLine => write!(out, "completes a line"),
            Self::LosesGame => write!(out, "ends the game in their favour"),
            Self::AllowsWin { reply } => write!(out, "lets them win with {reply}"),
            Self::FillsSquareUnderLine { .. } => write!(out, "fills the square under their line"),
            Self::LeavesLineOpen { reply } => write!(out, "does not block {reply}"),
            Self::SetsUpLine { reply } => write!(out, "sets up a line for {reply}"),
            Self::AllowsDoubleThreat { reply } => write!(out, "allows the double threat {reply}"),
            Self::RunsOutOfSafeMoves { reply } => write!(out, "leaves no safe move after {reply}"),
            Self::AllowsForcedWin { moves } => {
                write!(out, "lets them force a win{}", within(*moves))
            }
            Self::MissesForcedWin { moves } => write!(out, "misses a forced win{}", within(*moves)),
            Self::MissesBoard { board } => write!(out, "misses winning board {board}"),
            Self::GivesFreeMove => write!(out, "gives them a free move"),
            Self::GivesBoard { board } => write!(out, "lets them win board {board}"),
            Self::SpoilsOwnLine { reply } => write!(out, "lets them block a line with {reply}"),
            Self::LowersChances { from, to } => {
                write!(out, "lowers the chances from about {from}% to {to}%")
            }
        }
    }
}
