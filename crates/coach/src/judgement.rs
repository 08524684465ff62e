use std::fmt;

use ninefold_engine::survey::{Outlook, Survey};
use ninefold_rules::Move;
use ninefold_solver::Verdict as Ending;

use crate::hint::best_move;
use crate::{Fault, Hint, Worth, faults_by_rule};

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    /// For a move that gives away this share of a point, by estimate.
    fn for_cost(cost: f32) -> Self {
        match cost {
            ..0.005 => Self::Best,
            ..0.05 => Self::Good,
            ..0.1 => Self::Inaccuracy,
            ..0.2 => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// What was wrong with a move, and what to play instead.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Lesson {
    pub fault: Fault,
    pub better: Hint,
}

impl fmt::Display for Lesson {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}; {}", self.fault, self.better)
    }
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Judgement {
    pub verdict: Verdict,
    /// The move's worth to its player.
    pub worth: Worth,
    /// The expected points given away, from 0 to 1.
    pub cost: f32,
    /// For an inaccuracy or worse.
    pub lesson: Option<Lesson>,
}

impl Judgement {
    /// Judges a legal move by the survey before it, which learns from the outlook after it.
    pub(crate) fn new(survey: &mut Survey, played: Move, after: Outlook) -> Self {
        // The next position's own search saw more of this move than its share here did.
        let mut outlook = after.before_move();
        survey.learn(played, outlook);
        let (best, entry) = best_move(survey).zip(survey.of(played)).expect("the move is legal");
        outlook.learn(entry.outlook);
        let possible = survey.outlook();

        let shortfall = (best.outlook.score() - outlook.score()).max(0.0);
        let (verdict, cost) = if outlook.at_most < possible.at_least {
            (Verdict::Blunder, shortfall)
        } else if entry.compare(best).is_ge() {
            (Verdict::Best, 0.0)
        } else if outlook.at_least >= possible.at_most {
            let is_slower =
                [entry, best].iter().all(|one| one.outlook.ending() != Some(Ending::Draw));
            (if is_slower { Verdict::Good } else { Verdict::Best }, 0.0)
        } else {
            let floor = if best.outlook.ending().is_some() { Verdict::Good } else { Verdict::Best };
            (Verdict::for_cost(shortfall).max(floor), shortfall)
        };
        let lesson = (verdict >= Verdict::Inaccuracy).then(|| {
            let by_rule = faults_by_rule(&survey.position, played, best.played).into_iter().next();
            let fault = main_fault(by_rule, Worth::from(outlook), Worth::from(best.outlook));
            Lesson { fault, better: Hint::new(survey, best) }
        });
        Self { verdict, worth: Worth::from(outlook), cost, lesson }
    }
}

/// What decides the game comes first, then a proof, then what merely costs something.
fn main_fault(by_rule: Option<Fault>, played: Worth, better: Worth) -> Fault {
    use Fault::*;
    let is_decisive = |fault: &Fault| {
        !matches!(
            fault,
            MissesBoard { .. } | GivesFreeMove | GivesBoard { .. } | SpoilsOwnLine { .. }
        )
    };
    let percent = |worth: Worth| (worth.score() * 100.0).round() as u8;
    match (by_rule, played, better) {
        (Some(fault), _, _) if is_decisive(&fault) => fault,
        (_, Worth::Loss { moves }, _) => AllowsForcedWin { moves },
        (_, _, Worth::Win { moves }) => MissesForcedWin { moves },
        (Some(fault), _, _) => fault,
        (None, _, _) => LowersChances { from: percent(better), to: percent(played) },
    }
}
