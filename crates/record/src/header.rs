//! What a game's tags say.

use ninefold_rules::{HouseRules, Outcome, Position, Variant};

use crate::dialect::cutegames;
use crate::error::excerpt;
use crate::fold::{Folded, Span};
use crate::names::variant_named;
use crate::tag::Known;
use crate::{ReadError, Tag, text};

type Stated = Option<(String, Span)>;

pub struct Header {
    pub variant: Option<Variant>,
    /// Where the game is known, from a tag or otherwise.
    pub start: Option<Position>,
    pub names: [Option<String>; 2],
    pub date: Option<String>,
    pub result: Option<(Outcome, Span)>,
    pub move_count: Option<usize>,
    pub others: Vec<Tag>,
}

impl Header {
    /// The games that a grid's position could be of, where no tag says which.
    pub fn grids(tags: &[(Tag, Span)]) -> Vec<Variant> {
        let (Some(position), None) = (find(tags, Known::Position), find(tags, Known::Variant))
        else {
            return Vec::new();
        };
        let width = plain(position).trim_start().find('/');
        let is_as_wide = |variant: &Variant| matches!(variant, Variant::Grid(rules) if Some(rules.width().into()) == width);
        Variant::all().filter(is_as_wide).collect()
    }

    pub fn start_in(variant: Variant, tags: &[(Tag, Span)]) -> Option<Position> {
        Position::from_text(variant, &plain(find(tags, Known::Position)?)).ok()
    }

    /// `assumed` is the game where no tag names one.
    pub fn read(
        text: &str,
        mut tags: Vec<(Tag, Span)>,
        assumed: Option<Variant>,
    ) -> Result<Self, ReadError> {
        let move_count = cutegames::translate(&mut tags);
        let ([variant, position, first, second, date, result], others) = sort(text, tags)?;
        let variant = variant.map(|stated| read_variant(text, stated)).transpose()?;
        let start = match position {
            Some(stated) => Some(read_position(text, stated, variant.or(assumed))?),
            None => variant.or(assumed).map(Position::start),
        };
        let result = result.map_or(Ok(None), |stated| read_result(text, stated))?;
        let value = |stated: Stated| stated.map(|(value, _)| value);
        let (names, date) = ([first, second].map(value), value(date));
        Ok(Self { variant, start, names, date, result, move_count, others })
    }
}

fn find(tags: &[(Tag, Span)], known: Known) -> Option<&str> {
    let (tag, _) = tags.iter().find(|(tag, _)| Known::named(&tag.name) == Some(known))?;
    Some(&tag.value)
}

/// The known tags in the order of [`Known`], and the others.
fn sort(text: &str, tags: Vec<(Tag, Span)>) -> Result<([Stated; 6], Vec<Tag>), ReadError> {
    let (mut known, mut unknown) = (<[Stated; 6]>::default(), Vec::new());
    for (tag, span) in tags {
        match Known::named(&tag.name).map(|name| &mut known[name as usize]) {
            None => unknown.push(tag),
            Some(Some((value, _))) if *value != tag.value => {
                return Err(ReadError::RepeatedTag { line: span.line(text), name: tag.name });
            }
            Some(slot) => *slot = Some((tag.value, span)),
        }
    }
    Ok((known, unknown))
}

fn read_variant(text: &str, (written, span): (String, Span)) -> Result<Variant, ReadError> {
    let unknown =
        || ReadError::UnknownVariant { line: span.line(text), written: excerpt(&written) };
    written.parse().ok().or_else(|| variant_named(&written)).ok_or_else(unknown)
}

fn plain(position: &str) -> String {
    String::from_utf8_lossy(&Folded::of(position).bytes).replace("/ ", "/")
}

fn read_position(
    text: &str,
    (written, span): (String, Span),
    variant: Option<Variant>,
) -> Result<Position, ReadError> {
    let plain = plain(&written);
    // Only `+open` writes a fourth field.
    let open = plain.split_whitespace().count() == 4;
    let variant = variant.unwrap_or(Variant::Ultimate(HouseRules { open, ..HouseRules::STANDARD }));
    Position::from_text(variant, &plain)
        .map_err(|error| ReadError::Position { line: span.line(text), problem: error.into() })
}

fn read_result(
    text: &str,
    (written, span): (String, Span),
) -> Result<Option<(Outcome, Span)>, ReadError> {
    let folded = Folded::of(&written).bytes;
    match (folded.trim_ascii(), text::result(folded.trim_ascii())) {
        (b"" | b"*" | b"?", _) => Ok(None),
        (b"draw" | b"1/2", _) => Ok(Some((Outcome::Draw, span))),
        (whole, Some((outcome, length))) if length == whole.len() => Ok(Some((outcome, span))),
        _ => Err(ReadError::UnknownResult { line: span.line(text), written: excerpt(&written) }),
    }
}
