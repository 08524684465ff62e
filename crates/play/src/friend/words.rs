//! A move as a friend without the app writes it: "5-3", "board 5, square 3", "column 4", "B2 x".
//! Only digits and single letters are read, so the words around them can be in any language.

use ninefold_rules::{Game, Move, Position};

use crate::error::ActionError;

/// A pasted text longer than this, in characters, is not taken for an answer unasked.
const LONGEST_BARE_ANSWER: usize = 60;

/// The one move that the text names, which must be legal.
pub(super) fn read(text: &str, position: &Position) -> Result<Move, ActionError> {
    let mut named = notations(text, position);
    named.dedup();
    match &named[..] {
        [] => Err(ActionError::NoMoveInReply { example: example(position) }),
        [only] => position.parse_move(only).map_err(|error| match ActionError::from(error) {
            ActionError::BadRequest { .. } => {
                ActionError::NoMoveInReply { example: example(position) }
            }
            illegal => illegal,
        }),
        _ => Err(ActionError::SeveralMovesInReply { example: example(position) }),
    }
}

pub(super) fn is_bare_move(text: &str, position: &Position) -> bool {
    text.chars().count() <= LONGEST_BARE_ANSWER
        && !text.contains(['[', '/'])
        && notations(text, position).len() == 1
}

pub(super) fn example(position: &Position) -> String {
    let variant = position.variant();
    let first = position.legal_moves().next().map(|legal| variant.move_text(legal));
    first.unwrap_or_else(|| variant.example_move().to_owned())
}

fn notations(text: &str, position: &Position) -> Vec<String> {
    let words = words(text);
    let is_digit = |word: &&String| matches!(word.as_bytes(), [b'1'..=b'9']);
    let digits = || words.iter().filter(is_digit).cloned();
    let rules = match position {
        Position::Grid(grid) => grid.rules(),
        Position::Ultimate(game) => {
            let digits: Vec<_> =
                match &words.iter().filter(|it| is_number(it)).collect::<Vec<_>>()[..] {
                    [joined] if joined.len() == 2 => joined.chars().map(String::from).collect(),
                    _ => digits().collect(),
                };
            return match (&digits[..], game.target()) {
                ([cell], Some(board)) => vec![format!("{}-{cell}", board + 1)],
                ([_], None) => Vec::new(),
                _ => digits.chunks(2).map(|pair| pair.join("-")).collect(),
            };
        }
    };
    let is_letter = |word: &str| matches!(word.as_bytes(), [b'a'..=b'h']);
    let places: Vec<_> = if rules.gravity {
        digits().collect()
    } else {
        let squares = words.windows(2).filter(|pair| is_letter(&pair[0]) && is_digit(&&pair[1]));
        squares.map(<[String]>::concat).collect()
    };
    if !rules.wild {
        return places;
    }
    let marks = ["x", "o"].into_iter().filter(|mark| words.iter().any(|word| word == mark));
    marks.flat_map(|mark| places.iter().map(move |place| format!("{place}={mark}"))).collect()
}

/// Runs of digits and runs of letters, in lower case, without a chat's times and dates.
fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('❌', " x ").replace('⭕', " o ");
    let is_timestamp = |chunk: &&str| {
        let has_long_number = runs(chunk).iter().any(|run| is_number(run) && run.len() > 1);
        has_long_number && chunk.trim_end_matches([':', '.']).contains([':', '/', '.', '-'])
    };
    text.split_whitespace().filter(|chunk| !is_timestamp(chunk)).flat_map(runs).collect()
}

fn runs(chunk: &str) -> Vec<String> {
    let symbols: Vec<char> = chunk.chars().collect();
    let class = |symbol: &char| (symbol.is_ascii_digit(), symbol.is_alphabetic());
    let runs = symbols.chunk_by(|left, right| class(left) == class(right));
    runs.filter(|run| class(&run[0]) != (false, false)).map(String::from_iter).collect()
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
