//! Ninefold's own notation, as people type it: with move numbers, in runs, and among words.

use std::collections::BTreeSet;

use ninefold_rules::{Game, Move, MoveError, Position, Variant};

use super::passage::has_gravity;
use super::{Passage, Sign};
use crate::MoveProblem;
use crate::fold::Span;
use crate::replay::{Fault, Replay};
use crate::text::{Kind, Numbering, Role, Token, looks_like_table};

mod doubt;

/// How a dialect that shares this layout spells a move.
pub(super) type Spelling = fn(&Position, &str) -> Result<Move, MoveError>;

/// The game, or where the text does not say which it is, each that it could be.
pub(super) fn readings(passage: &Passage) -> Result<(Sign, Vec<Replay>), Fault> {
    let likely = |game| (Sign::Likely, vec![game]);
    if let Some(start) = passage.start {
        return replay(passage, start, None).map(likely);
    }
    let attempt = |variant| replay(passage, Position::start(variant), None);
    let mut moves = passage.moves();
    let (first, second) = (moves.next(), moves.next());
    let is_run =
        |token: &Token| token.kind == Kind::Digits && token.digits(passage.text).len() >= 3;
    if first.is_some_and(is_run) && second.is_none() {
        return attempt(Variant::FOUR_IN_A_ROW).map(likely);
    }
    let mut furthest = match attempt(Variant::ULTIMATE) {
        Ok(game) => return Ok(likely(game)),
        Err(fault) if fault.number() > 2 || first.is_none() => return Err(fault),
        Err(fault) => fault,
    };
    let mut games = Vec::new();
    for variant in Variant::all().filter(|variant| matches!(variant, Variant::Grid(_))) {
        match attempt(variant) {
            Ok(game) => games.push(game),
            Err(fault) if fault.outranks(&furthest) => furthest = fault,
            Err(_) => {}
        }
    }
    if games.is_empty() { Err(furthest) } else { Ok((Sign::Possible, games)) }
}

pub(super) fn replay_spelled(
    passage: &Passage,
    start: Position,
    spelling: Spelling,
) -> Result<Replay, Fault> {
    replay(passage, start, Some(spelling))
}

fn replay(passage: &Passage, start: Position, spelling: Option<Spelling>) -> Result<Replay, Fault> {
    let (text, tokens) = (passage.text, &passage.draft.tokens[..]);
    let columns = has_gravity(start.variant()) && !start.variant().is_wild() && spelling.is_none();
    let is_run = |token: &Token| token.span.last > token.span.first;
    let is_number =
        |token: &&Token| token.role == Role::Moves && matches!(token.kind, Kind::Number(_));
    let first = tokens.iter().find(|token| token.role == Role::Moves);
    let mut walk = Walk {
        text,
        replay: Replay::new(start),
        spelling,
        numbering: Numbering::new(&start),
        columns,
        runs: passage.moves().rev().skip(1).all(is_run) && (columns || passage.start.is_some()),
        bare_numbers: !columns
            && first
                .is_some_and(|first| first.kind == Kind::Digits && first.value(text) == Some(1)),
        bracketed: passage.moves().next().is_some_and(|token| token.bracketed),
        has_one_number: tokens.iter().filter(is_number).count() == 1
            && start == Position::start(start.variant()),
        after_number: false,
        doubts: Vec::new(),
        coordinates: BTreeSet::new(),
        misnumbered: None,
    };
    if let Some(first) =
        first.filter(|_| columns && looks_like_table(tokens, |token| token.value(text)))
    {
        return Err(walk.replay.fault(first.span, MoveProblem::NumberOrColumn));
    }
    // Where no move is a letter, one or two that stand alone are initials.
    let letters = passage.moves().filter(|token| matches!(token.kind, Kind::Letter(_))).count();
    let has_initials =
        !has_gravity(start.variant()) && letters <= 2 && letters < passage.moves().count();
    let last = tokens.iter().rposition(|token| {
        let is_initial = has_initials && matches!(token.kind, Kind::Letter(_));
        token.role == Role::Moves
            && (token.kind.is_move_like() && !is_initial || matches!(token.kind, Kind::Number(_)))
    });
    let mut index = 0;
    for line in passage.lines() {
        let end = index + line.len();
        match line {
            [Token { kind: Kind::Letter(_), .. }] if has_initials => {}
            [Token { role: Role::Moves, .. }, ..] => {
                for (token, index) in line.iter().zip(index..) {
                    walk.step(token, last == Some(index))?;
                }
            }
            _ => {
                let around = &tokens[index.saturating_sub(1)..tokens.len().min(end + 1)];
                walk.weigh_prose(line, around, last.is_some_and(|last| index < last));
            }
        }
        index = end;
    }
    match walk.misnumbered.or(walk.doubts.into_iter().next().map(|doubt| doubt.fault)) {
        Some(fault) => Err(fault),
        None => Ok(walk.replay),
    }
}

