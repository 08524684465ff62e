//! Reduces what keyboards, word processors and chat apps produce to lower-case ASCII.

use std::ops::Range;

/// Stands for any letter, or number sign, that has no ASCII form.
const OTHER_LETTER: u8 = 0x80;
/// Stands for `½`.
pub const HALF: u8 = 0x81;

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_lowercase() || byte == OTHER_LETTER
}

pub fn is_alphanumeric(byte: u8) -> bool {
    is_letter(byte) || byte.is_ascii_digit() || byte == HALF
}

pub fn is_line_break(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Joiners, direction marks, variation selectors and the like.
pub fn is_invisible(symbol: char) -> bool {
    matches!(symbol,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{20e3}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() && !is_line_break(symbol) || is_invisible(symbol)
}

pub fn is_quote(symbol: char) -> bool {
    matches!(narrow(symbol),
        '"' | '\'' | '`' | '´' | '«' | '»' | '‹' | '›' | '‘'..='‟' | '′' | '″' | 'ʺ'
        | '「'..='』' | '〝'..='〟' | '❛'..='❞')
}

/// The ASCII twin of a full-width form.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '【' => '[',
        '】' => ']',
        _ => symbol,
    }
}

fn fold(symbol: char) -> u8 {
    let digit = |zero: char| b'0' + (u32::from(symbol) - u32::from(zero)) as u8;
    match narrow(symbol) {
        ascii @ '!'..='~' => ascii.to_ascii_lowercase() as u8,
        '‐'..='―' | '−' | '⁃' | '˗' | '─' | '➖' | '⸺' | '⸻' | '﹘' | '﹣' | 'ー' | 'ｰ' | '־' => {
            b'-'
        }
        '×' | '✕'..='✘' | '❌' | 'х' | 'Х' | 'Χ' => b'x',
        '○' | '◯' | '〇' | '⭕' | 'о' | 'О' | 'Ο' => b'o',
        '⁄' | '∕' => b'/',
        '。' | '․' => b'.',
        '∗' => b'*',
        '½' => HALF,
        '٠'..='٩' => digit('٠'),
        '۰'..='۹' => digit('۰'),
        '०'..='९' => digit('०'),
        other if other.is_alphanumeric() || other == char::REPLACEMENT_CHARACTER => OTHER_LETTER,
        _ => b' ',
    }
}

/// Folded text that knows where each byte came from, so that errors can quote the original.
#[derive(Default)]
pub struct Folded {
    pub bytes: Vec<u8>,
    offsets: Vec<u32>,
}

impl Folded {
    pub fn of(text: &str) -> Self {
        let mut folded = Self::default();
        text.char_indices().for_each(|(offset, symbol)| folded.push(symbol, offset));
        folded
    }

    pub fn push(&mut self, symbol: char, offset: usize) {
        let (byte, count) = match symbol {
            '…' => (b'.', 3),
            '‥' => (b'.', 2),
            // Markdown escapes punctuation with a backslash.
            _ if symbol == '\\' || is_invisible(symbol) => return,
            _ => (fold(symbol), 1),
        };
        self.bytes.extend(std::iter::repeat_n(byte, count));
        self.offsets.extend(std::iter::repeat_n(offset as u32, count));
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.offsets.clear();
    }

    /// Where a non-empty range came from.
    pub fn span(&self, range: Range<usize>) -> Span {
        Span { first: self.offsets[range.start], last: self.offsets[range.end - 1] }
    }
}

/// The offsets of the first and the last character of a piece of the original text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub first: u32,
    pub last: u32,
}

impl Span {
    pub fn at(offset: usize) -> Self {
        Self { first: offset as u32, last: offset as u32 }
    }

    pub fn in_text(self, text: &str) -> &str {
        &text[self.first as usize..text.ceil_char_boundary(self.last as usize + 1)]
    }

    /// Takes time in proportion to the text, so it is for the one error that ends the reading.
    pub fn line(self, text: &str) -> u32 {
        1 + line_breaks(&text[..self.first as usize]) as u32
    }

    pub fn breaks_before(self, later: Self, text: &str) -> usize {
        line_breaks(&text[self.last as usize..later.first as usize])
    }
}

pub fn line_breaks(text: &str) -> usize {
    text.matches(is_line_break).count() - text.matches("\r\n").count()
}
