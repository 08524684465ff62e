use ninefold_rules::Variant;

use crate::{Fault, Lesson};

/// A forced win this short is a pattern to learn, and a longer one a calculation.
const SHORT: u8 = 3;

/// A kind of mistake that a player can make a habit of, and can practise away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub enum Slip {
    MissedWin,
    MissedBlock,
    AllowedDoubleThreat,
    /// Under gravity, filled the square under a line of either side's.
    SquareUnderLine,
    /// In Ultimate, sent the opponent where they win a board or the game.
    BadSend,
    GaveFreeMove,
    MissedBoard,
    /// In Misère.
    RanOutOfSafeMoves,
    /// In Wild.
    SetUpLine,
}

impl Slip {
    pub const EVERY: [Self; 9] = [
        Self::MissedWin,
        Self::MissedBlock,
        Self::AllowedDoubleThreat,
        Self::SquareUnderLine,
        Self::BadSend,
        Self::GaveFreeMove,
        Self::MissedBoard,
        Self::RanOutOfSafeMoves,
        Self::SetUpLine,
    ];

    /// `None` for a mistake that is too deep, or too slight, to have a kind.
    pub fn of(lesson: &Lesson, variant: Variant) -> Option<Self> {
        let of = |fault| Self::of_fault(fault, variant);
        of(&lesson.fault).or_else(|| of(lesson.detail.as_ref()?))
    }

    fn of_fault(fault: &Fault, variant: Variant) -> Option<Self> {
        use Fault::*;
        Some(match fault {
            MissesWinningMove | MissesForcedWin { moves: Some(..=SHORT) } => Self::MissedWin,
            LeavesLineOpen { .. } => Self::MissedBlock,
            FillsSquareUnderLine { .. } | SpoilsOwnLine { .. } => Self::SquareUnderLine,
            GivesFreeMove | LeadsToFreeMove => Self::GaveFreeMove,
            GivesBoard { .. } | LosesBoard { .. } => Self::BadSend,
            MissesBoard { .. } | ForgoesBoard { .. } => Self::MissedBoard,
            CompletesLine | RunsOutOfSafeMoves { .. } => Self::RanOutOfSafeMoves,
            SetsUpLine { .. } => Self::SetUpLine,
            AllowsDoubleThreat { .. } => Self::AllowedDoubleThreat,
            AllowsWin { .. } | AllowsForcedWin { moves: Some(..=SHORT) } => match variant {
                Variant::Ultimate(_) => Self::BadSend,
                Variant::Grid(rules) if rules.misere => Self::RanOutOfSafeMoves,
                Variant::Grid(rules) if rules.wild => Self::SetUpLine,
                Variant::Grid(_) => Self::AllowedDoubleThreat,
            },
            _ => return None,
        })
    }
}
