//! Four in a Row by the letters of its columns: `d d e c`.

use ninefold_rules::{Move, MoveError, Position, Variant};

use super::{Dialect, Passage, Reader, Sign, plain};
use crate::text::{Kind, Token};

pub(super) const READER: Reader = Reader {
    dialect: Dialect::Letters,
    sign,
    read: |passage, start| Ok(vec![plain::replay_spelled(passage, start, parse)?]),
};

fn sign(passage: &Passage) -> Option<(Sign, Variant)> {
    // A table's rows begin with their numbers.
    let mut moves =
        passage.moves().filter(|token| token.kind != Kind::Digits || !token.starts_line);
    let is_letter = |token: &Token| matches!(token.kind, Kind::Letter(_));
    if !moves.next().is_some_and(is_letter) || !moves.next().is_none_or(is_letter) {
        return None;
    }
    let is_wide = passage.moves().any(|token| matches!(token.kind, Kind::Letter(b'f' | b'g')));
    let sign = match passage.has_gravity() {
        Some(true) => Sign::Likely,
        Some(false) => return None,
        None if is_wide && passage.moves().count() >= 3 => Sign::Likely,
        None => Sign::Possible,
    };
    Some((sign, Variant::FOUR_IN_A_ROW))
}

fn parse(position: &Position, text: &str) -> Result<Move, MoveError> {
    match *text.as_bytes() {
        [letter @ b'a'..=b'g'] => position.parse_move(&(letter - b'a' + 1).to_string()),
        _ => Err(MoveError::Notation { example: "d" }),
    }
}
