//! Lists of Four in a Row games, one on each line. Solvers' test sets put a score after each.

use ninefold_rules::{Game, Position, Variant};

use super::{Dialect, Passage, Reader, Sign, plain};
use crate::GAME_LIMIT;
use crate::replay::{Fault, Replay};
use crate::text::{Kind, Token};

pub(super) const READER: Reader = Reader { dialect: Dialect::GamePerLine, sign, read };

/// A line with more moves than this may have been wrapped.
const WRAPPED: usize = 30;

fn sign(passage: &Passage) -> Option<(Sign, Variant)> {
    let first = passage.cells().next()?;
    let is_digits = |token: &Token| token.kind == Kind::Digits;
    let is_run = |token: &Token| is_digits(token) && token.digits(passage.text).len() >= 3;
    let is_list = passage.cells().nth(1).is_some();
    let sign = if passage.has_gravity() == Some(false) {
        return None;
    } else if is_scored(passage) {
        let is_negative = first[1].kind == Kind::Garbled;
        if is_list || is_negative { Sign::Definite } else { Sign::Likely }
    } else if !is_list || !passage.cells().flatten().all(is_digits) {
        return None;
    } else if passage.draft.describes_one_game() || is_one_whole_game(passage) {
        Sign::OnRequest
    } else if passage.cells().all(|cells| matches!(cells, [run] if is_run(run))) {
        Sign::Likely
    } else if passage.cells().all(|cells| (5..WRAPPED).contains(&cells.len()) || is_run(&cells[0]))
    {
        Sign::Possible
    } else {
        Sign::OnRequest
    };
    Some((sign, Variant::FOUR_IN_A_ROW))
}

fn is_scored(passage: &Passage) -> bool {
    let length = |token: &Token| token.digits(passage.text).len();
    let is_score = |token: &Token| {
        let is_negative = token.kind == Kind::Garbled && token.folded(passage.text)[0] == b'-';
        (is_negative || token.kind == Kind::Digits) && length(token) <= 2
    };
    passage
        .cells()
        .all(|cells| matches!(cells, [run, score] if run.kind == Kind::Digits && is_score(score)))
        && passage.cells().any(|cells| length(&cells[0]) >= 3)
}

/// Lines under one `Variant` whose last column ends their game are that game, wrapped.
fn is_one_whole_game(passage: &Passage) -> bool {
    passage.tagged.is_some()
        && plain::readings(passage).is_ok_and(|(_, games)| games[0].position().outcome().is_some())
}

fn read(passage: &Passage, start: Position) -> Result<Vec<Replay>, Fault> {
    passage.check_prose(start)?;
    let is_scored = is_scored(passage);
    let mut games: Vec<Replay> = Vec::new();
    // One more than the limit is enough to be refused.
    for row in passage.rows().take(GAME_LIMIT + 1) {
        if !row.cells.is_empty() {
            let mut replay = Replay::new(start);
            for token in if is_scored { &row.cells[..1] } else { row.cells } {
                for (index, digit) in token.digits(passage.text).into_iter().enumerate() {
                    let played = replay.play_text(token.span, &char::from(digit).to_string());
                    played.map_err(|fault| Fault {
                        span: token.part(passage.text, index, 1),
                        ..fault
                    })?;
                }
            }
            // A long list is held whole, and its comments belong to no one game.
            replay.places = Vec::new();
            games.push(replay);
        }
        if let Some(last) = games.last_mut() {
            row.close(last);
        }
    }
    Ok(games)
}
