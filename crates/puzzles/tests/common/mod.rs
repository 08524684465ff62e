use std::sync::atomic::AtomicBool;

use ninefold_puzzles::{Attempt, Puzzle};
use ninefold_solver::Solver;

/// Plays the solution of an attempt that has not begun.
pub fn finished(mut attempt: Attempt) -> Attempt {
    for winning in attempt.puzzle().solution().to_vec().into_iter().step_by(2) {
        attempt.play(winning, &mut Solver::new(0), &AtomicBool::new(false)).unwrap();
    }
    attempt
}

pub fn solved(puzzle: &Puzzle) -> Attempt {
    finished(Attempt::new(puzzle.clone()))
}

pub fn failed(puzzle: &Puzzle) -> Attempt {
    let mut attempt = Attempt::new(puzzle.clone());
    attempt.give_up();
    attempt
}
