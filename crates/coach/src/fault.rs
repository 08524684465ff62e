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

    // The rest compare the ends of two lines, one for each move: see `faults_in_lines`.
    /// They win this board, which they do not in the better line, and the count of boards is worse.
    LosesBoard {
        board: u8,
    },
    /// The mover wins this board only in the better line, where the count of boards is better.
    ForgoesBoard {
        board: u8,
    },
    /// The mover has a board of this big line, and can still complete it only in the better line.
    KillsBigLine {
        boards: [u8; 3],
    },
    /// They get a free move, and none in the better line.
    LeadsToFreeMove,
    /// The mover gets a free move only in the better line.
    ForgoesFreeMove,
    /// They lack one mark to win this board, which only the better line blocks.
    LeavesBoardOpen {
        board: u8,
    },
    /// The mover lacks one mark to win this board, and is blocked, but not in the better line.
    SpoilsBoardThreat {
        board: u8,
    },
    /// They come within one mark of this board, or win it, but not in the better line.
    AllowsBoardThreat {
        board: u8,
    },
    /// The mover comes within one mark of this board, or wins it, only in the better line.
    ForgoesBoardThreat {
        board: u8,
    },
    /// They take this square, which the mover's line lacks and in the better line still waits for.
    SpoilsThreat {
        square: String,
    },
    /// They get a line that lacks only this square. The better line leaves them none there.
    AllowsThreat {
        square: String,
    },
    /// Only the better line leaves the mover a line that lacks only this square.
    ForgoesThreat {
        square: String,
    },
    /// The move's square lies on this many lines still open to the mover, the better one's on more.
    OnFewerLines {
        lines: u8,
        better: u8,
    },
    /// In Misère, the empty squares that complete no line of the mover's, after each line.
    UsesUpSafeSquares {
        left: u8,
        better: u8,
    },
    /// The same for theirs.
    LeavesThemSafeSquares {
        left: u8,
        better: u8,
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
            Self::LosesBoard { board } => write!(out, "leads to losing board {board}"),
            Self::ForgoesBoard { board } => write!(out, "passes up a way to win board {board}"),
            Self::KillsBigLine { boards: [one, two, three] } => {
                write!(out, "loses the big line through boards {one}, {two} and {three}")
            }
            Self::LeadsToFreeMove => write!(out, "leads to a free move for them"),
            Self::ForgoesFreeMove => write!(out, "passes up a way to a free move"),
            Self::LeavesBoardOpen { board } => {
                write!(out, "leaves their line in board {board} open")
            }
            Self::SpoilsBoardThreat { board } => write!(out, "lets them block board {board}"),
            Self::AllowsBoardThreat { board } => write!(out, "lets them threaten board {board}"),
            Self::ForgoesBoardThreat { board } => {
                write!(out, "passes up a threat to board {board}")
            }
            Self::SpoilsThreat { square } => write!(out, "loses the threat on {square}"),
            Self::AllowsThreat { square } => write!(out, "lets them threaten {square}"),
            Self::ForgoesThreat { square } => write!(out, "passes up a threat on {square}"),
            Self::OnFewerLines { lines, better } => {
                write!(out, "lies on fewer open lines, {lines} against {better}")
            }
            Self::UsesUpSafeSquares { left, better } => {
                write!(out, "leads to fewer safe squares, {left} against {better}")
            }
            Self::LeavesThemSafeSquares { left, better } => {
                write!(out, "leaves them more safe squares, {left} against {better}")
            }
            Self::LowersChances { from, to } => {
                write!(out, "lowers the chances from about {from}% to {to}%")
            }
        }
    }
}
