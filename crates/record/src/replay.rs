//! The one checked replay. Every dialect hands its moves to it, each with its place in the text.

use ninefold_rules::{Move, MoveError, Outcome, Position, PositionError};

use crate::error::excerpt;
use crate::fold::Span;
use crate::{MoveProblem, ReadError, Record};

/// A game as far as it has been read.
pub struct Replay {
    pub record: Record,
    /// Where each move stands.
    pub places: Vec<Span>,
    /// The results that stand among the moves.
    pub results: Vec<(Outcome, Span)>,
    pub has_ended: bool,
}

impl Replay {
    pub fn new(start: Position) -> Self {
        let record = Record::from_position(start);
        Self { record, places: Vec::new(), results: Vec::new(), has_ended: false }
    }

    pub fn position(&self) -> Position {
        self.record.position()
    }

    /// Plays what a dialect made of the text at `span`.
    pub fn play(&mut self, span: Span, parsed: Result<Move, MoveError>) -> Result<(), Fault> {
        let legal = parsed.map_err(|error| self.fault(span, error.into()))?;
        if self.has_ended {
            return Err(self.fault(span, MoveProblem::AfterResult));
        }
        let played = self.record.play(legal);
        played.map_err(|reason| self.fault(span, MoveProblem::Illegal { reason }))?;
        self.places.push(span);
        Ok(())
    }

    /// Plays a move in Ninefold's own notation.
    pub fn play_text(&mut self, span: Span, notation: &str) -> Result<(), Fault> {
        self.play(span, self.position().parse_move(notation))
    }

    /// No move may follow. `None` is `*`.
    pub fn end(&mut self, span: Span, outcome: Option<Outcome>) {
        self.has_ended = true;
        self.results.extend(outcome.map(|outcome| (outcome, span)));
    }

    /// Blames the next move.
    pub fn fault(&self, span: Span, problem: MoveProblem) -> Fault {
        let number = self.record.moves().len() as u32 + 1;
        Fault { span, cause: Cause::Move { number, written: None, problem } }
    }

    pub fn not_a_move(&self, span: Span) -> Fault {
        let example = self.record.variant().example_move();
        self.fault(span, MoveError::Notation { example }.into())
    }
}

/// A refusal before its line is counted, which takes time and is done only for the one reported.
pub struct Fault {
    pub span: Span,
    pub cause: Cause,
}

pub enum Cause {
    /// `written` is given where the span holds more than the move.
    Move {
        number: u32,
        written: Option<String>,
        problem: MoveProblem,
    },
    Position(PositionError),
    BrokenLink,
}

impl Fault {
    /// The number of the move that is blamed, or 0.
    pub fn number(&self) -> u32 {
        match self.cause {
            Cause::Move { number, .. } => number,
            _ => 0,
        }
    }

    pub fn quoting(mut self, part: &str) -> Self {
        if let Cause::Move { written, .. } = &mut self.cause {
            *written = Some(excerpt(part));
        }
        self
    }

    /// Whether this reading made more sense of the text than `other` did.
    pub fn outranks(&self, other: &Self) -> bool {
        use MoveProblem::{MoveOrText, Notation, NumberOrColumn, Numbering};
        let rank = |fault: &Self| match &fault.cause {
            Cause::Move { problem, .. } => (
                matches!(problem, NumberOrColumn | MoveOrText | Numbering { .. }),
                fault.span.last,
                !matches!(problem, Notation { .. }),
            ),
            _ => (true, fault.span.last, true),
        };
        rank(self) > rank(other)
    }

    pub fn in_text(self, text: &str) -> ReadError {
        let line = self.span.line(text);
        match self.cause {
            Cause::Move { number, written, problem } => {
                let written = written.unwrap_or_else(|| excerpt(self.span.in_text(text)));
                ReadError::Move { line, number, written, problem }
            }
            Cause::Position(error) => ReadError::Position { line, problem: error.into() },
            Cause::BrokenLink => ReadError::BrokenLink { line },
        }
    }
}