struct Walk<'a> {
    text: &'a str,
    replay: Replay,
    spelling: Option<Spelling>,
    numbering: Numbering,
    /// Whether a move is a single digit.
    columns: bool,
    /// Whether a run of digits may be several moves.
    runs: bool,
    /// Whether move numbers come without a dot.
    bare_numbers: bool,
    /// Whether even the first move is in brackets, so that brackets mean nothing.
    bracketed: bool,
    has_one_number: bool,
    after_number: bool,
    doubts: Vec<doubt::Doubt>,
    /// The skipped words that could each name a square.
    coordinates: BTreeSet<Vec<u8>>,
    /// Reported last, since an illegal move says more.
    misnumbered: Option<Fault>,
}

impl Walk<'_> {
    fn step(&mut self, token: &Token, is_last: bool) -> Result<(), Fault> {
        let position = self.replay.position();
        let after_number = std::mem::take(&mut self.after_number);
        let is_expected = |number| !after_number && self.numbering.expects(number, self.played());
        match token.kind {
            Kind::Result(outcome) => self.replay.end(token.span, outcome),
            Kind::Word if self.is_over() => {}
            Kind::Side(mark)
                if !position.variant().is_wild() && mark == position.to_move().mark() => {}
            // The full stop of a sentence makes its last move look like a number.
            Kind::Number(number)
                if is_last && !(self.numbering.is_used() && is_expected(number.into())) =>
            {
                self.play(token)?;
            }
            Kind::Number(_) if token.bracketed && !self.bracketed => {
                return Err(self.replay.fault(token.span, MoveProblem::Bracketed));
            }
            // The only number, among columns, may be one of them.
            Kind::Number(2..=7) if self.columns && self.has_one_number => {
                return Err(self.replay.fault(token.span, MoveProblem::MoveOrText));
            }
            Kind::Number(number) => self.count(token.span, number.into()),
            Kind::Digits
                if self.bare_numbers && token.value(self.text).is_some_and(is_expected) =>
            {
                self.count(token.span, token.value(self.text).unwrap_or_default());
            }
            _ => self.play(token)?,
        }
        Ok(())
    }

    fn count(&mut self, span: Span, number: u32) {
        self.after_number = true;
        let played = self.played();
        match self.numbering.accept(number, played) {
            // The count is right, so no move was lost in the prose just above.
            Ok(()) => self.doubts.retain(|doubt| doubt.fault.number() <= played),
            Err(expected) if self.misnumbered.is_none() => {
                self.misnumbered =
                    Some(self.replay.fault(span, MoveProblem::Numbering { expected }));
            }
            Err(_) => {}
        }
    }

    fn play(&mut self, token: &Token) -> Result<(), Fault> {
        let moves = self.notation(token, self.runs && !self.numbering.is_used());
        if moves.is_empty() {
            return Err(self.replay.not_a_move(token.span));
        }
        if token.bracketed && !self.bracketed {
            return Err(self.replay.fault(token.span, MoveProblem::Bracketed));
        }
        for (index, notation) in moves.iter().enumerate() {
            self.settle_doubts(notation);
            let parsed = self.parse(&self.replay.position(), notation);
            if let Err(mut fault) = self.replay.play(token.span, parsed) {
                if moves.len() > 1 {
                    fault.span = token.part(self.text, index, if self.columns { 1 } else { 2 });
                }
                return Err(fault);
            }
        }
        Ok(())
    }

    fn parse(&self, position: &Position, notation: &str) -> Result<Move, MoveError> {
        self.spelling.unwrap_or(Position::parse_move)(position, notation)
    }

    /// The moves that a token could be.
    fn notation(&self, token: &Token, runs: bool) -> Vec<String> {
        /// More than any game has.
        const ENOUGH: usize = 100;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim_end().to_owned();
        let digits = match token.kind {
            Kind::Move(notation) => return vec![text(&notation)],
            Kind::Digits | Kind::Number(_) => token.digits(self.text),
            _ => {
                return token.letter(self.text).map(|letter| text(&[letter])).into_iter().collect();
            }
        };
        if self.columns && (runs || digits.len() == 1) {
            digits.chunks(1).take(ENOUGH).map(text).collect()
        } else if !self.columns && (digits.len() == 2 || runs && digits.len().is_multiple_of(2)) {
            digits.chunks(2).take(ENOUGH).map(|pair| text(&[pair[0], b'-', pair[1]])).collect()
        } else {
            Vec::new()
        }
    }

    fn is_over(&self) -> bool {
        self.replay.has_ended || self.replay.position().outcome().is_some()
    }

    fn played(&self) -> u32 {
        self.replay.record.moves().len() as u32
    }
}
