//! Times the reply to every legal first move of every fifth puzzle, each from an empty table,
//! and counts the wrong ones whose result stays unproven.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use ninefold_puzzles::{Attempt, AttemptError, Consequence, Reply, WIN_IN, catalogue};
use ninefold_rules::Game;
use ninefold_solver::Solver;

fn main() -> Result<(), AttemptError> {
    println!("win in\treplies\tunproven\tmean\tslowest");
    for win_in in WIN_IN {
        let (mut times, mut unproven) = (Vec::new(), 0);
        for puzzle in catalogue().iter().filter(|puzzle| puzzle.win_in() == win_in).step_by(5) {
            for tried in puzzle.position().legal_moves() {
                let (mut attempt, started) = (Attempt::new(puzzle.clone()), Instant::now());
                let reply =
                    attempt.play(tried, &mut Solver::new(16 << 20), &AtomicBool::new(false))?;
                times.push(started.elapsed());
                unproven += u32::from(
                    matches!(reply, Reply::Wrong(why) if why.consequence == Consequence::NoWinInTime),
                );
            }
        }
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let slowest = times.iter().max().copied().unwrap_or_default();
        println!("{win_in}\t{}\t{unproven}\t{mean:.1?}\t{slowest:.1?}", times.len());
    }
    Ok(())
}
