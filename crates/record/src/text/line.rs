//! Tells a line of moves from a title, a signature or a remark.

use super::token::{self, Kind, Role, Token};
use crate::Tag;
use crate::fold::{Folded, Span, is_alphanumeric, is_quote, narrow};

/// How far the game before a line has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Outside,
    Tagged,
    Playing,
    Over,
}

/// The tokens of a line that matter, each with its role, and its links.
pub fn classify(text: &str, line: &Folded, from: usize, stage: Stage) -> (Vec<Token>, Vec<Span>) {
    let mut tokens = token::tokens(line, from);
    let links =
        tokens.extract_if(.., |token| token.kind == Kind::Link).map(|link| link.span).collect();
    let from_chat = tokens.first().is_some_and(|token| token.kind == Kind::Stamp);
    let has_stamp = tokens.iter().any(|token| token.kind == Kind::Stamp);
    tokens.retain(|token| token.kind != Kind::Stamp && !is_filler(text, token));
    let label = label_length(text, &tokens, from_chat);
    let labelled = tokens.drain(..label).count() > 0;
    tokens.retain(|token| token.kind != Kind::Colon);
    drop_closing_words(&mut tokens);
    find_lettered_moves(text, &mut tokens, stage);
    // The `(a)` of a list makes no prose of its moves.
    if tokens.iter().all(|token| {
        token.kind != Kind::Word || token.bracketed && token.span.first == token.span.last
    }) {
        tokens.retain(|token| token.kind != Kind::Word);
    }
    drop_decoration(&mut tokens);

    let role = if tokens.iter().any(|token| token.kind == Kind::Word) {
        if is_faulty_moves(&tokens, stage) { Role::Moves } else { Role::Prose }
    } else if labelled && !from_chat && !opens_like_moves(&tokens) {
        Role::Labelled
    } else {
        Role::Moves
    };
    // They are part of a date, unless a chat's sender has been named before them.
    if role == Role::Prose && has_stamp && !(from_chat && labelled) {
        tokens.retain(|token| token.kind != Kind::Digits);
    }
    for (index, token) in tokens.iter_mut().enumerate() {
        (token.role, token.starts_line) = (role, index == 0);
    }
    (tokens, links)
}

/// A line whose only words are one or two letters from `a` to `i` is moves, in some notation.
fn find_lettered_moves(text: &str, tokens: &mut [Token], stage: Stage) {
    let words = || tokens.iter().filter(|token| token.kind == Kind::Word);
    let is_coordinate = |token: &Token| token.is_coordinate(text);
    let Some(first) = words().next().filter(|_| words().all(is_coordinate)) else { return };
    let count = words().count();
    let are_columns = words().all(|token| token.letter(text).is_some());
    let is_moves = if are_columns {
        // Not the `B 2` of a title, or an initial below a game.
        !tokens[1..].iter().any(|token| token.kind.is_move_like())
            && (count > 1 || stage != Stage::Over)
    } else {
        // Not `ha ha`, or `Hi Ed` above a game.
        words().any(|token| token.folded(text) != first.folded(text))
            && (count > 2 || matches!(stage, Stage::Tagged | Stage::Playing))
    };
    for token in tokens.iter_mut().filter(|token| is_moves && token.kind == Kind::Word) {
        token.kind = token.letter(text).filter(|_| are_columns).map_or(Kind::Garbled, Kind::Letter);
    }
}

fn is_filler(text: &str, token: &Token) -> bool {
    let word = token.span.in_text(text);
    token.kind == Kind::Word
        && ["move", "moves"].iter().any(|filler| word.eq_ignore_ascii_case(filler))
}

/// The tokens of a lead-in such as `Anna:`, `Game 2:` or the words before `1. 5-5`.
fn label_length(text: &str, tokens: &[Token], from_chat: bool) -> usize {
    let mut length = 0;
    let mut has_word = from_chat;
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).map(|next| next.kind);
        let in_name = index > 0 && tokens[index - 1].kind == Kind::Word;
        // `Player 2:` ends in what looks like a move number.
        let has_colon = token.span.in_text(text).ends_with([':', '：']);
        match token.kind {
            Kind::Word => has_word = true,
            Kind::Colon if has_word => length = index + 1,
            Kind::Number(_) if in_name && has_colon => length = index + 1,
            Kind::Number(1) if has_word && next.is_some_and(Kind::is_move_like) => {
                let is_clean = tokens[index..].iter().take(4).all(|token| token.kind != Kind::Word);
                return if is_clean { index } else { length };
            }
            Kind::Move(_) | Kind::Garbled | Kind::Result(Some(_)) => break,
            Kind::Digits | Kind::Number(_) if !has_word || next == Some(Kind::Digits) => break,
            _ => {}
        }
    }
    length
}

