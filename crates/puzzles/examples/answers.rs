//! Times the reply to every legal first move of every fifth puzzle, each from an empty table.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use ninefold_puzzles::{Attempt, AttemptError, WIN_IN, catalogue};
use ninefold_rules::Game;
use ninefold_solver::Solver;

fn main() -> Result<(), AttemptError> {
    println!("win in\treplies\tmean\tslowest");
    for win_in in WIN_IN {
        let mut times = Vec::new();
        for puzzle in catalogue().iter().filter(|puzzle| puzzle.win_in() == win_in).step_by(5) {
            for tried in puzzle.position().legal_moves() {
                let (mut attempt, started) = (Attempt::new(puzzle.clone()), Instant::now());
                attempt.play(tried, &mut Solver::new(16 << 20), &AtomicBool::new(false))?;
                times.push(started.elapsed());
            }
        }
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let slowest = times.iter().max().copied().unwrap_or_default();
        println!("{win_in}\t{}\t{mean:.1?}\t{slowest:.1?}", times.len());
    }
    Ok(())
}
