//! Cuts a text into tags and lines, and drops the comments.

use crate::draft::{Draft, Drafts};
use crate::fold::{Folded, HALF, Span, is_blank, is_line_break, narrow};
use crate::{ReadError, tag};

pub fn scan(text: &str) -> Result<Vec<Draft>, ReadError> {
    let mut drafts = Drafts::default();
    let mut line = Folded::default();
    let mut beside_tag = false;
    let mut rest = text;
    while let Some(symbol) = rest.chars().next() {
        let offset = text.len() - rest.len();
        let here = Span::at(offset);
        rest = &rest[symbol.len_utf8()..];
        if narrow(symbol) == '{' {
            let unclosed = || ReadError::UnclosedComment { line: here.line(text) };
            (_, rest) = rest.split_once(|next| narrow(next) == '}').ok_or_else(unclosed)?;
            line.push(' ', offset);
        } else if let Some((tag, after)) =
            (narrow(symbol) == '[').then(|| tag::read(rest)).flatten()
        {
            let unclosed =
                || ReadError::UnclosedTag { line: here.line(text), name: tag.name.clone() };
            rest = after.ok_or_else(unclosed)?;
            drafts.add_line(text, &line, true);
            drafts.add_tag(tag, here);
            line.clear();
            beside_tag = true;
        } else if is_line_break(symbol) {
            if symbol == '\r' {
                rest =
                    rest.strip_prefix('\n').or_else(|| rest.strip_prefix("\r\n")).unwrap_or(rest);
            }
            if let Some(continued) = rest_of_wrapped_move(&line, rest) {
                rest = continued;
            } else {
                drafts.add_line(text, &line, beside_tag);
                line.clear();
                beside_tag = false;
            }
        } else {
            line.push(symbol, offset);
        }
    }
    drafts.add_line(text, &line, beside_tag);
    Ok(drafts.finish())
}

/// Line wrapping likes to break `5-3` after its hyphen.
fn rest_of_wrapped_move<'a>(line: &Folded, next_line: &'a str) -> Option<&'a str> {
    let [.., before, b'-'] = line.bytes[..] else { return None };
    let continued = next_line.trim_start_matches(|symbol| is_blank(symbol) || symbol == '>');
    let is_split = before.is_ascii_digit() || before == HALF;
    (is_split && continued.starts_with(char::is_numeric)).then_some(continued)
}
