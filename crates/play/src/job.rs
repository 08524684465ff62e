use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ninefold_engine::Opponent;
use ninefold_engine::{Engine, Strength};
use ninefold_rules::{Move, Position};

use crate::Surroundings;

/// Work that is done away from the state's lock.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Move {
        revision: u64,
        position: Position,
        strength: Strength,
        think_time: Duration,
    },
    /// A pause before the next try at saving.
    WaitToSave,
}

impl Task {
    /// How long the answer is held back, however soon it is found.
    pub fn least_duration(&self) -> Duration {
        match self {
            // Long enough to see one's own mark drawn, and then to catch the reply.
            Self::Move { .. } => Duration::from_millis(450),
            Self::WaitToSave => Duration::from_secs(2),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Job {
    /// Goes back with the answer, so that a stale one can be told apart.
    pub ticket: u64,
    pub seed: u64,
    pub task: Task,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Move(Move),
    Waited,
}

impl Answer {
    pub(crate) fn ends_job(&self) -> bool {
        true
    }
}

/// The search state that outlives a job.
pub struct Workshop {
    engine: Engine,
    threads: usize,
}

impl Workshop {
    pub fn new(surroundings: &Surroundings) -> Self {
        Self { engine: Engine::with_memory(surroundings.memory), threads: surroundings.threads }
    }

    /// Does a job, and reports its answers. A cancelled job may report none.
    pub fn run(&mut self, job: &Job, cancel: &AtomicBool, report: &mut dyn FnMut(Answer)) {
        match job.task {
            Task::Move { position, strength, think_time, .. } => {
                let opponent = Opponent { strength, think_time, threads: self.threads };
                if let Some(chosen) = self.engine.choose(&position, &opponent, job.seed, cancel) {
                    report(Answer::Move(chosen));
                }
            }
            Task::WaitToSave => report(Answer::Waited),
        }
    }

    pub fn release(&mut self) {
        self.engine.release();
    }
}
