//! A spreadsheet with a column move in each row, beside its number or its player.

use ninefold_rules::{Position, Variant};

use super::{Dialect, Passage, Reader, Sign};
use crate::MoveProblem;
use crate::replay::{Fault, Replay};
use crate::text::{Kind, Token};

pub(super) const READER: Reader = Reader { dialect: Dialect::Sheet, sign, read };

pub const COLUMN_HEADINGS: [&str; 6] = ["column", "col", "spalte", "colonne", "columna", "coluna"];
pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

fn sign(passage: &Passage) -> Option<(Sign, Variant)> {
    let width = passage.cells().next().filter(|_| passage.has_gravity() != Some(false))?.len();
    let is_even = (2..=8).contains(&width) && passage.cells().all(|cells| is_row(cells, width));
    let numbers = |cells: &[Token]| cells.iter().filter(|cell| cell.kind == Kind::Digits).count();
    let is_plain = |heading: &Heading| {
        // `X,4`, or `4,X`, whose mark has been dropped.
        passage.cells().all(|cells| numbers(cells) == 1 && (cells.len() > 1 || heading.moves == 0))
    };
    let sign = match heading(passage) {
        Some(heading) if is_plain(&heading) => return None,
        Some(heading) if heading.is_delimited || is_even && heading.width == width => {
            Sign::Definite
        }
        _ if is_even
            && passage.cells().all(|cells| numbers(cells) > 1)
            && passage.cells().count() >= 3
            && unpatterned(passage, width).len() == 1 =>
        {
            Sign::Possible
        }
        _ => return None,
    };
    Some((sign, Variant::FOUR_IN_A_ROW))
}

fn is_row(cells: &[Token], width: usize) -> bool {
    cells.len() == width
        && cells.iter().all(|cell| matches!(cell.kind, Kind::Digits | Kind::Side(_)))
}

struct Heading {
    width: usize,
    /// The field that it calls the column, or else the move.
    moves: usize,
    is_delimited: bool,
}

fn heading(passage: &Passage) -> Option<Heading> {
    let line = passage.draft.heading?.in_text(passage.text).to_lowercase();
    let is_delimited = line.contains(DELIMITERS);
    let fields: Vec<_> = (line
        .split(|it| if is_delimited { DELIMITERS.contains(&it) } else { it == ' ' }))
    .map(|field| field.trim_matches(|symbol: char| !symbol.is_alphanumeric() && symbol != '#'))
    .filter(|field| !field.is_empty())
    .collect();
    let is_grid = passage.start.is_none() && fields.contains(&"row");
    let has_digits = passage.moves().any(|token| passage.digit(token).is_some());
    let column = fields.iter().position(|field| COLUMN_HEADINGS.contains(field));
    let is_numbers = || passage.moves().all(|token| passage.digit(token).is_some());
    let moves = column
        .or_else(|| (fields.last() == Some(&"move") && is_numbers()).then(|| fields.len() - 1))?;
    (fields.len() > 1 && has_digits && !is_grid).then_some(Heading {
        width: fields.len(),
        moves,
        is_delimited,
    })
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
    let heading = heading(passage).filter(|it| it.is_delimited || it.width == first.len());
    let width = heading.as_ref().map_or(first.len(), |it| it.width);
    if let Some(ragged) = passage.cells().find(|cells| !is_row(cells, width)) {
        return Err(replay.fault(ragged[0].span, MoveProblem::NumberOrColumn));
    }
    let unpatterned = unpatterned(passage, width);
    let moves = heading.map(|it| it.moves).or(unpatterned.first().copied()).unwrap_or(0);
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
