use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use ninefold_rules::{Game, Move, Position};

use crate::mcts::{Arena, Goal, Search, Stop};
use crate::playout::Playout;
use crate::{Analysis, Limits, Opponent, Playouts};

/// A search with its memory. It keeps what it has learned from one call to the next.
#[derive(Debug)]
pub struct Engine {
    arena: Arena,
    root: Option<Position>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    pub const DEFAULT_MEMORY: usize = 128_000_000;

    /// Allocates nothing until it searches.
    pub fn new() -> Self {
        Self::with_memory(Self::DEFAULT_MEMORY)
    }

    pub fn with_memory(bytes: usize) -> Self {
        Self { arena: Arena::new(bytes), root: None }
    }

    /// Frees the tree and the tables.
    pub fn release(&mut self) {
        self.arena.release();
    }

    /// Forgets earlier searches, so that the next one is as a new engine's, and keeps the memory.
    pub fn clear(&mut self) {
        self.arena.clear();
    }

    /// The move that `opponent` plays. `None` when the game is over or the search was cancelled.
    pub fn choose(
        &mut self,
        position: &Position,
        opponent: &Opponent,
        seed: u64,
        cancel: &AtomicBool,
    ) -> Option<Move> {
        let analysis = self.search(position, Goal::BestMove, &opponent.limits(), seed, cancel);
        analysis.best().map(|best| best.candidate).filter(|_| !cancel.load(Ordering::Relaxed))
    }

    /// Values every legal move. A second call on the same position continues the first; a
    /// cancelled one returns what it has.
    pub fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
        seed: u64,
        cancel: &AtomicBool,
    ) -> Analysis {
        self.search(position, Goal::EveryMove, limits, seed, cancel)
    }

    fn search(
        &mut self,
        position: &Position,
        goal: Goal,
        limits: &Limits,
        seed: u64,
        cancel: &AtomicBool,
    ) -> Analysis {
        fn run<G: Playout>(
            arena: &mut Arena,
            (previous, position): (Option<G>, G),
            goal: Goal,
            mut guides: Vec<Playouts>,
            stop: &Stop,
        ) -> Analysis {
            let mut search = Search::new(arena, previous, position, &mut guides[0]);
            let nodes = search.run(&mut guides, goal, stop);
            Analysis { moves: search.report(&mut guides[0]), nodes }
        }
        if position.outcome().is_some() {
            return Analysis::default();
        }
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let stop = Stop { nodes: limits.nodes.unwrap_or(u64::MAX), deadline, cancel };
        let guides = (0..limits.threads.max(1) as u64).map(|n| Playouts::new(seed ^ n)).collect();
        let arena = &mut self.arena;
        match (self.root.replace(*position), *position) {
            (Some(Position::Ultimate(old)), Position::Ultimate(new)) => {
                run(arena, (Some(old), new), goal, guides, &stop)
            }
            (Some(Position::Grid(old)), Position::Grid(new)) => {
                run(arena, (Some(old), new), goal, guides, &stop)
            }
            (_, Position::Ultimate(new)) => run(arena, (None, new), goal, guides, &stop),
            (_, Position::Grid(new)) => run(arena, (None, new), goal, guides, &stop),
        }
    }
}
