//! Valuing every move with the tree and the solver together.

use ninefold_rules::{Game, Move};
use ninefold_solver::Budget;

use crate::mcts::{Goal, Guide};
use crate::think::Thinker;
use crate::{Analysis, MoveAnalysis};

/// For each move of a proven line. The table already holds most of the answer.
const POSITIONS_FOR_A_LINE: u64 = 2_000;

impl<G: Game, J: Guide<G>> Thinker<'_, G, J> {
    pub fn analyse(mut self) -> Analysis {
        let position = self.position;
        let mut exact: Vec<Move> = Vec::new();
        if self.allowance.might_solve(&position) {
            self.grow_tree(Goal::EveryMove, 15);
            let budget = self.budget(65);
            let bounds =
                self.beside_tree(Goal::EveryMove, |solver| solver.move_values(&position, budget));
            self.learn(&bounds);
            exact.extend(bounds.iter().filter_map(|known| known.value.and(Some(known.played))));
        }
        self.grow_tree(Goal::EveryMove, 92);
        self.shorten_proofs(&mut exact);
        self.grow_tree(Goal::EveryMove, 100);

        let mut moves = self.search.report(&mut self.guides[0]);
        for entry in &mut moves {
            entry.is_exact |= exact.contains(&entry.candidate);
        }
        if let Some(best) = moves.first_mut().filter(|best| best.is_exact) {
            self.complete_line(best);
        }
        Analysis { moves, nodes: self.iterations }
    }

    /// The tree stops at the first win that it finds, which need not be the quickest.
    fn shorten_proofs(&mut self, exact: &mut Vec<Move>) {
        let loose: Vec<Move> = (self.search.ranking().into_iter())
            .filter(|node| node.proof().is_some_and(|proof| proof.rank() != 0))
            .map(|node| node.candidate())
            .filter(|candidate| !exact.contains(candidate))
            .collect();
        for candidate in loose {
            let budget = self.budget(100);
            let Ok(reply) = self.solver.solve(&self.position.after(candidate), budget) else {
                return;
            };
            self.search.prove(candidate, reply.value.before_move().into());
            exact.push(candidate);
        }
    }

    fn complete_line(&mut self, entry: &mut MoveAnalysis) {
        let budget = Budget::nodes(POSITIONS_FOR_A_LINE).cancelled_by(self.allowance.cancel);
        let mut position = self.position.after(entry.candidate);
        let mut line = vec![entry.candidate];
        while let Some(next) = self.solver.solve(&position, budget).ok().and_then(|it| it.best) {
            position.play_unchecked(next);
            line.push(next);
        }
        if line.len() >= entry.line.len() || position.outcome().is_some() {
            entry.line = line;
        }
    }
}
