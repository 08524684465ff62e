//! Plays a draft's tokens in one variant.

use ninefold_rules::{Game, GridRules, MoveError, Outcome, Position, Variant};

use crate::fold::{Folded, Span};
use crate::numbering::{Numbering, looks_like_table};
use crate::token::{Kind, Role, Token};
use crate::{MoveProblem, Record};

/// A refusal before its line is counted.
pub struct Fault {
    pub span: Span,
    pub number: u32,
    pub problem: MoveProblem,
}

impl Fault {
    /// Whether this reading made more sense of the text than `other` did.
    pub fn outranks(&self, other: &Self) -> bool {
        let rank = |fault: &Self| {
            let is_ambiguity = matches!(
                fault.problem,
                MoveProblem::NumberOrColumn
                    | MoveProblem::MoveOrText
                    | MoveProblem::Numbering { .. }
            );
            let stop = (is_ambiguity, fault.span.last);
            (stop, !matches!(fault.problem, MoveProblem::Notation { .. }))
        };
        rank(self) > rank(other)
    }
}

/// The moves, and the results that stand among them.
pub struct Replayed {
    pub record: Record,
    pub results: Vec<(Outcome, Span)>,
}

/// `is_stated` says that the variant is known rather than being tried.
pub fn replay(
    text: &str,
    tokens: &[Token],
    start: Position,
    is_stated: bool,
) -> Result<Replayed, Fault> {
    let moves = || tokens.iter().filter(|token| token.role == Role::Moves);
    let written = || moves().filter(|token| token.kind.is_move_like());
    let has_gravity = matches!(start.variant(), Variant::Grid(GridRules { gravity: true, .. }));
    let columns = has_gravity && !start.variant().is_wild();
    let is_run = |token: &Token| token.span.last > token.span.first;
    let mut replay = Replay {
        text,
        game: Replayed { record: Record::from_position(start), results: Vec::new() },
        numbering: Numbering::new(&start),
        columns,
        runs: written().rev().skip(1).all(is_run) && (columns || is_stated),
        bare_numbers: false,
        bracketed: written().next().is_some_and(|token| token.bracketed),
        ended: false,
        after_number: false,
        doubt: None,
        misnumbered: None,
    };
    if let Some(first) = moves().next() {
        replay.bare_numbers =
            !columns && first.kind == Kind::Digits && replay.value(first) == Some(1);
        if columns && looks_like_table(tokens, |token| replay.value(token)) {
            return Err(replay.fault(first, MoveProblem::NumberOrColumn));
        }
    }
    let last = tokens.iter().rposition(|token| {
        token.role == Role::Moves
            && (token.kind.is_move_like() || matches!(token.kind, Kind::Number(_)))
    });
    let mut index = 0;
    for line in tokens.chunk_by(|_, next| !next.starts_line) {
        if line[0].role == Role::Moves {
            for (offset, token) in line.iter().enumerate() {
                replay.step(token, last == Some(index + offset))?;
            }
        } else {
            replay.weigh_prose(line, last.is_some_and(|last| index < last));
        }
        index += line.len();
    }
    match replay.misnumbered.or(replay.doubt.map(|doubt| doubt.fault)) {
        Some(fault) => Err(fault),
        None => Ok(replay.game),
    }
}

/// Something in the prose that may have been meant as a move.
struct Doubt {
    fault: Fault,
    /// Where it would lead, until the next move shows whether the game could go on from there.
    leads_to: Option<Position>,
}

struct Replay<'a> {
    text: &'a str,
    game: Replayed,
    numbering: Numbering,
    /// Whether a move is a single digit.
    columns: bool,
    /// Whether a run of digits may be several moves.
    runs: bool,
    /// Whether move numbers come without a dot.
    bare_numbers: bool,
    /// Whether even the first move is in brackets, so that brackets mean nothing.
    bracketed: bool,
    ended: bool,
    after_number: bool,
    doubt: Option<Doubt>,
    /// Reported last, since an illegal move says more.
    misnumbered: Option<Fault>,
}

