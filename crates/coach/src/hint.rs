use std::fmt;

use ninefold_engine::survey::{Candidate, Survey};
use ninefold_rules::Move;
use ninefold_solver::Verdict as Ending;

use crate::difference::HORIZON;
use crate::tactics::overlooks_the_end;
use crate::{Reason, Worth, reasons_by_rule};

/// The best move, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Hint {
    pub notation: String,
    pub reason: Reason,
    /// For the player who makes the move.
    pub worth: Worth,
    /// The best play from this move on: to the end of a proven win, and otherwise a few moves.
    #[cfg_attr(feature = "bindings", serde(default))]
    pub line: Vec<String>,
}

impl Hint {
    pub(crate) fn new(survey: &Survey, best: &Candidate) -> Self {
        let text = |&played: &Move| survey.position.variant().move_text(played);
        let plies = if best.outlook.ending() == Some(Ending::Win) { usize::MAX } else { HORIZON };
        Self {
            notation: text(&best.played),
            reason: reason_for(survey, best),
            worth: Worth::from(best.outlook),
            line: best.line.iter().take(plies).map(text).collect(),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.notation, self.reason)
    }
}

/// Of the moves that are proven equal to the best, the one with the most to be said for it. It
/// never overlooks the end of the game, even where the search has not measured every move.
pub(crate) fn best_move(survey: &Survey) -> Option<&Candidate> {
    let is_sound = |candidate: &&Candidate| !overlooks_the_end(&survey.position, candidate.played);
    let top = survey.moves.iter().find(is_sound)?;
    let equals = survey.moves.iter().filter(|other| other.compare(top).is_eq()).filter(is_sound);
    equals.min_by_key(|candidate| {
        std::cmp::Reverse(reasons_by_rule(&survey.position, candidate.played).len())
    })
}

fn reason_for(survey: &Survey, best: &Candidate) -> Reason {
    use Reason::*;
    let others = || survey.moves.iter().filter(|other| other.played != best.played);
    match (
        reasons_by_rule(&survey.position, best.played).into_iter().next(),
        Worth::from(best.outlook),
    ) {
        // These say more than the proof does.
        (Some(reason @ (WinsGame | DrawsGame | OnlyMove | DoubleThreat { .. })), _)
        | (Some(reason @ (LeavesNoSafeMove | EveryReplyOpensLine)), _) => reason,
        (_, Worth::Win { moves }) => ForcesWin { moves },
        (Some(BlocksLine), _) => BlocksLine,
        (_, Worth::Loss { moves: Some(moves) }) if best.outlook.is_measured() => {
            LongestDefence { moves }
        }
        (_, Worth::Loss { .. }) => EveryMoveLoses,
        (Some(StopsDoubleThreat), _) => StopsDoubleThreat,
        _ if others().all(|other| other.outlook.at_most == Ending::Loss) => EveryOtherMoveLoses,
        (Some(reason), _) => reason,
        (None, Worth::Draw) => HoldsDraw,
        (None, Worth::Estimate { win, draw, loss }) => BestChances { win, draw, loss },
    }
}
