//! Groups tags and lines into games, before any move is checked.

use std::collections::VecDeque;
use std::mem;

use ninefold_rules::Variant;

use super::line::{self, Stage};
use super::token::{Kind, Role, Token};
use crate::fold::{Folded, Span, is_alphanumeric};
use crate::limits::check_game_count;
use crate::names::variant_titled;
use crate::tag::Known;
use crate::{ID_TAG, Part, ReadError, Tag};

/// The text of one game.
#[derive(Default)]
pub struct Draft {
    pub tags: Vec<(Tag, Span)>,
    pub tokens: Vec<Token>,
    /// A title that is nothing but a variant's name.
    pub titled: Option<Variant>,
    pub links: Vec<Span>,
    pub comments: Vec<Span>,
    /// The last line of words above the moves.
    pub heading: Option<Span>,
    /// Words that stand where the moves should.
    pub unread: Option<Span>,
    pub is_last: bool,
    /// The characters of its tags, as written.
    tags_length: usize,
    /// How many tokens look like moves.
    written: u32,
    has_result: bool,
    /// A bit for each [`Known`] tag.
    known_tags: u8,
}

impl Draft {
    pub fn has_moves(&self) -> bool {
        self.written > 0
    }

    pub fn has_game(&self) -> bool {
        self.has_moves() || !self.links.is_empty()
    }

    pub fn is_numbered(&self) -> bool {
        self.tokens.iter().any(|token| token.role == Role::Moves && token.kind == Kind::Number(1))
    }

    /// Whether its tags say more than which game is played.
    pub fn describes_one_game(&self) -> bool {
        self.tags.iter().any(|(tag, _)| Known::named(&tag.name) != Some(Known::Variant))
    }

    /// Whether a result follows the moves.
    pub fn is_closed(&self) -> bool {
        let is_result = |token: &Token| matches!(token.kind, Kind::Result(_));
        self.tokens.iter().any(|token| token.role == Role::Moves && is_result(token))
    }

    /// Whether it has its result both in a tag and at its end, as programs write it.
    pub fn is_whole_record(&self) -> bool {
        self.has_tag(Known::Result) && self.is_closed()
    }

    /// Whether Ninefold wrote it, and so closed it with a result.
    pub fn is_exported(&self) -> bool {
        let has_id = self.tags.iter().any(|(tag, _)| tag.name == ID_TAG);
        has_id && (self.has_tag(Known::Result) || !self.has_game())
    }

    fn spans(&self) -> impl Iterator<Item = Span> {
        let moves = self.tokens.iter().filter(|token| token.role == Role::Moves);
        self.tags.iter().map(|&(_, span)| span).chain(moves.map(|token| token.span))
    }

    pub fn beginning(&self) -> Option<Span> {
        self.spans().min()
    }

    pub fn ending(&self) -> Span {
        self.spans().max().unwrap_or(Span::at(0))
    }

    fn has_tag(&self, known: Known) -> bool {
        self.known_tags & 1 << known as u8 != 0
    }

    fn push_tag(&mut self, tag: Tag, span: Span) {
        self.known_tags |= Known::named(&tag.name).map_or(0, |known| 1 << known as u8);
        self.tags_length += tag.name.chars().count() + tag.value.chars().count() + "[ \"\"]".len();
        self.tags.push((tag, span));
    }

    /// Whether the tags below this game add to it. A position there stands for itself.
    fn takes(&self, below: &Self) -> bool {
        below.known_tags & (self.known_tags | 1 << Known::Position as u8) == 0
    }

    /// A chat's `Anna: 5-5`, `Bob: 5-1` are the moves if there are no others.
    fn adopt_labelled(&mut self) {
        let labelled = |token: &&mut Token| token.role == Role::Labelled;
        let weight = |token: &mut Token| match token.kind {
            Kind::Digits if token.span.last >= token.span.first + 2 => 2,
            kind => usize::from(kind.is_move_like()),
        };
        let needed = if self.tags.is_empty() { 2 } else { 1 };
        if !self.has_moves()
            && self.tokens.iter_mut().filter(labelled).map(weight).sum::<usize>() >= needed
        {
            self.tokens.iter_mut().filter(labelled).for_each(|token| token.role = Role::Moves);
            self.written = 1;
        }
    }
}

#[derive(Default)]
pub struct Drafts {
    pub finished: VecDeque<Draft>,
    current: Draft,
    /// Whether a blank line or prose came after the last tag or move.
    after_gap: bool,
    /// Whether the last tag was a position among words, which more words may follow.
    after_loose_position: bool,
}

impl Drafts {
    pub fn add_tag(&mut self, tag: Tag, span: Span) {
        self.drop_numeric_title();
        let bit = Known::named(&tag.name).map_or(0, |known| 1 << known as u8);
        let current = &self.current;
        let repeats = current.known_tags & bit != 0;
        let is_loose_position = bit == 1 << Known::Position as u8 && span.last > span.first;
        let is_played = current.has_moves()
            || (current.has_result || current.has_game()) && !current.tags.is_empty();
        let is_unfinished = current.has_moves() && !current.has_result && !self.after_gap;
        if bit == 1 << Known::Result as u8 && is_unfinished && !repeats {
            self.current.has_result = true;
            return self.current.push_tag(tag, span);
        }
        if is_played || repeats && (self.after_gap || is_loose_position) {
            self.start_next();
        }
        // Whatever stands above a tag is a title.
        self.current.tokens.clear();
        self.current.has_result = false;
        self.current.push_tag(tag, span);
        self.after_gap = false;
        self.after_loose_position = is_loose_position;
    }

