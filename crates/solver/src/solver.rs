use ninefold_rules::{Move, Position, Variant};

use crate::book::Book;
use crate::budget::{Budget, Meter, OutOfBudget};
use crate::every_move::{EveryMove, MoveValue};
use crate::inquiry::Inquiry;
use crate::search::Prover;
use crate::spaces::prover_for;
use crate::value::{Value, Verdict};

/// An exact value, and a move that achieves it unless the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub value: Value,
    pub best: Option<Move>,
}

/// Answers questions about any position, for the player to move. It remembers what it has proven
/// until it is cleared or asked about another variant.
pub struct Solver {
    most_table_bytes: usize,
    prover: Option<(Variant, Box<dyn Prover>)>,
    uses_books: bool,
    nodes: u64,
}

impl Solver {
    /// Allocates nothing yet. The table grows with use up to `most_table_bytes` (24 kB if that is
    /// more); while it grows, its predecessor, at most half its size, exists too.
    pub const fn new(most_table_bytes: usize) -> Self {
        Self { most_table_bytes, prover: None, uses_books: false, nodes: 0 }
    }

    /// Whether later questions use the game's [`Book`], where it has one. At first they do not.
    pub const fn use_books(&mut self, uses_books: bool) {
        self.uses_books = uses_books;
    }

    /// The book that questions about `position` use.
    pub fn book_for(&self, position: &Position) -> Option<&'static Book> {
        self.uses_books.then(|| Book::of(position.variant())).flatten()
    }

    /// Forgets everything and frees the table.
    pub fn clear(&mut self) {
        self.prover = None;
    }

    /// The positions expanded since the solver was made.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The size of the table now.
    pub fn table_bytes(&self) -> usize {
        self.prover.as_ref().map_or(0, |(_, prover)| prover.table_bytes())
    }

    /// Win, draw or loss, and a move that keeps it unless the game is over. The move need not be
    /// the quickest, which makes this cheaper than [`solve`](Self::solve).
    pub fn verdict(
        &mut self,
        position: &Position,
        budget: Budget,
    ) -> Result<(Verdict, Option<Move>), OutOfBudget> {
        let mut inquiry = self.inquiry(position);
        let verdict =
            self.ask(position, budget, |prover, meter| inquiry.find_verdict(prover, meter));
        Ok((verdict?, inquiry.securing))
    }

    /// The exact value and a best move: the quickest win, or the most stubborn defence.
    pub fn solve(&mut self, position: &Position, budget: Budget) -> Result<Solution, OutOfBudget> {
        let mut inquiry = self.inquiry(position);
        let score =
            self.ask(position, budget, |prover, meter| inquiry.find_value(prover, meter))?;
        Ok(Solution { value: Value::of(score), best: inquiry.securing })
    }

    /// The verdict of every legal move, in move order, as far as the budget goes.
    pub fn move_verdicts(&mut self, position: &Position, budget: Budget) -> Vec<MoveValue> {
        let mut moves = EveryMove::new(position, self.book_for(position));
        self.ask(position, budget, |prover, meter| moves.ask(meter, prover, Inquiry::find_verdict));
        moves.values()
    }

    /// As [`move_verdicts`](Self::move_verdicts), and then the distances with what budget is left.
    pub fn move_values(&mut self, position: &Position, budget: Budget) -> Vec<MoveValue> {
        let mut moves = EveryMove::new(position, self.book_for(position));
        self.ask(position, budget, |prover, meter| {
            moves.ask(meter, prover, Inquiry::find_verdict);
            moves.ask(meter, prover, Inquiry::find_value);
        });
        moves.values()
    }

    /// Whether the mover can force a win with at most `moves` more moves of their own. The game may
    /// end on the reply to the last of them, as it does in Misère. If this holds for a small
    /// number, [`solve`](Self::solve) is quick too, however early in the game.
    pub fn wins_within(
        &mut self,
        position: &Position,
        moves: u8,
        budget: Budget,
    ) -> Result<bool, OutOfBudget> {
        let mut inquiry = self.inquiry(position);
        self.ask(position, budget, |prover, meter| {
            inquiry.wins_within(2 * u32::from(moves), prover, meter)
        })
    }

    /// Whether the mover's opponent can force a win with at most `moves` more moves of their own.
    pub fn loses_within(
        &mut self,
        position: &Position,
        moves: u8,
        budget: Budget,
    ) -> Result<bool, OutOfBudget> {
        let mut inquiry = self.inquiry(position);
        self.ask(position, budget, |prover, meter| {
            inquiry.loses_within(2 * u32::from(moves) + 1, prover, meter)
        })
    }

    fn inquiry(&self, position: &Position) -> Inquiry {
        Inquiry::new(*position).with_limit_from(self.book_for(position))
    }

    fn ask<T>(
        &mut self,
        position: &Position,
        budget: Budget,
        question: impl FnOnce(&mut dyn Prover, &mut Meter) -> T,
    ) -> T {
        let (variant, book) = (position.variant(), self.book_for(position));
        self.prover.take_if(|(known, _)| *known != variant);
        let (_, prover) = self
            .prover
            .get_or_insert_with(|| (variant, prover_for(variant, self.most_table_bytes)));
        prover.consult(book);
        prover.begin_question();
        let mut meter = Meter::new(budget);
        let answer = question(prover.as_mut(), &mut meter);
        self.nodes += meter.spent;
        answer
    }
}
