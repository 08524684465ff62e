//! Which yes-or-no tests to make, and in what order, to learn a verdict or an exact value.

use ninefold_rules::{Move, Position};

use crate::book::Book;
use crate::budget::{Meter, OutOfBudget};
use crate::score::{Bounds, Score, WIN, loss_in, win_in};
use crate::search::{Prover, final_score};
use crate::value::Verdict;

/// How many plies ahead a verdict looks for a quick end before it searches to the last move.
const GLANCE: u32 = 8;
/// The plies from one horizon to the next on the way to an exact value.
const STRIDE: u32 = 6;
/// A horizon this near to the last move costs about as much as none.
const LAST_STRIDE: u32 = 14;

/// What has been proven of one position. It can be taken up again after the budget ran out.
pub struct Inquiry {
    position: Position,
    pub bounds: Bounds,
    /// A move that secures the lower bound.
    pub securing: Option<Move>,
    /// The most plies that the game can still last.
    remaining: u32,
    /// Whether a book gave the result, so that no search has looked for a quick end.
    is_stored: bool,
}

impl Inquiry {
    pub fn new(position: Position) -> Self {
        let remaining = position.most_plies_left().into();
        let bounds = final_score(&position).map_or(Bounds::UNKNOWN, Bounds::exactly);
        Self { position, bounds, securing: None, remaining, is_stored: false }
    }

    /// Takes the book's word for the result, where no move is wanted that secures it.
    pub fn with_verdict_from(mut self, book: Option<&Book>) -> Self {
        let stored = Book::bounds(book, &self.position);
        self.bounds = self.bounds.intersect(stored);
        self.is_stored = stored != Bounds::UNKNOWN;
        self
    }

    /// Takes its word only for what is out of reach, so that a move is still found.
    pub fn with_limit_from(mut self, book: Option<&Book>) -> Self {
        let stored = Book::bounds(book, &self.position);
        self.bounds.upper = self.bounds.upper.min(stored.upper);
        self.is_stored = stored.upper < 0;
        self
    }

    /// Takes it as known that the mover gets at least `verdict`.
    pub fn no_worse_than(mut self, verdict: Verdict) -> Self {
        self.bounds.lower = self.bounds.lower.max(verdict.bounds(self.remaining).lower);
        self.is_stored |= verdict == Verdict::Win;
        self
    }

    /// Whether the score reaches `threshold`.
    pub fn reaches(
        &mut self,
        threshold: Score,
        prover: &mut dyn Prover,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        if self.bounds.lower < threshold && threshold <= self.bounds.upper {
            let answer = prover.test(&self.position, threshold, meter)?;
            self.bounds = self.bounds.intersect(Bounds::from_search(answer.score, threshold));
            self.securing = answer.securing.or(self.securing);
        }
        Ok(self.bounds.lower >= threshold)
    }

    /// Whether the opponent can force a win within `plies`.
    pub fn loses_within(
        &mut self,
        plies: u32,
        prover: &mut dyn Prover,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        Ok(!self.reaches(loss_in(plies.min(self.remaining)) + 1, prover, meter)?)
    }

    pub fn wins_within(
        &mut self,
        plies: u32,
        prover: &mut dyn Prover,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        self.reaches(win_in(plies.min(self.remaining)), prover, meter)
    }

    pub fn find_verdict(
        &mut self,
        prover: &mut dyn Prover,
        meter: &mut Meter,
    ) -> Result<Verdict, OutOfBudget> {
        if !self.ends_within(GLANCE, prover, meter)? {
            self.ends_within(self.remaining, prover, meter)?;
        }
        // Any move keeps a loss, but a caller needs one.
        self.reaches(1 - WIN, prover, meter)?;
        Ok(Verdict::of(self.bounds.lower))
    }

    /// Looks further and further ahead, since a near horizon is far cheaper than a distant one,
    /// and then closes in from the side of the cheaper tests.
    pub fn find_value(
        &mut self,
        prover: &mut dyn Prover,
        meter: &mut Meter,
    ) -> Result<Score, OutOfBudget> {
        for horizon in (STRIDE..=self.remaining.saturating_sub(LAST_STRIDE).max(STRIDE))
            .step_by(STRIDE as usize)
        {
            if self.ends_within(horizon, prover, meter)? && self.is_stored {
                self.wins_within(horizon, prover, meter)?;
                self.loses_within(horizon, prover, meter)?;
            }
        }
        self.ends_within(self.remaining, prover, meter)?;
        while !self.bounds.is_exact() {
            let Bounds { lower, upper } = self.bounds;
            self.reaches(lower + (upper - lower + 1) / 2, prover, meter)?;
        }
        Ok(self.bounds.lower)
    }

    /// Whether either player can force a win within `plies`.
    fn ends_within(
        &mut self,
        plies: u32,
        prover: &mut dyn Prover,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        Ok(self.bounds.lower > 0
            || self.bounds.upper < 0
            || self.wins_within(plies, prover, meter)?
            || self.loses_within(plies, prover, meter)?)
    }
}
