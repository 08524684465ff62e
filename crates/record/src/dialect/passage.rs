use ninefold_rules::{GridRules, Position, Variant};

use crate::MoveProblem;
use crate::fold::Span;
use crate::replay::{Fault, Replay};
use crate::text::{Draft, Kind, Role, Token};

/// What a dialect reads: the text of one game or list of games, and what its tags have settled.
pub struct Passage<'a> {
    pub text: &'a str,
    pub draft: &'a Draft,
    /// Where the game is known, from the text or from the player.
    pub start: Option<Position>,
    /// The game that a tag names.
    pub tagged: Option<Variant>,
}

/// A line of moves.
pub struct Row<'a> {
    pub cells: &'a [Token],
    result: Option<&'a Token>,
}

impl Row<'_> {
    /// Ends the game, if the line ends in a result.
    pub fn close(&self, replay: &mut Replay) {
        if let Some(&Token { kind: Kind::Result(outcome), span, .. }) = self.result {
            replay.end(span, outcome);
        }
    }
}

impl<'a> Passage<'a> {
    pub fn variant(&self) -> Option<Variant> {
        self.start.map(|start| start.variant())
    }

    /// Whether the game is known to have gravity, or `None` where it is not known.
    pub fn has_gravity(&self) -> Option<bool> {
        self.variant().map(has_gravity)
    }

    pub fn allows_ultimate(&self) -> bool {
        matches!(self.variant(), None | Some(Variant::Ultimate(_)))
    }

    /// The tokens that are meant as moves.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &'a Token> + use<'a> {
        self.draft
            .tokens
            .iter()
            .filter(|token| token.role == Role::Moves && token.kind.is_move_like())
    }

    pub fn lines(&self) -> impl Iterator<Item = &'a [Token]> + use<'a> {
        self.draft.tokens.chunk_by(|_, next| !next.starts_line)
    }

    /// One that holds only a result has no cells.
    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> + use<'a> {
        self.lines().filter(|line| line[0].role == Role::Moves).map(|line| match line {
            [cells @ .., last] if matches!(last.kind, Kind::Result(_)) => {
                Row { cells, result: Some(last) }
            }
            cells => Row { cells, result: None },
        })
    }

    /// The cells of each row that has any.
    pub fn cells(&self) -> impl Iterator<Item = &'a [Token]> + use<'a> {
        self.rows().map(|row| row.cells).filter(|cells| !cells.is_empty())
    }

    /// The value of a token that is a single digit.
    pub fn digit(&self, token: &Token) -> Option<u8> {
        let is_single = token.kind == Kind::Digits && token.span.first == token.span.last;
        is_single.then(|| token.digits(self.text)[0] - b'0')
    }

    /// For dialects of bare numbers: refuses words among which more of them seem to stand.
    pub fn check_prose(&self, start: Position) -> Result<(), Fault> {
        let first = self.moves().next().map(|token| token.span);
        let is_suspect = |line: &[Token], index: usize| {
            let token = &line[index];
            let is_number = token.kind == Kind::Digits || token.is_other_number(self.text);
            let is_run = token.digits(self.text).len() >= 3 && !token.is_year(self.text);
            let is_pair = line.get(index + 1).is_some_and(|next| next.kind == Kind::Digits);
            let opens_row =
                (token.role == Role::Labelled || index == 0) && Some(token.span) > first;
            is_number && (is_run || is_pair || opens_row && !token.is_year(self.text))
        };
        let mut prose = self.lines().filter(|line| line[0].role != Role::Moves);
        let suspect =
            prose.find_map(|line| Some(line[(0..line.len()).find(|&at| is_suspect(line, at))?]));
        suspect.map_or(Ok(()), |token| {
            Err(Replay::new(start).fault(token.span, MoveProblem::MoveOrText))
        })
    }

    /// Where the moves begin.
    pub fn place(&self) -> Span {
        let first = self.moves().next().map(|token| token.span);
        first.or(self.draft.links.first().copied()).unwrap_or(Span::at(0))
    }
}

pub fn has_gravity(variant: Variant) -> bool {
    matches!(variant, Variant::Grid(GridRules { gravity: true, .. }))
}