/// Drops the `good game` of `1-0 good game`.
fn drop_closing_words(tokens: &mut Vec<Token>) {
    let first_word = tokens.iter().position(|token| token.kind == Kind::Word).unwrap_or(0);
    let before = first_word.checked_sub(1).map(|index| tokens[index].kind);
    let more_moves = tokens[first_word..].iter().any(|token| matches!(token.kind, Kind::Move(_)));
    if matches!(before, Some(Kind::Result(Some(_)))) && !more_moves {
        tokens.truncate(first_word);
    }
}

/// Drops a star that does not end a game's moves, and an `X` or `O` that announces no move.
fn drop_decoration(tokens: &mut Vec<Token>) {
    let kinds: Vec<_> = tokens.iter().map(|token| token.kind).collect();
    let mut index = 0;
    tokens.retain(|token| {
        index += 1;
        match (token.kind, kinds.get(index)) {
            (Kind::Result(None), Some(&next)) => next == Kind::Number(1) && index > 1,
            (Kind::Side(_), next) => next.is_some_and(|next| next.is_move_like()),
            _ => true,
        }
    });
}

fn opens_like_moves(tokens: &[Token]) -> bool {
    let kind = |index: usize| tokens.get(index).map(|token| token.kind);
    matches!(
        (kind(0), kind(1)),
        (Some(Kind::Number(_) | Kind::Move(_)), Some(Kind::Move(_) | Kind::Garbled))
            | (Some(Kind::Number(_)), Some(Kind::Digits | Kind::Letter(_)))
    )
}

/// Whether a line with words is moves with a slip in them, which must be reported.
fn is_faulty_moves(tokens: &[Token], stage: Stage) -> bool {
    match (tokens[0].kind, tokens.get(1).map(|token| token.kind)) {
        (Kind::Number(_) | Kind::Move(_) | Kind::Garbled, _) if stage == Stage::Playing => true,
        (Kind::Number(1), _) if stage == Stage::Tagged => true,
        (Kind::Digits, Some(Kind::Digits)) => matches!(stage, Stage::Tagged | Stage::Playing),
        (Kind::Number(2..), Some(Kind::Digits)) => false,
        (Kind::Move(_), _)
            if tokens[1..].iter().any(|token| matches!(token.kind, Kind::Move(_))) =>
        {
            true
        }
        _ => opens_like_moves(tokens),
    }
}

/// A tag typed without its brackets, such as `Variant: 3x3`.
pub fn loose_tag(text: &str, line: &Folded) -> Option<(Tag, Span)> {
    let start = line.bytes.iter().position(|&byte| is_alphanumeric(byte))?;
    let name = ["Variant", "Result"].into_iter().find(|name| {
        line.bytes[start..]
            .get(..name.len())
            .is_some_and(|word| word.eq_ignore_ascii_case(name.as_bytes()))
    })?;
    let span = line.span(start..line.bytes.len());
    let after: String = span.in_text(text).chars().skip(name.len()).map(narrow).collect();
    let is_wrapping = |symbol: char| is_quote(symbol) || ":=*_]".contains(symbol);
    let value = after.trim_matches(|symbol: char| symbol.is_whitespace() || is_wrapping(symbol));
    (after.trim_start().starts_with(is_wrapping) && !value.is_empty())
        .then(|| (Tag { name: name.to_owned(), value: value.to_owned() }, span))
}

/// A position that stands without a tag, and where the line goes on after it.
pub fn loose_position(line: &Folded) -> Option<(Tag, Span, usize)> {
    let bytes = &line.bytes[..];
    let is_cell = |byte: &u8| b"xo.".contains(byte);
    let cells =
        |from: usize| bytes[from..].iter().take(10).take_while(|byte| is_cell(byte)).count();
    let is_part =
        |from: usize, width: usize| cells(from) == width && bytes.get(from + width) == Some(&b'/');
    // A board of Ultimate, or two rows of a grid.
    let is_grid = |from: usize| {
        let width = cells(from);
        (3..9).contains(&width) && is_part(from, width) && is_part(from + width + 1, width)
    };
    let start = (0..bytes.len()).find(|&from| is_part(from, 9) || is_grid(from))?;
    let last_field = if is_part(start, 9) { 2 } else { 1 };
    let in_field = |byte: &u8| is_alphanumeric(*byte) || b"./-".contains(byte);
    let start = start - bytes[..start].iter().rev().take_while(|byte| in_field(byte)).count();
    let mut end = start;
    for field in 0..2 * last_field {
        let gap = bytes[end..].iter().take_while(|&&byte| byte == b' ').count();
        let rest = &bytes[end + gap..];
        let mut length = rest.iter().take_while(|byte| in_field(byte)).count();
        if field == last_field && matches!(rest[..length], [_, b'.']) {
            length = 1;
        }
        let is_owners = length > 1 && rest[..length].iter().all(is_cell);
        if length == 0 || field == 3 && !is_owners {
            break;
        }
        end += gap + length;
    }
    let value = String::from_utf8_lossy(&bytes[start..end]).into_owned();
    Some((Tag { name: "Position".to_owned(), value }, line.span(start..end), end))
}
