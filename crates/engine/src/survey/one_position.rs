//! Surveying one position.

use std::sync::atomic::AtomicBool;

use ninefold_rules::{Game, Position, Variant};
use ninefold_solver::{Budget, Solver, Verdict};

use super::{Distance, Survey};
use crate::Engine;
use crate::examine::complete_line;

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

impl Engine {
    /// All that `effort` shows of a position's moves. Another call for the same position goes
    /// deeper; a cancelled one returns what it has.
    pub fn survey(&mut self, position: &Position, effort: Effort, cancel: &AtomicBool) -> Survey {
        let mut survey = Survey::new(*position);
        if position.outcome().is_none() {
            let nodes = scaled_nodes(position.variant(), effort.solver_nodes);
            let findings =
                self.examine(position, effort.iterations, useful_nodes(position, nodes), cancel);
            survey.learn_findings(&findings);
            if findings.bounds.iter().any(|known| known.verdict().is_none()) {
                measure(self.solver(), &mut survey, cancel);
            }
            complete_best_lines(self.solver(), &mut survey, cancel);
        }
        survey
    }
}

/// Evens out the time that a number of solver nodes takes, which differs widely between games.
pub(super) fn scaled_nodes(variant: Variant, nodes: u64) -> u64 {
    nodes.saturating_mul(2) / variant.solver_cost()
}

/// Cuts the solver's allowance where only a short tactic could be proven.
pub(super) fn useful_nodes(position: &Position, nodes: u64) -> u64 {
    let is_early = position.most_plies_left() > position.variant().game().tuning.solver_reach;
    nodes / if is_early { 20 } else { 1 }
}

/// Enough to read a line, or a distance, off a proof that the table already holds.
pub(super) fn follow_up<'a>(position: &Position, cancel: &'a AtomicBool) -> Budget<'a> {
    let nodes = scaled_nodes(position.variant(), 80_000);
    Budget::nodes(useful_nodes(position, nodes).max(nodes / 4)).cancelled_by(cancel)
}

/// Looks for the quickest win, or the longest defence, of a position that is proven.
pub(super) fn measure(solver: &mut Solver, survey: &mut Survey, cancel: &AtomicBool) {
    let budget = follow_up(&survey.position, cancel);
    if matches!(survey.outlook().ending(), Some(Verdict::Win | Verdict::Loss))
        && let Ok(solution) = solver.solve(&survey.position, budget)
    {
        let distance = Distance::Exactly(solution.value.plies);
        survey.learn_ending(solution.value.verdict, solution.best, distance);
    }
}

/// Plays out the best move, and those as good, where they are proven and measured.
pub(super) fn complete_best_lines(solver: &mut Solver, survey: &mut Survey, cancel: &AtomicBool) {
    let budget = follow_up(&survey.position, cancel);
    let Some(best) = survey.moves.first().cloned() else { return };
    if best.outlook.is_measured() || best.outlook.ending() == Some(Verdict::Draw) {
        let mut equals = survey.moves.iter_mut().take_while(|other| other.compare(&best).is_eq());
        equals.all(|equal| complete_line(solver, &survey.position, &mut equal.line, budget));
    }
}
