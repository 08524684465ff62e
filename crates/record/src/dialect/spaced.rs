//! Ultimate as two digits with a space between them, a move on each line: `5 3` for `5-3`.

use ninefold_rules::{Position, Variant};

use super::{Dialect, Passage, Reader, Sign};
use crate::fold::Span;
use crate::replay::{Fault, Replay};

pub(super) const READER: Reader = Reader {
    dialect: Dialect::BoardAndCell,
    sign: |passage| Some((sign(passage)?, Variant::ULTIMATE)),
    read: |passage, start| Ok(vec![replay(passage, start, |board, cell| Some((board, cell)))?]),
};

/// Whether the moves are pairs of digits, whatever those mean.
pub(super) fn sign(passage: &Passage) -> Option<Sign> {
    let are_pairs = passage.allows_ultimate()
        && passage.cells().next().is_some()
        && passage.cells().all(|cells| {
            cells.len().is_multiple_of(2) && cells.iter().all(|cell| passage.digit(cell).is_some())
        });
    let is_one_a_line = passage.cells().all(|cells| cells.len() == 2);
    let is_clear = is_one_a_line && (passage.start.is_some() || passage.cells().count() > 1);
    are_pairs.then_some(if is_clear { Sign::Likely } else { Sign::OnRequest })
}

/// `locate` gives the board and the cell, from 1, that a pair of digits names.
pub(super) fn replay(
    passage: &Passage,
    start: Position,
    locate: fn(u8, u8) -> Option<(u8, u8)>,
) -> Result<Replay, Fault> {
    passage.check_prose(start)?;
    let mut replay = Replay::new(start);
    for row in passage.rows() {
        for pair in row.cells.chunks_exact(2) {
            let span = Span { first: pair[0].span.first, last: pair[1].span.last };
            let digits = passage.digit(&pair[0]).zip(passage.digit(&pair[1]));
            let located = digits.and_then(|(first, second)| locate(first, second));
            let (board, cell) = located.ok_or_else(|| replay.not_a_move(span))?;
            replay.play_text(span, &format!("{board}-{cell}"))?;
        }
        row.close(&mut replay);
    }
    Ok(replay)
}
