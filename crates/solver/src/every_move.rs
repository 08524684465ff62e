//! The values of all legal moves, the easy ones first.

use ninefold_rules::{Game, Move, Position};

use crate::book::Book;
use crate::budget::{Meter, OutOfBudget};
use crate::inquiry::Inquiry;
use crate::search::Prover;
use crate::value::{Value, Verdict};

/// The nodes that each move gets in the first round.
const FIRST_SHARE: u64 = 2_000;

/// What is proven of a move, for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveValue {
    pub played: Move,
    /// The move is no worse than this.
    pub at_least: Verdict,
    /// The move is no better than this.
    pub at_most: Verdict,
    /// The exact value, if it was reached. Its plies include the move itself.
    pub value: Option<Value>,
}

impl MoveValue {
    pub fn verdict(&self) -> Option<Verdict> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }
}

pub(crate) struct EveryMove(Vec<(Move, Inquiry)>);

impl EveryMove {
    pub fn new(position: &Position, book: Option<&Book>) -> Self {
        // No move is better than its position, which helps just beyond a book's end.
        let best = book.and_then(|book| book.verdict(position)).unwrap_or(Verdict::Win);
        let inquire = |legal| {
            let next = Inquiry::new(position.after(legal));
            (legal, next.with_verdict_from(book).no_worse_than(best.opposite()))
        };
        Self(position.legal_moves().map(inquire).collect())
    }

    /// Asks of every move in rounds of growing shares, so that no hard move starves the others.
    pub fn ask<T>(
        &mut self,
        meter: &mut Meter,
        prover: &mut dyn Prover,
        question: impl Fn(&mut Inquiry, &mut dyn Prover, &mut Meter) -> Result<T, OutOfBudget>,
    ) {
        let mut open: Vec<_> = self.0.iter_mut().map(|(_, inquiry)| inquiry).collect();
        let mut share = FIRST_SHARE;
        loop {
            open.retain_mut(|inquiry| {
                meter.allow(share);
                question(inquiry, prover, meter).is_err()
            });
            if open.is_empty() || meter.is_exhausted() {
                return;
            }
            share = share.saturating_mul(4);
        }
    }

    pub fn values(&self) -> Vec<MoveValue> {
        let describe = |(played, inquiry): &(Move, Inquiry)| {
            let bounds = inquiry.bounds.before_move();
            MoveValue {
                played: *played,
                at_least: Verdict::of(bounds.lower),
                at_most: Verdict::of(bounds.upper),
                value: bounds.is_exact().then(|| Value::of(bounds.lower)),
            }
        };
        self.0.iter().map(describe).collect()
    }
}
