//! The searches behind a review.
//!
//! One solver works from the last position to the first, where each proof makes the next cheap.
//! Tree searches, each from nothing, work from the first position on, and are used only where the
//! solver did not arrive. Neither depends on the other's timing, so threads cannot change a review.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;

use ninefold_engine::{Analysis, Engine, Limits};
use ninefold_rules::{Game, Move, Position};
use ninefold_solver::{Budget, Solver};

use crate::coach::{
    SEED, TABLE_BYTES, TREE_BYTES, check_cancel, follow_up, measure, scaled_nodes, useful_nodes,
};
use crate::outlook::Distance;
use crate::survey::Survey;
use crate::{CoachError, Review};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Progress {
    pub done: u8,
    pub total: u8,
}

/// How a game is reviewed. Only the amounts of work bear on the result.
#[derive(Clone, Copy, Debug)]
pub struct Reviewer {
    /// Iterations of tree search for each position that is not solved.
    pub iterations: u64,
    /// The solver's nodes for the whole game.
    pub solver_nodes: u64,
    /// One or two.
    pub threads: usize,
}

impl Default for Reviewer {
    fn default() -> Self {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(2);
        Self { iterations: 30_000, solver_nodes: 8_000_000, threads }
    }
}

impl Reviewer {
    /// `progress` is called from either thread, one call at a time, and never goes back.
    pub fn review(
        &self,
        start: &Position,
        moves: &[Move],
        cancel: &AtomicBool,
        mut progress: impl FnMut(Progress) + Send,
    ) -> Result<Review, CoachError> {
        let mut positions = vec![*start];
        let mut reached = *start;
        for &played in moves {
            reached.play(played)?;
            positions.push(reached);
        }
        // The last step, after the positions, puts their results together.
        let total = positions.len() as u8 + 1;
        let study = Study {
            reviewer: self,
            positions: &positions,
            moves,
            cancel,
            next_to_search: AtomicUsize::new(0),
            first_solved: AtomicUsize::new(positions.len()),
            analyses: positions.iter().map(|_| OnceLock::new()).collect(),
            finished: Mutex::new((0, &mut progress)),
        };
        let mut solver = Solver::new(TABLE_BYTES);
        let mut surveys = thread::scope(|scope| {
            if self.threads > 1 {
                // If no thread can be had, this one does all the work.
                let _ = thread::Builder::new().spawn_scoped(scope, || study.search_forwards());
            }
            let surveys = study.solve_backwards(&mut solver);
            study.search_forwards();
            surveys
        });
        study.combine(&mut solver, &mut surveys);
        check_cancel(cancel)?;
        progress(Progress { done: total, total });
        Ok(Review::new(surveys, moves))
    }
}

struct Study<'a> {
    reviewer: &'a Reviewer,
    positions: &'a [Position],
    moves: &'a [Move],
    cancel: &'a AtomicBool,
    next_to_search: AtomicUsize,
    /// This position and all later ones are solved.
    first_solved: AtomicUsize,
    analyses: Vec<OnceLock<Analysis>>,
    /// A bit for each position that is done, and whom to tell.
    finished: Mutex<(u128, &'a mut (dyn FnMut(Progress) + Send))>,
}

impl Study<'_> {
    fn budget(&self, nodes: u64) -> Budget<'_> {
        Budget::nodes(nodes).cancelled_by(self.cancel)
    }

    fn solver_nodes(&self) -> u64 {
        scaled_nodes(self.positions[0].variant(), self.reviewer.solver_nodes)
    }

    fn solve_backwards(&self, solver: &mut Solver) -> Vec<Survey> {
        let mut surveys: Vec<_> = self.positions.iter().copied().map(Survey::new).collect();
        for (ply, survey) in surveys.iter_mut().enumerate().rev() {
            let left =
                useful_nodes(&survey.position, self.solver_nodes().saturating_sub(solver.nodes()));
            let Ok((ending, securing)) = solver.verdict(&survey.position, self.budget(left)) else {
                break;
            };
            survey.learn_ending(ending, securing, Distance::Unknown);
            measure(solver, survey, self.cancel);
            survey.learn_proofs(
                &solver.move_values(&survey.position, follow_up(&survey.position, self.cancel)),
            );
            self.first_solved.store(ply, Ordering::Relaxed);
            self.report(ply);
        }
        surveys
    }

    fn search_forwards(&self) {
        let limits = Limits::nodes(self.reviewer.iterations);
        loop {
            let ply = self.next_to_search.fetch_add(1, Ordering::Relaxed);
            if ply >= self.first_solved.load(Ordering::Relaxed)
                || check_cancel(self.cancel).is_err()
            {
                return;
            }
            let mut engine = Engine::with_memory(TREE_BYTES);
            self.analyses[ply]
                .get_or_init(|| engine.analyse(&self.positions[ply], &limits, SEED, self.cancel));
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
            self.analyses[ply]
                .get()
                .into_iter()
                .for_each(|analysis| survey.learn_analysis(analysis));
            measure(solver, survey, self.cancel);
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
        progress(Progress {
            done: positions.count_ones() as u8,
            total: self.positions.len() as u8 + 1,
        });
    }
}
