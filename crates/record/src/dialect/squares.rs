//! Four in a Row as its literature writes it: `d1 d2 c1`. The row must be where the disc lands.

use ninefold_rules::{IllegalMove, Move, MoveError, Position, Variant};

use super::{Dialect, Passage, Reader, Sign, plain};
use crate::text::Kind;

pub(super) const READER: Reader = Reader {
    dialect: Dialect::Squares,
    sign,
    read: |passage, start| Ok(vec![plain::replay_spelled(passage, start, parse)?]),
};

fn sign(passage: &Passage) -> Option<(Sign, Variant)> {
    let Kind::Move([b'a'..=b'z', ..]) = passage.moves().next()?.kind else { return None };
    // No board without gravity is so large.
    let is_large = |kind| matches!(kind, Kind::Move([b'f' | b'g', ..] | [b'a'..=b'e', b'6', ..]));
    let sign = match passage.has_gravity() {
        Some(false) => return None,
        None if !passage.moves().any(|token| is_large(token.kind)) => Sign::Possible,
        _ => Sign::Definite,
    };
    Some((sign, Variant::FOUR_IN_A_ROW))
}

fn parse(position: &Position, text: &str) -> Result<Move, MoveError> {
    let [letter @ b'a'..=b'z', row @ b'1'..=b'9', ..] = *text.as_bytes() else {
        return Err(MoveError::Notation { example: "d1" });
    };
    let column = (letter - b'a' + 1).min(9);
    let dropped = position.parse_move(&format!("{column}{}", &text[2..]))?;
    match (row - b'1').cmp(&dropped.square().row) {
        std::cmp::Ordering::Less => Err(IllegalMove::Taken.into()),
        std::cmp::Ordering::Equal => Ok(dropped),
        std::cmp::Ordering::Greater => Err(IllegalMove::Unsupported.into()),
    }
}
