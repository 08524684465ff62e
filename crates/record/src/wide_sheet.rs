//! A spreadsheet with names, remarks or figures beside its moves. It is rewritten, row for row, as
//! one that the `sheet` dialect reads.

use std::fmt;

use csv::{ReaderBuilder, StringRecord, Trim};

use crate::dialect::sheet::{COLUMN_HEADINGS, DELIMITERS};
use crate::{note, tag};

const PLAYER_HEADINGS: [&str; 10] = [
    "player", "name", "colour", "color", "spieler", "joueur", "nom", "jugador", "jogador", "nombre",
];
const REMARK_HEADINGS: [&str; 9] = [
    "note",
    "comment",
    "remark",
    "notiz",
    "kommentar",
    "commentaire",
    "nota",
    "comentario",
    "comentário",
];
const FIGURE_HEADINGS: [&str; 14] = [
    "time",
    "timestamp",
    "clock",
    "second",
    "ms",
    "date",
    "score",
    "eval",
    "evaluation",
    "value",
    "zeit",
    "temps",
    "tiempo",
    "tempo",
];
/// Ample for one game with a remark on every move.
const MOST_BYTES: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    /// Left for the dialect to judge. An unknown one may number the games, so it cannot be dropped.
    Kept,
    Names,
    Remark,
    Figure,
}

impl Field {
    fn of<'a>(heading: &str, mut cells: impl Iterator<Item = &'a str>) -> Self {
        if is_one_of(heading, &PLAYER_HEADINGS) && cells.any(is_name) {
            Self::Names
        } else if is_one_of(heading, &REMARK_HEADINGS) {
            Self::Remark
        } else if is_one_of(heading, &FIGURE_HEADINGS) {
            Self::Figure
        } else {
            Self::Kept
        }
    }
}

/// `None` unless the text ends in such a sheet.
pub(crate) fn narrowed(text: &str) -> Option<String> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let lines = || text.split_inclusive('\n');
    let (count, delimiter) =
        lines().enumerate().find_map(|(count, line)| Some((count, heading_delimiter(line)?)))?;
    let (above, table) = text.split_at(lines().take(count).map(str::len).sum());
    let mut format = ReaderBuilder::new();
    format.delimiter(delimiter as u8).trim(Trim::All).has_headers(false).flexible(true);
    let records = format.from_reader(table.as_bytes()).into_records();
    let mut rows: Vec<_> = records.collect::<Result<_, _>>().ok()?;
    // Empty rows, and lines such as the end of a Markdown block.
    rows.retain(|row| row.as_slice().contains(char::is_alphanumeric));
    let (heading, moves) = rows.split_first()?;
    let cells = |place: usize| moves.iter().filter_map(move |row| row.get(place));
    let fields: Vec<_> =
        heading.iter().enumerate().map(|(place, name)| Field::of(name, cells(place))).collect();
    let column = heading.iter().position(|name| is_one_of(name, &COLUMN_HEADINGS))?;
    let is_wide = fields.iter().any(|&field| field != Field::Kept);
    let has_move = |row: &StringRecord| (column + 1..=fields.len()).contains(&row.len());
    // Words above a game can look like a heading, and then the dropped fields would hold moves.
    let is_table = moves.len() > 1
        && moves.iter().all(has_move)
        && cells(column).all(|cell| !cell.contains([' ', '-']));
    (is_wide && is_table).then(|| format!("{above}{}", Sheet { fields, heading, moves }))
}

fn heading_delimiter(line: &str) -> Option<char> {
    let delimiter = line.chars().find(|symbol| DELIMITERS.contains(symbol))?;
    line.split(delimiter).any(|heading| is_one_of(heading, &COLUMN_HEADINGS)).then_some(delimiter)
}

/// Goes by the first word, so that `Notes` and `Time (s)` are known too.
fn is_one_of(heading: &str, known: &[&str]) -> bool {
    let mut words = heading.split(|symbol: char| !symbol.is_alphanumeric());
    let word = words.find(|word| !word.is_empty()).unwrap_or_default().to_lowercase();
    known.iter().any(|&known| word == known || word.strip_suffix('s') == Some(known))
}

fn is_name(cell: &str) -> bool {
    !["", "0", "1", "2", "X", "O", "x", "o"].contains(&cell)
}

struct Sheet<'a> {
    fields: Vec<Field>,
    heading: &'a StringRecord,
    moves: &'a [StringRecord],
}

impl Sheet<'_> {
    fn cells<'a>(&self, row: &'a StringRecord, wanted: Field) -> impl Iterator<Item = &'a str> {
        row.iter().zip(&self.fields).filter(move |(_, field)| **field == wanted).map(|it| it.0)
    }

    /// The players of the first two rows.
    fn names(&self) -> Vec<&str> {
        self.moves.iter().take(2).filter_map(|row| self.cells(row, Field::Names).next()).collect()
    }
}

/// Each row gets its player's number, so that the dialect notices a missing row or a stranger.
impl fmt::Display for Sheet<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.names();
        for (side, name) in ["X", "O"].into_iter().zip(&names) {
            let mut line = String::new();
            tag::write(&mut line, side, name)?;
            out.write_str(line.trim_end())?;
        }
        let kept = |row| self.cells(row, Field::Kept).collect::<Vec<_>>().join(",");
        write!(out, "player,{}", kept(self.heading))?;
        for (number, row) in self.moves.iter().enumerate() {
            let player = self.cells(row, Field::Names).next().map_or(number % 2 + 1, |name| {
                names.iter().position(|&known| known == name).map_or(0, |side| side + 1)
            });
            write!(out, "\n{player},{}", kept(row))?;
            for remark in self.cells(row, Field::Remark).filter(|remark| !remark.is_empty()) {
                out.write_str(" {")?;
                note::escape(out, remark)?;
                out.write_str("}")?;
            }
        }
        Ok(())
    }
}
