//! Surveying every position of a game.
//!
//! One solver works from the last position to the first, where each proof makes the next cheap.
//! Tree searches, each from nothing, work from the first position on, and are used only where the
//! solver did not arrive. Neither depends on the other's timing, so threads cannot change a survey.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;

use ninefold_rules::{Game, IllegalMove, Move, Position};
use ninefold_solver::{Book, Budget, Solver};

use super::one_position::{complete_best_lines, follow_up, measure, scaled_nodes, useful_nodes};
use super::{Distance, Survey};
use crate::Engine;
use crate::examine::Findings;

/// What a phone allows. With more, a game would be judged differently from device to device.
const MOST_MEMORY: usize = 48_000_000;

/// The work for a whole game. The threads have no bearing on the result.
#[derive(Clone, Copy, Debug)]
pub struct GameEffort {
    /// Iterations of tree search for each position that is not solved.
    pub iterations: u64,
    /// The solver's nodes for the whole game.
    pub solver_nodes: u64,
    /// One or two.
    pub threads: usize,
}

impl Engine {
    /// A survey of the position before each move, and of the last; if cancelled, a poor one.
    /// `progress` hears how many are done, from either thread, one call at a time.
    pub fn survey_game(
        &mut self,
        start: &Position,
        moves: &[Move],
        effort: GameEffort,
        cancel: &AtomicBool,
        mut progress: impl FnMut(usize) + Send,
    ) -> Result<Vec<Survey>, IllegalMove> {
        let mut positions = vec![*start];
        let mut reached = *start;
        for &played in moves {
            reached.play(played)?;
            positions.push(reached);
        }
        // This engine's memory goes to the table, which needs half as much again while it grows,
        // and to two tree searches.
        self.release();
        let memory = self.memory_limit().min(MOST_MEMORY);
        let mut solver = Solver::new(memory / 100 * 36);
        solver.use_books(true);
        let work = Work {
            effort,
            tree_memory: memory / 100 * 23,
            book: solver.book_for(start),
            positions: &positions,
            moves,
            cancel,
            next_to_search: AtomicUsize::new(0),
            first_solved: AtomicUsize::new(positions.len()),
            findings: positions.iter().map(|_| OnceLock::new()).collect(),
            finished: Mutex::new((0, &mut progress)),
        };
        let mut surveys = thread::scope(|scope| {
            if effort.threads > 1 {
                // If no thread can be had, this one does all the work.
                let _ = thread::Builder::new().spawn_scoped(scope, || work.search_forwards());
            }
            let surveys = work.solve_backwards(&mut solver);
            work.search_forwards();
            surveys
        });
        work.combine(&mut solver, &mut surveys);
        Ok(surveys)
    }
}

struct Work<'a> {
    effort: GameEffort,
    tree_memory: usize,
    book: Option<&'static Book>,
    positions: &'a [Position],
    moves: &'a [Move],
    cancel: &'a AtomicBool,
    next_to_search: AtomicUsize,
    /// This position and all later ones are solved.
    first_solved: AtomicUsize,
    findings: Vec<OnceLock<Findings>>,
    /// A bit for each position that is done, and whom to tell.
    finished: Mutex<(u128, &'a mut (dyn FnMut(usize) + Send))>,
}

impl Work<'_> {
    fn budget(&self, nodes: u64) -> Budget<'_> {
        Budget::nodes(nodes).cancelled_by(self.cancel)
    }

    fn solver_nodes(&self) -> u64 {
        scaled_nodes(self.positions[0].variant(), self.effort.solver_nodes)
    }

    fn solve_backwards(&self, solver: &mut Solver) -> Vec<Survey> {
        let mut surveys: Vec<_> = self.positions.iter().copied().map(Survey::new).collect();
        // A book leaves no position slow, so its game is not given up for the cost of later ones.
        let least = self.book.map_or(0, |_| self.solver_nodes() / 4);
        for (ply, survey) in surveys.iter_mut().enumerate().rev() {
            let position = survey.position;
            let left = self.solver_nodes().saturating_sub(solver.nodes()).max(least);
            let budget = self.budget(useful_nodes(&position, left));
            let Ok((ending, securing)) = solver.verdict(&position, budget) else { break };
            survey.learn_ending(ending, securing, Distance::Unknown);
            measure(solver, survey, self.cancel);
            survey.learn_proofs(&solver.move_values(&position, follow_up(&position, self.cancel)));
            complete_best_lines(solver, survey, self.cancel);
            self.first_solved.store(ply, Ordering::Relaxed);
            self.report(ply);
        }
        surveys
    }

    fn search_forwards(&self) {
        loop {
            let ply = self.next_to_search.fetch_add(1, Ordering::Relaxed);
            if ply >= self.first_solved.load(Ordering::Relaxed)
                || self.positions[ply].outcome().is_some()
                || self.cancel.load(Ordering::Relaxed)
            {
                return;
            }
            let mut engine = Engine::with_memory(self.tree_memory);
            self.findings[ply].get_or_init(|| {
                engine.examine(&self.positions[ply], self.effort.iterations, 0, self.cancel)
            });
            self.report(ply);
        }
    }

    /// Adds the tree searches. Where one proved a position, the solver tries to settle whether the
    /// move that was played kept that result.
    fn combine(&self, solver: &mut Solver, surveys: &mut [Survey]) {
        let first_solved = self.first_solved.load(Ordering::Relaxed);
        let spent = solver.nodes();
        for ply in (0..first_solved).rev() {
            let (survey, later) =
                surveys[ply..].split_first_mut().expect("a survey for each position");
            if let Some(findings) = self.findings[ply].get() {
                survey.learn_findings(findings);
            }
            measure(solver, survey, self.cancel);
            complete_best_lines(solver, survey, self.cancel);
            let Some(next) = later.first_mut() else { continue };
            let left = (self.solver_nodes() / 4).saturating_sub(solver.nodes() - spent);
            let is_open = |survey: &Survey| survey.outlook().ending().is_none();
            let is_played_open =
                survey.of(self.moves[ply]).is_some_and(|entry| entry.outlook.ending().is_none());
            if !is_open(survey)
                && is_played_open
                && is_open(next)
                && let Ok((ending, securing)) =
                    solver.verdict(&next.position, self.budget(left / 2))
            {
                next.learn_ending(ending, securing, Distance::Unknown);
            }
        }
    }

    fn report(&self, ply: usize) {
        let mut finished = self.finished.lock().unwrap_or_else(PoisonError::into_inner);
        let (positions, progress) = &mut *finished;
        *positions |= 1 << ply;
        progress(positions.count_ones() as usize);
    }
}
