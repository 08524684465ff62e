//! All that is known of one position's moves, from the solver and from the tree search.

use std::cmp::Ordering;

use ninefold_engine::{Analysis, Proof, Value};
use ninefold_rules::{Game, Move, Outcome, Position};
use ninefold_solver::{MoveValue, Verdict as Ending};

use crate::outlook::{Distance, Outlook};

#[derive(Clone, Debug)]
pub struct Candidate {
    pub played: Move,
    pub outlook: Outlook,
    /// The tree search's best play, starting with this move.
    pub line: Vec<Move>,
    /// The search trusts its order more than the score of a move it hardly visited, so no move
    /// ranks above the score of one that the search prefers.
    ceiling: f32,
}

impl Candidate {
    /// Greater is better.
    pub fn compare(&self, other: &Self) -> Ordering {
        let rank = |candidate: &Self| {
            // What the solver could not measure is the longest.
            let plies = f32::from(candidate.outlook.distance.plies().unwrap_or(u8::MAX));
            match candidate.outlook.ending() {
                Some(Ending::Win) => (2, -plies),
                Some(Ending::Draw) => (1, 0.5),
                Some(Ending::Loss) => (0, plies),
                None => (1, candidate.outlook.score().min(candidate.ceiling)),
            }
        };
        // Between equals, the move that cannot lose, and the defence that is sure to last.
        let key = |candidate: &Self| {
            let outlook = candidate.outlook;
            (
                rank(candidate),
                outlook.at_least,
                outlook.at_most == Ending::Loss && outlook.is_measured(),
            )
        };
        key(self).partial_cmp(&key(other)).unwrap_or(Ordering::Equal)
    }
}

#[derive(Clone, Debug)]
pub struct Survey {
    pub position: Position,
    /// Every legal move, best first.
    pub moves: Vec<Candidate>,
}

impl Survey {
    pub fn new(position: Position) -> Self {
        let candidate = |played| {
            let outlook = final_outlook(&position.after(played))
                .map_or(Outlook::UNKNOWN, Outlook::before_move);
            Candidate { played, outlook, line: vec![played], ceiling: 1.0 }
        };
        let mut survey = Self { position, moves: position.legal_moves().map(candidate).collect() };
        survey.sort();
        survey
    }

    pub fn of(&self, played: Move) -> Option<&Candidate> {
        self.moves.iter().find(|candidate| candidate.played == played)
    }

    pub fn is_complete(&self) -> bool {
        self.moves.iter().all(|candidate| candidate.outlook.ending().is_some())
    }

    /// The position's own outlook, for the player to move.
    pub fn outlook(&self) -> Outlook {
        let Some(best) = self.moves.first() else {
            return final_outlook(&self.position).unwrap_or(Outlook::UNKNOWN);
        };
        let outlooks = || self.moves.iter().map(|candidate| candidate.outlook);
        let mut outlook = best.outlook;
        for other in outlooks() {
            outlook.at_least = outlook.at_least.max(other.at_least);
            outlook.at_most = outlook.at_most.max(other.at_most);
        }
        // A move that is not measured could be the quicker win, or the slower loss.
        let is_measured = |other: Outlook| other.at_most < outlook.at_most || other.is_measured();
        if let (Distance::Exactly(plies), false) = (outlook.distance, outlooks().all(is_measured)) {
            outlook.distance = Distance::AtMost(plies);
        }
        if outlook.ending() != best.outlook.ending() || outlook.ending().is_none() {
            outlook.distance = Distance::Unknown;
        }
        outlook
    }

    pub fn learn(&mut self, played: Move, outlook: Outlook) {
        self.update(played, |candidate| candidate.outlook.learn(outlook));
        self.sort();
    }

    /// Takes the position's proven result, and the move that secures it.
    pub fn learn_ending(&mut self, ending: Ending, securing: Option<Move>, distance: Distance) {
        for candidate in &mut self.moves {
            candidate.outlook.at_most = candidate.outlook.at_most.min(ending);
            if let (Ending::Loss, Some(plies)) = (ending, distance.plies()) {
                candidate.outlook.learn(Outlook::proven(ending, Distance::AtMost(plies)));
            }
        }
        securing
            .into_iter()
            .for_each(|played| self.learn(played, Outlook::proven(ending, distance)));
        self.sort();
    }

    pub fn learn_proofs(&mut self, values: &[MoveValue]) {
        for &MoveValue { played, at_least, at_most, value } in values {
            let distance = value.map_or(Distance::Unknown, |value| Distance::Exactly(value.plies));
            let proven = Outlook { at_least, at_most, distance, ..Outlook::UNKNOWN };
            self.update(played, |candidate| candidate.outlook.learn(proven));
        }
        self.sort();
    }

    pub fn learn_analysis(&mut self, analysis: &Analysis) {
        let mut ceiling = 1.0_f32;
        for entry in &analysis.moves {
            let mut outlook = match entry.value {
                Value::Proven(Proof::Win { plies }) => {
                    Outlook::proven(Ending::Win, Distance::AtMost(plies))
                }
                Value::Proven(Proof::Draw) => Outlook::proven(Ending::Draw, Distance::Unknown),
                Value::Proven(Proof::Loss { plies }) => {
                    Outlook::proven(Ending::Loss, Distance::AtMost(plies))
                }
                Value::Estimated(chances) => Outlook { chances, ..Outlook::UNKNOWN },
            };
            self.update(entry.candidate, |candidate| {
                outlook.learn(candidate.outlook);
                *candidate = Candidate { outlook, ceiling, line: entry.line.clone(), ..*candidate };
            });
            if outlook.ending().is_none() {
                ceiling = ceiling.min(outlook.score()).next_down();
            }
        }
        self.sort();
    }

    fn update(&mut self, played: Move, change: impl FnOnce(&mut Candidate)) {
        if let Some(candidate) = self.moves.iter_mut().find(|candidate| candidate.played == played)
        {
            change(candidate);
        }
    }

    fn sort(&mut self) {
        self.moves.sort_by(|one, other| other.compare(one));
    }
}

fn final_outlook(position: &Position) -> Option<Outlook> {
    let ending = match position.outcome()? {
        Outcome::Draw => Ending::Draw,
        Outcome::Win(winner) if winner == position.to_move() => Ending::Win,
        Outcome::Win(_) => Ending::Loss,
    };
    Some(Outlook::proven(ending, Distance::Exactly(0)))
}