impl Replay<'_> {
    fn step(&mut self, token: &Token, is_last: bool) -> Result<(), Fault> {
        let position = self.game.record.position();
        let after_number = std::mem::take(&mut self.after_number);
        let is_expected = |number| !after_number && self.numbering.expects(number, self.played());
        match token.kind {
            Kind::Result(outcome) => {
                self.ended = true;
                self.game.results.extend(outcome.map(|outcome| (outcome, token.span)));
            }
            Kind::Word if self.ended || position.outcome().is_some() => {}
            Kind::Side(mark)
                if !position.variant().is_wild() && mark == position.to_move().mark() => {}
            // The full stop of a sentence makes its last move look like a number.
            Kind::Number(number)
                if is_last && !(self.numbering.is_used() && is_expected(number.into())) =>
            {
                self.play(token)?;
            }
            Kind::Number(_) if token.bracketed && !self.bracketed => {
                return Err(self.fault(token, MoveProblem::Bracketed));
            }
            Kind::Number(number) => self.count(token, number.into()),
            Kind::Digits if self.bare_numbers && self.value(token).is_some_and(is_expected) => {
                self.count(token, self.value(token).unwrap_or_default());
            }
            _ => self.play(token)?,
        }
        Ok(())
    }

    fn count(&mut self, token: &Token, number: u32) {
        self.after_number = true;
        let played = self.played();
        match self.numbering.accept(number, played) {
            // The count is right, so no move was lost in the prose just above.
            Ok(()) => self.doubt = self.doubt.take().filter(|doubt| doubt.fault.number <= played),
            Err(expected) if self.misnumbered.is_none() => {
                self.misnumbered = Some(self.fault(token, MoveProblem::Numbering { expected }));
            }
            Err(_) => {}
        }
    }

    fn play(&mut self, token: &Token) -> Result<(), Fault> {
        let moves = self.notation(token, self.runs && !self.numbering.is_used());
        if moves.is_empty() {
            let example = self.game.record.variant().example_move();
            return Err(self.fault(token, MoveError::Notation { example }.into()));
        }
        if token.bracketed && !self.bracketed {
            return Err(self.fault(token, MoveProblem::Bracketed));
        }
        for (index, notation) in moves.iter().enumerate() {
            if let Some(supposed) = self.doubt.as_mut().and_then(|doubt| doubt.leads_to.take())
                && supposed.parse_move(notation).is_err()
            {
                self.doubt = None;
            }
            let problem = match self.game.record.position().parse_move(notation) {
                Ok(legal) if !self.ended && self.game.record.play(legal).is_ok() => continue,
                Ok(_) => MoveProblem::AfterResult,
                Err(error) => error.into(),
            };
            let mut fault = self.fault(token, problem);
            if moves.len() > 1 {
                fault.span = self.part_of_run(token, index);
            }
            return Err(fault);
        }
        Ok(())
    }

    /// The moves that a token could be, in clean notation.
    fn notation(&self, token: &Token, runs: bool) -> Vec<String> {
        /// More than any game has.
        const ENOUGH: usize = 100;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim_end().to_owned();
        let digits = match token.kind {
            Kind::Move(notation) => return vec![text(&notation)],
            Kind::Digits | Kind::Number(_) => self.digits(token),
            _ => return Vec::new(),
        };
        if self.columns && (runs || digits.len() == 1) {
            digits.chunks(1).take(ENOUGH).map(text).collect()
        } else if !self.columns && (digits.len() == 2 || runs && digits.len().is_multiple_of(2)) {
            digits.chunks(2).take(ENOUGH).map(|pair| text(&[pair[0], b'-', pair[1]])).collect()
        } else {
            Vec::new()
        }
    }

    fn part_of_run(&self, token: &Token, index: usize) -> Span {
        let width = if self.columns { 1 } else { 2 };
        let part =
            Folded::of(token.span.in_text(self.text)).span(index * width..(index + 1) * width);
        Span { first: token.span.first + part.first, last: token.span.first + part.last }
    }

    /// Notes a doubt if skipping this line of prose might skip a move.
    fn weigh_prose(&mut self, line: &[Token], moves_follow: bool) {
        let mut supposed = self.game.record.position();
        if self.ended || self.doubt.is_some() || supposed.outcome().is_some() {
            return;
        }
        let is_digits =
            |index: usize| line.get(index).is_some_and(|token| token.kind == Kind::Digits);
        let has_begun = self.played() > 0;
        let mut candidates = line.iter().enumerate().filter(|&(index, token)| match token.kind {
            Kind::Move(_) => true,
            Kind::Digits => is_digits(index + 1) || has_begun && (moves_follow || index == 0),
            _ => false,
        });
        let Some((index, token)) = candidates.next() else { return };
        let is_series = line.get(index + 1).is_some_and(|next| next.kind.is_move_like());
        let is_legal = self
            .notation(token, false)
            .first()
            .is_some_and(|text| supposed.play_text(text).is_ok());
        if is_legal || is_series && token.kind != Kind::Digits {
            let leads_to = (!is_series && candidates.next().is_none()).then_some(supposed);
            self.doubt =
                Some(Doubt { fault: self.fault(token, MoveProblem::MoveOrText), leads_to });
        }
    }

    fn played(&self) -> u32 {
        self.game.record.moves().len() as u32
    }

    fn digits(&self, token: &Token) -> Vec<u8> {
        let mut bytes = Folded::of(token.span.in_text(self.text)).bytes;
        bytes.retain(u8::is_ascii_digit);
        bytes
    }

    fn value(&self, token: &Token) -> Option<u32> {
        str::from_utf8(&self.digits(token)).ok()?.parse().ok()
    }

    fn fault(&self, token: &Token, problem: MoveProblem) -> Fault {
        Fault { span: token.span, number: self.played() + 1, problem }
    }
}
