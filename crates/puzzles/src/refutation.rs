//! Why a wrong try fails.

use std::sync::atomic::AtomicBool;

use ninefold_rules::{Game, Move, Position};
use ninefold_solver::{Budget, OutOfBudget, Solver, Verdict};
use serde::Serialize;

use crate::compose::Judge;

/// What may be spent on saying more than that the try does not win in time.
const NODES_FOR_DETAIL: u64 = 100_000;

/// What a wrong try leads to against best play. Each is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[cfg_attr(feature = "bindings", derive(ts_rs::TS), ts(rename = "PuzzleConsequence"))]
pub enum Consequence {
    /// The opponent wins with this many moves: 0 when the try itself loses the game.
    Loses {
        moves: u8,
    },
    Draws,
    /// It still wins, but with this many moves, itself included.
    WinsTooLate {
        moves: u8,
    },
    /// It does not win in time, and nothing more was proven.
    NoWinInTime,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub consequence: Consequence,
    /// What follows the try: the opponent's answer, and the rest of the game if the opponent wins.
    /// Empty when the try ends the game.
    pub line: Vec<Move>,
}

/// `tried` is the position after a move that does not win with `moves_left` further moves.
pub(crate) fn refute(
    tried: &Position,
    moves_left: u8,
    solver: &mut Solver,
    cancel: &AtomicBool,
) -> Result<Refutation, OutOfBudget> {
    let detail = Budget::nodes(NODES_FOR_DETAIL).cancelled_by(cancel);
    let Ok(solution) = solver.solve(tried, detail) else {
        let line = escape(tried, moves_left, solver, cancel)?.into_iter().collect();
        return Ok(Refutation { consequence: Consequence::NoWinInTime, line });
    };
    let moves = solution.value.winner_moves();
    let answer = solution.best.into_iter().collect();
    let (consequence, line) = match solution.value.verdict {
        Verdict::Win => {
            let line = Judge::new(solver, detail).best_line(*tried).unwrap_or(answer);
            (Consequence::Loses { moves }, line)
        }
        Verdict::Draw => (Consequence::Draws, answer),
        Verdict::Loss => (Consequence::WinsTooLate { moves: moves + 1 }, answer),
    };
    Ok(Refutation { consequence, line })
}

/// A reply that holds out for `moves`, the best-looking of them first.
fn escape(
    position: &Position,
    moves: u8,
    solver: &mut Solver,
    cancel: &AtomicBool,
) -> Result<Option<Move>, OutOfBudget> {
    let mut replies =
        solver.move_verdicts(position, Budget::nodes(NODES_FOR_DETAIL).cancelled_by(cancel));
    replies.sort_by_key(|reply| (reply.at_least, reply.at_most));
    let budget = Budget::UNLIMITED.cancelled_by(cancel);
    for reply in replies.iter().rev() {
        if !solver.wins_within(&position.after(reply.played), moves, budget)? {
            return Ok(Some(reply.played));
        }
    }
    Ok(None)
}
