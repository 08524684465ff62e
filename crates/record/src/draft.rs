//! Groups tags and lines into games, before any move is checked.

use std::mem;

use ninefold_rules::Variant;

use crate::Tag;
use crate::fold::{Folded, Span};
use crate::line::{self, Stage};
use crate::tag::Known;
use crate::token::{Kind, Role, Token};

/// The text of one game.
#[derive(Default)]
pub struct Draft {
    pub tags: Vec<(Tag, Span)>,
    pub tokens: Vec<Token>,
    /// A title that is nothing but a variant's name.
    pub titled: Option<Variant>,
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
    finished: Vec<Draft>,
    current: Draft,
    /// Whether a blank line or prose came after the last tag or move.
    after_gap: bool,
}

impl Drafts {
    pub fn add_tag(&mut self, tag: Tag, span: Span) {
        self.drop_numeric_title();
        let bit = Known::named(&tag.name).map_or(0, |known| 1 << known as u8);
        let current = &self.current;
        let repeats = current.known_tags & bit != 0;
        let is_loose_position = bit == 1 << Known::Position as u8 && span.last > span.first;
        let is_played = current.has_moves() || current.has_result && !current.tags.is_empty();
        let is_unfinished = current.has_moves() && !current.has_result && !self.after_gap;
        if bit == 1 << Known::Result as u8 && is_unfinished && !repeats {
            self.current.known_tags |= bit;
            self.current.has_result = true;
            return self.current.tags.push((tag, span));
        }
        if is_played || repeats && (self.after_gap || is_loose_position) {
            self.start_next();
        }
        // Whatever stands above a tag is a title.
        self.current.tokens.clear();
        self.current.has_result = false;
        self.current.known_tags |= bit;
        self.current.tags.push((tag, span));
        self.after_gap = false;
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
        let tokens = line::classify(text, line, from, self.stage());
        if tokens.first().is_some_and(|token| token.role == Role::Moves) {
            return self.add_moves(&tokens);
        }
        self.after_gap |= !beside_tag && from == 0;
        if !self.current.has_moves() && !tokens.is_empty() {
            let title = line.span(0..line.bytes.len()).in_text(text);
            let name = title.trim_matches(|symbol: char| !symbol.is_alphanumeric());
            self.current.titled = name.parse().ok().or(self.current.titled);
        }
        if tokens.iter().any(|token| token.kind.is_move_like()) {
            self.current.tokens.extend(tokens);
        }
    }

    /// A lone `12` above a game's tags or first number is no game of one move.
    fn drop_numeric_title(&mut self) {
        let draft = &mut self.current;
        let is_lone_number = |token: &Token| {
            token.kind == Kind::Digits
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
            draft if draft.has_result => Stage::Outside,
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

    fn start_next(&mut self) {
        let mut draft = mem::take(&mut self.current);
        draft.adopt_labelled();
        let is_only_tags = !draft.has_moves() && !draft.has_result && !draft.tags.is_empty();
        match self.finished.last_mut() {
            // Tags below a game's moves, such as its result, are that game's.
            Some(above) if is_only_tags && above.has_moves() && above.takes(&draft) => {
                above.known_tags |= draft.known_tags;
                above.tags.append(&mut draft.tags);
            }
            _ => self.finished.push(draft),
        }
    }

    pub fn finish(mut self) -> Vec<Draft> {
        self.start_next();
        self.finished
    }
}
