//! CodinGame's Ultimate: on each line a row and a column of the 9×9 grid, from 0 at the top left.

use ninefold_rules::{Game, HouseRules, Outcome, Position, Variant};

use super::{Dialect, Passage, Reader, Sign, spaced};
use crate::replay::{Fault, Replay};

pub(super) const READER: Reader = Reader { dialect: Dialect::Codingame, sign, read };

fn sign(passage: &Passage) -> Option<(Sign, Variant)> {
    let has_zero = || passage.moves().any(|token| passage.digit(token) == Some(0));
    let sign = match spaced::sign(passage)? {
        // Columns from 0, in pairs, stop at 6.
        Sign::Likely
            if has_zero() && passage.moves().any(|token| passage.digit(token) > Some(6)) =>
        {
            Sign::Definite
        }
        Sign::Likely if has_zero() && passage.start.is_none() => Sign::Possible,
        sign => sign,
    };
    Some((sign, Variant::ULTIMATE))
}

fn read(passage: &Passage, start: Position) -> Result<Vec<Replay>, Fault> {
    let game = spaced::replay(passage, start, locate)?;
    // There, whoever has more boards wins a game without a line.
    if passage.start.is_none() && game.position().outcome() == Some(Outcome::Draw) {
        let most = Variant::Ultimate(HouseRules { most: true, ..HouseRules::STANDARD });
        return Ok(vec![spaced::replay(passage, Position::start(most), locate)?]);
    }
    Ok(vec![game])
}

fn locate(row: u8, column: u8) -> Option<(u8, u8)> {
    (row < 9 && column < 9).then(|| (row / 3 * 3 + column / 3 + 1, row % 3 * 3 + column % 3 + 1))
}
