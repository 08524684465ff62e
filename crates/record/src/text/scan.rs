//! Cuts a text into tags, comments and lines, and hands over one game at a time.

use std::collections::VecDeque;

use super::draft::{Draft, Drafts};
use crate::file_kind::is_json;
use crate::fold::{Folded, HALF, Span, is_blank, is_line_break, narrow};
use crate::tag::{self, Known, Tag};
use crate::{Part, ReadError};

pub struct Scanner<'a> {
    text: &'a str,
    /// `None` after the end, or after a refusal.
    rest: Option<&'a str>,
    drafts: Drafts,
    line: Folded,
    beside_tag: bool,
    /// Those that no game has taken yet, or `None` where they are skipped.
    comments: Option<VecDeque<Span>>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, keeps_comments: bool) -> Self {
        Self {
            text,
            rest: Some(text),
            drafts: Drafts::default(),
            line: Folded::default(),
            beside_tag: false,
            comments: keeps_comments.then(VecDeque::new),
        }
    }

    /// Takes the next character, comment or tag, and returns what is left.
    fn step(&mut self, rest: &'a str) -> Result<Option<&'a str>, ReadError> {
        let text = self.text;
        let offset = text.len() - rest.len();
        let line = || Span::at(offset).line(text);
        let Some(symbol) = rest.chars().next() else {
            let ends_in_tag = matches!(self.line.bytes[..], [b'[', ref name @ ..] if name.iter().all(|byte| byte.is_ascii_lowercase() || *byte == b' '));
            if ends_in_tag && self.drafts.has_whole_record() {
                return Err(ReadError::CutShort { line: line() });
            }
            self.end_line(false, offset)?;
            self.drafts.start_next();
            self.drafts.check_limits(line)?;
            return Ok(None);
        };
        let mut rest = &rest[symbol.len_utf8()..];
        if narrow(symbol) == '{' {
            let closed = rest.split_once(|next| narrow(next) == '}');
            let (comment, after) =
                closed.ok_or_else(|| ReadError::UnclosedComment { line: line() })?;
            // Its inner braces would leave the rest to be taken for moves.
            if comment.contains('{') && is_json(&text[offset..]) {
                return Err(ReadError::Json);
            }
            if let Some(comments) = self.comments.as_mut().filter(|_| !comment.trim().is_empty()) {
                let first = text.len() - rest.len();
                let last = text.floor_char_boundary(first + comment.len() - 1);
                comments.push_back(Span { first: first as u32, last: last as u32 });
                Part::Comments.check(comments.len(), line)?;
            }
            rest = after;
            self.line.push(' ', offset);
        } else if let Some((tag, after)) =
            (narrow(symbol) == '[').then(|| tag::read(rest)).flatten()
        {
            rest = match after {
                Some(after) => after,
                None if !rest.contains(']') && self.drafts.has_whole_record() => {
                    return Err(ReadError::CutShort { line: line() });
                }
                None => return Err(ReadError::UnclosedTag { line: line(), name: tag.name }),
            };
            self.end_line(true, offset)?;
            self.add_tag(tag, offset)?;
        } else if is_line_break(symbol) {
            if symbol == '\r' {
                rest =
                    rest.strip_prefix('\n').or_else(|| rest.strip_prefix("\r\n")).unwrap_or(rest);
            }
            match rest_of_wrapped_move(&self.line, rest) {
                Some(continued) => rest = continued,
                None => self.end_line(false, offset)?,
            }
        } else {
            self.line.push(symbol, offset);
        }
        Part::Line.check(self.line.bytes.len(), line)?;
        Ok(Some(rest))
    }

    fn add_tag(&mut self, tag: Tag, offset: usize) -> Result<(), ReadError> {
        let is_name = matches!(Known::named(&tag.name), Some(Known::X | Known::O))
            || ["White", "Black"].iter().any(|name| tag.name.eq_ignore_ascii_case(name));
        let part = if is_name { Part::Name } else { Part::Tag };
        part.check(tag.value.chars().count(), || Span::at(offset).line(self.text))?;
        self.drafts.add_tag(tag, Span::at(offset));
        self.drafts.check_limits(|| Span::at(offset).line(self.text))
    }

    fn end_line(&mut self, at_tag: bool, offset: usize) -> Result<(), ReadError> {
        self.drafts.add_line(self.text, &self.line, self.beside_tag || at_tag);
        self.line.clear();
        self.beside_tag = at_tag;
        self.drafts.check_limits(|| Span::at(offset).line(self.text))
    }
}

impl Iterator for Scanner<'_> {
    type Item = Result<Draft, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        // Tags below a game may still be its own, so it is whole only once another follows.
        while self.drafts.finished.len() < 2
            && let Some(rest) = self.rest.take()
        {
            match self.step(rest) {
                Ok(rest) => self.rest = rest,
                Err(error) => return Some(Err(error)),
            }
        }
        let mut draft = self.drafts.finished.pop_front()?;
        let next = self.drafts.finished.front();
        draft.is_last = next.is_none();
        if let Some(comments) = &mut self.comments {
            let end = next.and_then(Draft::beginning);
            let own = comments.partition_point(|&comment| end.is_none_or(|end| comment < end));
            draft.comments = comments.drain(..own).collect();
        }
        Some(Ok(draft))
    }
}

/// Line wrapping likes to break `5-3` after its hyphen.
fn rest_of_wrapped_move<'a>(line: &Folded, next_line: &'a str) -> Option<&'a str> {
    let [.., before, b'-'] = line.bytes[..] else { return None };
    let continued = next_line.trim_start_matches(|symbol| is_blank(symbol) || symbol == '>');
    let is_split = before.is_ascii_digit() || before == HALF;
    (is_split && continued.starts_with(char::is_numeric)).then_some(continued)
}
