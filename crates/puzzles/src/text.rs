//! The puzzle file: a line a puzzle, with moves written without their punctuation. Every move of a
//! variant has the same length, so none is needed.

use ninefold_rules::Variant;
use thiserror::Error;

use crate::puzzle::Written;
use crate::{Puzzle, PuzzleError};

const HEADER: &str = "# variant\tmoves\tsolution\trating\n";

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {cause}")]
pub struct FileError {
    pub line: usize,
    pub cause: PuzzleError,
}

pub fn read_puzzles(text: &str) -> Result<Vec<Puzzle>, FileError> {
    (text.lines().zip(1..))
        .filter(|(text, _)| !text.starts_with('#') && !text.trim().is_empty())
        .map(|(text, line)| read_line(text).map_err(|cause| FileError { line, cause }))
        .collect()
}

pub fn write_puzzles(puzzles: &[Puzzle]) -> String {
    let line = |puzzle: &Puzzle| {
        let Written { variant, start, moves, solution, rating } = puzzle.clone().into();
        let [moves, solution] = [moves, solution].map(|text| text.replace(is_punctuation, ""));
        let start = start.map(|text| format!("\t{text}")).unwrap_or_default();
        format!("{variant}\t{moves}\t{solution}\t{rating}{start}\n")
    };
    std::iter::once(HEADER.to_owned()).chain(puzzles.iter().map(line)).collect()
}

fn read_line(text: &str) -> Result<Puzzle, PuzzleError> {
    let fields: Vec<&str> = text.splitn(5, '\t').collect();
    let [name, moves, solution, rating, ref start @ ..] = fields[..] else {
        return Err(PuzzleError::Fields);
    };
    let variant = name.parse()?;
    Puzzle::try_from(Written {
        variant: name.to_owned(),
        start: start.first().map(|&text| text.to_owned()),
        moves: punctuate(variant, moves),
        solution: punctuate(variant, solution),
        rating: rating.parse().map_err(|_| PuzzleError::Rating(rating.to_owned()))?,
    })
}

fn is_punctuation(symbol: char) -> bool {
    matches!(symbol, ' ' | '-' | '=')
}

fn punctuate(variant: Variant, packed: &str) -> String {
    let mut symbols = packed.chars();
    let pattern = variant.example_move().chars().chain([' ']).cycle();
    pattern
        .map_while(|slot| if is_punctuation(slot) { Some(slot) } else { symbols.next() })
        .collect()
}
