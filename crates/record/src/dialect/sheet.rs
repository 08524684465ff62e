//! A spreadsheet with a column move in each row, beside its number or its player.

use ninefold_rules::{Position, Variant};

use super::{Dialect, Passage, Reader, Sign};
use crate::MoveProblem;
use crate::replay::{Fault, Replay};
use crate::text::{Kind, Token};

pub(super) const READER: Reader = Reader { dialect: Dialect::Sheet, sign, read };

const COLUMN_HEADINGS: [&str; 6] = ["column", "col", "spalte", "colonne", "columna", "coluna"];

fn sign(passage: &Passage) -> Option<(Sign, Variant)> {
    let width = passage.cells().next()?.len();
    let is_cell = |token: &Token| matches!(token.kind, Kind::Digits | Kind::Side(_));
    if passage.has_gravity() == Some(false)
        || !(2..=8).contains(&width)
        || !passage.cells().all(|cells| cells.len() == width && cells.iter().all(is_cell))
    {
        return None;
    }
    // `X 4` is plain notation.
    let has_numbers = passage
        .cells()
        .all(|cells| cells.iter().filter(|cell| cell.kind == Kind::Digits).count() > 1);
    let sign = match headed_field(passage, width) {
        Some(_) if has_numbers => Sign::Definite,
        None if has_numbers
            && passage.cells().count() >= 3
            && unpatterned(passage, width).len() == 1 =>
        {
            Sign::Possible
        }
        _ => return None,
    };
    Some((sign, Variant::FOUR_IN_A_ROW))
}

/// The field that the line above the rows calls the column, or else the move.
fn headed_field(passage: &Passage, width: usize) -> Option<usize> {
    let heading = passage.draft.heading?.in_text(passage.text).to_lowercase();
    let fields: Vec<_> = (heading.split([',', ';', '\t', '|', ' ']))
        .map(|field| field.trim_matches(|symbol: char| !symbol.is_alphanumeric() && symbol != '#'))
        .filter(|field| !field.is_empty())
        .collect();
    let is_grid = passage.start.is_none() && fields.contains(&"row");
    let column = fields.iter().position(|field| COLUMN_HEADINGS.contains(field));
    let last_move = (fields.last() == Some(&"move")).then_some(width - 1);
    column.or(last_move).filter(|_| fields.len() == width && !is_grid)
}

/// The fields that neither count the rows nor alternate between two players.
fn unpatterned(passage: &Passage, width: usize) -> Vec<usize> {
    let is_patterned = |field: usize| {
        let values = || passage.cells().map(move |cells| cells[field].folded(passage.text));
        let counts = |from: usize| {
            values().zip(from..).all(|(value, row)| value == row.to_string().as_bytes())
        };
        let alternates = |players: &[u8; 2]| {
            values().zip(players.iter().cycle()).all(|(value, &player)| value == [player])
        };
        counts(0) || counts(1) || [b"12", b"01", b"xo"].into_iter().any(alternates)
    };
    (0..width).filter(|&field| !is_patterned(field)).collect()
}

fn read(passage: &Passage, start: Position) -> Result<Vec<Replay>, Fault> {
    passage.check_prose(start)?;
    let mut replay = Replay::new(start);
    let first = passage.cells().next().unwrap_or_default();
    let unpatterned = unpatterned(passage, first.len());
    let moves = headed_field(passage, first.len()).or(unpatterned.first().copied()).unwrap_or(0);
    // Any other field may number the games, or show that a row is missing.
    if let Some(&other) = unpatterned.iter().find(|&&field| field != moves) {
        return Err(replay.fault(first[other].span, MoveProblem::NumberOrColumn));
    }
    for row in passage.rows() {
        if let Some(cell) = row.cells.get(moves) {
            replay.play_text(cell.span, &String::from_utf8_lossy(&cell.folded(passage.text)))?;
        }
        row.close(&mut replay);
    }
    Ok(vec![replay])
}
