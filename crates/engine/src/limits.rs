use std::time::Duration;

/// How long to search. The first limit reached ends it; with none, only cancelling or a proof does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Iterations of tree search. The solver's allowance is in proportion.
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    pub threads: usize,
}

impl Limits {
    pub const UNLIMITED: Self = Self { nodes: None, time: None, threads: 1 };

    /// A fixed amount of work on one thread, which gives the same answer on every machine.
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::UNLIMITED }
    }

    pub const fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::UNLIMITED }
    }

    #[must_use]
    pub const fn on_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }
}