    pub fn check_limits(&self, line: impl Fn() -> u32) -> Result<(), ReadError> {
        let draft = &self.current;
        if draft.tokens.len() + draft.links.len() > Part::Moves.limit() {
            // More likely a list with a game on each line.
            let is_row = |token: &&Token| token.starts_line && token.role == Role::Moves;
            check_game_count(draft.tokens.iter().filter(is_row).count() + draft.links.len())?;
        }
        Part::Moves.check(draft.tokens.len() + draft.links.len(), &line)?;
        let above = self.finished.back().map_or(0, |above| above.tags_length);
        Part::Tags.check(draft.tags_length.max(above), line)
    }

    /// Whether the game that is being read, or the one before it, was written whole by a program.
    pub fn has_whole_record(&self) -> bool {
        self.current.is_whole_record() || self.finished.back().is_some_and(Draft::is_whole_record)
    }

    pub fn add_line(&mut self, text: &str, line: &Folded, beside_tag: bool) {
        if let Some((tag, span)) = line::loose_tag(text, line) {
            return self.add_tag(tag, span);
        }
        let mut from = 0;
        if let Some((tag, span, end)) = line::loose_position(line) {
            self.add_tag(tag, span);
            from = end;
        }
        let (tokens, links) = line::classify(text, line, from, self.stage());
        self.current.links.extend(links);
        if tokens.first().is_some_and(|token| token.role == Role::Moves) {
            return self.add_moves(&tokens);
        }
        self.after_gap |= !beside_tag && from == 0;
        let is_number = |token: &Token| token.is_other_number(text);
        let draft = &mut self.current;
        if !draft.has_moves() && line.bytes.iter().any(|&byte| is_alphanumeric(byte)) {
            let span = line.span(0..line.bytes.len());
            // A row with a word in one cell is no heading.
            if tokens.first().is_none_or(|first| first.kind != Kind::Digits) {
                draft.heading = Some(span);
            }
            draft.titled = variant_titled(span.in_text(text)).or(draft.titled);
            let is_below_tags =
                !draft.tags.is_empty() && !draft.has_result && !self.after_loose_position;
            if is_below_tags
                || matches!(&tokens[..], [only] if is_number(only) && !only.is_year(text))
            {
                draft.unread.get_or_insert(span);
            }
        }
        let may_be_move = |token: &Token| {
            token.kind.is_move_like()
                || matches!(token.kind, Kind::Number(_))
                || is_number(token)
                || token.is_coordinate(text)
        };
        if tokens.iter().any(may_be_move) {
            draft.tokens.extend(tokens);
        }
    }

    /// A lone `12` or `B` above a game's tags or first number is no game of one move.
    fn drop_numeric_title(&mut self) {
        let draft = &mut self.current;
        let is_lone_number = |token: &Token| {
            matches!(token.kind, Kind::Digits | Kind::Letter(_))
                && token.starts_line
                && token.span.last <= token.span.first + 1
        };
        if draft.written == 1
            && draft.tags.is_empty()
            && draft.tokens.last().is_some_and(is_lone_number)
        {
            draft.tokens.clear();
            draft.written = 0;
        }
    }

    fn stage(&self) -> Stage {
        match &self.current {
            draft if draft.has_result => Stage::Over,
            draft if draft.has_moves() => Stage::Playing,
            draft if draft.tags.is_empty() => Stage::Outside,
            _ => Stage::Tagged,
        }
    }

    fn add_moves(&mut self, tokens: &[Token]) {
        let is_result = |token: &Token| matches!(token.kind, Kind::Result(_));
        let is_whole_game = tokens.len() > 2 && tokens.last().is_some_and(is_result);
        if tokens[0].kind == Kind::Number(1) {
            self.drop_numeric_title();
        }
        for (index, token) in tokens.iter().enumerate() {
            // After a single move, another `1.` is the second player's `1...`.
            let begins = match token.kind {
                Kind::Number(1) => {
                    self.current.has_result || self.after_gap && self.current.written > 1
                }
                Kind::Result(_) => false,
                _ => self.current.has_result && index == 0 && (self.after_gap || is_whole_game),
            };
            if begins && self.current.has_moves() {
                self.start_next();
            } else if self.current.has_result && !self.current.has_moves() && !is_result(token) {
                // A score above the moves is part of the title.
                self.current.tokens.clear();
                self.current.has_result = false;
            }
            self.current.has_result |= is_result(token);
            self.current.written += u32::from(token.kind.is_move_like());
            self.current.tokens.push(*token);
            self.after_gap = false;
        }
    }

    pub fn start_next(&mut self) {
        let mut draft = mem::take(&mut self.current);
        draft.adopt_labelled();
        let is_only_tags = !draft.has_game() && !draft.has_result && !draft.tags.is_empty();
        match self.finished.back_mut() {
            // Tags below a game's moves, such as its result, are that game's.
            Some(above) if is_only_tags && above.has_game() && above.takes(&draft) => {
                draft.tags.into_iter().for_each(|(tag, span)| above.push_tag(tag, span));
            }
            _ => self.finished.push_back(draft),
        }
    }
}
