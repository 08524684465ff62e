use std::sync::atomic::{AtomicBool, Ordering};

use ninefold_engine::{Engine, Limits};
use ninefold_rules::{Game, IllegalMove, Move, Player, Position, Variant};
use ninefold_solver::{Budget, Solver, Verdict as Ending};
use thiserror::Error;

use crate::hint::best_move;
use crate::outlook::Distance;
use crate::survey::{Candidate, Survey};
use crate::{Hint, Judgement, Worth};

pub(crate) const SEED: u64 = 9;
pub(crate) const TABLE_BYTES: usize = 64 << 20;
pub(crate) const TREE_BYTES: usize = 64 << 20;

/// Enough to read a line, or a distance, off a proof that the table already holds.
pub(crate) fn follow_up<'a>(position: &Position, cancel: &'a AtomicBool) -> Budget<'a> {
    Budget::nodes(scaled_nodes(position.variant(), 80_000)).cancelled_by(cancel)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(tag = "code", rename_all = "camelCase"))]
pub enum CoachError {
    #[error("cancelled")]
    Cancelled,
    #[error("{reason}")]
    Illegal {
        #[from]
        reason: IllegalMove,
    },
}

pub(crate) fn check_cancel(cancel: &AtomicBool) -> Result<(), CoachError> {
    if cancel.load(Ordering::Relaxed) { Err(CoachError::Cancelled) } else { Ok(()) }
}

/// The work for one position. It is counted rather than timed, so that answers repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub iterations: u64,
    pub solver_nodes: u64,
}

impl Effort {
    /// One update of a live analysis.
    pub const GLANCE: Self = Self { iterations: 20_000, solver_nodes: 200_000 };
    pub const HINT: Self = Self { iterations: 100_000, solver_nodes: 1_500_000 };
}

/// Evens out the time that a number of solver nodes takes, which differs widely between games.
pub(crate) fn scaled_nodes(variant: Variant, nodes: u64) -> u64 {
    nodes.saturating_mul(2) / variant.solver_cost()
}

/// Cuts the solver's allowance where only a short tactic could be proven.
pub(crate) fn useful_nodes(position: &Position, nodes: u64) -> u64 {
    let is_early = position.most_plies_left() > position.variant().game().tuning.solver_reach;
    nodes / if is_early { 20 } else { 1 }
}

/// A position on the analysis board. Every worth is for `mover`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Evaluation {
    pub mover: Player,
    pub worth: Worth,
    /// Every legal move, best first.
    pub moves: Vec<MoveWorth>,
    /// The best play for both sides, as far as it is known.
    pub line: Vec<String>,
    /// `None` once the game is over.
    pub hint: Option<Hint>,
    /// Every move is proven and measured, so that more search would add nothing.
    pub complete: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct MoveWorth {
    pub notation: String,
    pub worth: Worth,
}

/// Answers questions about single positions, and remembers its searches from one to the next.
pub struct Coach {
    engine: Engine,
    solver: Solver,
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}

impl Coach {
    /// Allocates nothing until it is asked.
    pub fn new() -> Self {
        Self { engine: Engine::with_memory(TREE_BYTES), solver: Solver::new(TABLE_BYTES) }
    }

    /// Frees the memory of past searches.
    pub fn release(&mut self) {
        *self = Self::new();
    }

    pub fn hint(&mut self, position: &Position, cancel: &AtomicBool) -> Result<Hint, CoachError> {
        let survey = self.survey(position, Effort::HINT, cancel)?;
        Ok(Hint::new(&survey, best_move(&survey).ok_or(IllegalMove::GameOver)?))
    }

    /// Values a position and its moves. Another call for the same position goes deeper.
    pub fn evaluate(
        &mut self,
        position: &Position,
        effort: Effort,
        cancel: &AtomicBool,
    ) -> Result<Evaluation, CoachError> {
        let survey = self.survey(position, effort, cancel)?;
        let text = |played| position.variant().move_text(played);
        let best = best_move(&survey);
        let rest = survey
            .moves
            .iter()
            .filter(|other| best.is_some_and(|best| best.played != other.played));
        let describe = |entry: &Candidate| MoveWorth {
            notation: text(entry.played),
            worth: entry.outlook.worth(),
        };
        let is_final = |entry: &Candidate| {
            entry.outlook.ending() == Some(Ending::Draw) || entry.outlook.is_measured()
        };
        let line = best.map(|best| self.best_line(position, best, cancel)).unwrap_or_default();
        Ok(Evaluation {
            mover: position.to_move(),
            worth: survey.outlook().worth(),
            moves: best.into_iter().chain(rest).map(describe).collect(),
            line: line.into_iter().map(text).collect(),
            hint: best.map(|best| Hint::new(&survey, best)),
            complete: survey.moves.iter().all(is_final),
        })
    }

    /// Judges one move, as a review would.
    pub fn judge(
        &mut self,
        position: &Position,
        played: Move,
        cancel: &AtomicBool,
    ) -> Result<Judgement, CoachError> {
        position.check(played)?;
        let effort = Effort { iterations: Effort::HINT.iterations / 2, ..Effort::HINT };
        let mut before = self.survey(position, effort, cancel)?;
        let known =
            before.of(played).map(|entry| entry.outlook).filter(|known| known.ending().is_some());
        let after = match known {
            Some(_) => Survey::new(position.after(played)),
            None => self.survey(&position.after(played), effort, cancel)?,
        };
        Ok(Judgement::new(&mut before, played, after.outlook()))
    }

    fn survey(
        &mut self,
        position: &Position,
        effort: Effort,
        cancel: &AtomicBool,
    ) -> Result<Survey, CoachError> {
        let mut survey = Survey::new(*position);
        let nodes = scaled_nodes(position.variant(), effort.solver_nodes);
        let budget = Budget::nodes(useful_nodes(position, nodes)).cancelled_by(cancel);
        survey.learn_proofs(&self.solver.move_values(position, budget));
        if !survey.is_complete() {
            let limits = Limits::nodes(effort.iterations);
            survey.learn_analysis(&self.engine.analyse(position, &limits, SEED, cancel));
            measure(&mut self.solver, &mut survey, cancel);
        }
        check_cancel(cancel).map(|()| survey)
    }

    fn best_line(
        &mut self,
        position: &Position,
        best: &Candidate,
        cancel: &AtomicBool,
    ) -> Vec<Move> {
        if best.outlook.ending().is_none() {
            return best.line.clone();
        }
        let budget = follow_up(position, cancel);
        let (mut line, mut reached) = (vec![best.played], position.after(best.played));
        while let Some(next) =
            self.solver.solve(&reached, budget).ok().and_then(|solution| solution.best)
        {
            line.push(next);
            reached.play_unchecked(next);
        }
        if line.len() == 1 { best.line.clone() } else { line }
    }
}

/// Looks for the quickest win, or the longest defence, of a position that is proven.
pub(crate) fn measure(solver: &mut Solver, survey: &mut Survey, cancel: &AtomicBool) {
    let budget = follow_up(&survey.position, cancel);
    if matches!(survey.outlook().ending(), Some(Ending::Win | Ending::Loss))
        && let Ok(solution) = solver.solve(&survey.position, budget)
    {
        survey.learn_ending(
            solution.value.verdict,
            solution.best,
            Distance::Exactly(solution.value.plies),
        );
    }
}
