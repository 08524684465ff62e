//! From text to records: settles each game's variant, start and result.

use ninefold_rules::{HouseRules, Outcome, Position, Variant};

use crate::draft::Draft;
use crate::encoding::{decode, repair_double_encoding};
use crate::error::excerpt;
use crate::fold::{Folded, Span, is_invisible, narrow};
use crate::replay::{Fault, Replayed, replay};
use crate::scan::scan;
use crate::tag::Known;
use crate::token::{self, Kind, Role, Token};
use crate::{ReadError, Record, Tag, result_text};

const LIMIT_IN_MEGABYTES: u32 = 20;
/// The most bytes that are read.
pub const SIZE_LIMIT: u64 = LIMIT_IN_MEGABYTES as u64 * 1024 * 1024;

/// Lets a caller refuse a file by its length, without loading it.
pub fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > SIZE_LIMIT {
        Err(ReadError::TooLarge { megabytes: LIMIT_IN_MEGABYTES })
    } else {
        Ok(())
    }
}

/// Like [`read_text`], for a file in any common encoding.
pub fn read_bytes(bytes: &[u8], variant: Option<Variant>) -> Result<Vec<Record>, ReadError> {
    check_size(bytes.len() as u64)?;
    read(&decode(bytes), variant)
}

/// Every game in a text, at least one, or the first thing wrong with it. A bare Ultimate position
/// is a game without moves. `variant` is for the games that do not name their own.
pub fn read_text(text: &str, variant: Option<Variant>) -> Result<Vec<Record>, ReadError> {
    check_size(text.len() as u64)?;
    read(text, variant)
}

fn read(text: &str, variant: Option<Variant>) -> Result<Vec<Record>, ReadError> {
    let attempt = |text: &str| {
        let reader = Reader { text };
        let (games, prose): (Vec<_>, Vec<_>) =
            scan(text)?.into_iter().partition(|draft| draft.has_moves() || !draft.tags.is_empty());
        if games.is_empty() {
            // A move among words deserves a better answer than that there is none.
            let stray = prose.first().and_then(|draft| reader.guess(&draft.tokens).err());
            return Err(stray.unwrap_or(ReadError::NoGame));
        }
        games.into_iter().map(|draft| reader.game(draft, variant)).collect()
    };
    // A text that reads as it stands is never repaired, so that any name survives.
    attempt(text)
        .or_else(|error| repair_double_encoding(text).map_or(Err(error), |text| attempt(&text)))
}

type Stated = Option<(String, Span)>;

struct Reader<'a> {
    text: &'a str,
}

impl Reader<'_> {
    fn game(&self, draft: Draft, chosen: Option<Variant>) -> Result<Record, ReadError> {
        let (known, tags) = self.sort_tags(draft.tags)?;
        let [variant, position, first, second, date, result] = known;
        let variant = self.variant(variant)?.or(chosen).or(draft.titled);
        let start = match position {
            Some((written, span)) => Some(self.position(variant, &written, span)?),
            None => variant.map(Position::start),
        };
        let Replayed { mut record, results } = match start {
            Some(start) => {
                replay(self.text, &draft.tokens, start, true).map_err(|fault| self.refuse(fault))?
            }
            None => self.guess(&draft.tokens)?,
        };
        for (outcome, span) in results.into_iter().chain(self.result(result)?) {
            record.declare(outcome).map_err(|_| ReadError::WrongResult {
                line: span.line(self.text),
                written: result_text(Some(outcome)).to_owned(),
                actual: result_text(record.outcome()).to_owned(),
            })?;
        }
        let value = |stated: Stated| stated.map(|(value, _)| value);
        (record.names, record.date, record.tags) = ([first, second].map(value), value(date), tags);
        Ok(record)
    }

    /// The known tags in the order of [`Known`], and the others.
    fn sort_tags(&self, tags: Vec<(Tag, Span)>) -> Result<([Stated; 6], Vec<Tag>), ReadError> {
        let (mut known, mut unknown) = (<[Stated; 6]>::default(), Vec::new());
        for (tag, span) in tags {
            match Known::named(&tag.name).map(|name| &mut known[name as usize]) {
                None => unknown.push(tag),
                Some(Some((value, _))) if *value != tag.value => {
                    return Err(ReadError::RepeatedTag {
                        line: span.line(self.text),
                        name: tag.name,
                    });
                }
                Some(slot) => *slot = Some((tag.value, span)),
            }
        }
        Ok((known, unknown))
    }

    fn variant(&self, stated: Stated) -> Result<Option<Variant>, ReadError> {
        let Some((written, span)) = stated else { return Ok(None) };
        let plain: String =
            written.chars().filter(|&symbol| !is_invisible(symbol)).map(narrow).collect();
        let folded =
            Folded::of(&plain.to_lowercase().replace(['è', 'é'], "e").replace('\u{300}', "")).bytes;
        let name = String::from_utf8_lossy(&folded).replace(" x ", "x").replace("- ", "-");
        let words: Vec<_> = name.split([' ', '+', ',']).filter(|word| !word.is_empty()).collect();
        let variant = ["+", "-"].into_iter().find_map(|joint| words.join(joint).parse().ok());
        let unknown =
            || ReadError::UnknownVariant { line: span.line(self.text), written: excerpt(&written) };
        variant.map(Some).ok_or_else(unknown)
    }

    fn position(
        &self,
        variant: Option<Variant>,
        written: &str,
        span: Span,
    ) -> Result<Position, ReadError> {
        let plain = String::from_utf8_lossy(&Folded::of(written).bytes).replace("/ ", "/");
        // Only `+open` writes a fourth field.
        let open = plain.split_whitespace().count() == 4;
        let variant =
            variant.unwrap_or(Variant::Ultimate(HouseRules { open, ..HouseRules::STANDARD }));
        Position::from_text(variant, &plain).map_err(|error| ReadError::Position {
            line: span.line(self.text),
            problem: error.into(),
        })
    }

    fn result(&self, stated: Stated) -> Result<Option<(Outcome, Span)>, ReadError> {
        let Some((written, span)) = stated else { return Ok(None) };
        let folded = Folded::of(&written).bytes;
        match (folded.trim_ascii(), token::result(folded.trim_ascii())) {
            (b"" | b"*" | b"?", _) => Ok(None),
            (b"draw" | b"1/2", _) => Ok(Some((Outcome::Draw, span))),
            (whole, Some((outcome, length))) if length == whole.len() => Ok(Some((outcome, span))),
            _ => Err(ReadError::UnknownResult {
                line: span.line(self.text),
                written: excerpt(&written),
            }),
        }
    }

    /// Plays moves that do not name their game.
    fn guess(&self, tokens: &[Token]) -> Result<Replayed, ReadError> {
        let attempt = |variant| replay(self.text, tokens, Position::start(variant), false);
        let moves: Vec<_> = tokens
            .iter()
            .filter(|token| token.role == Role::Moves && token.kind.is_move_like())
            .collect();
        let length = |token: &Token| Folded::of(token.span.in_text(self.text)).bytes.len();
        if matches!(moves[..], [run] if run.kind == Kind::Digits && length(run) >= 3) {
            return attempt(Variant::FOUR_IN_A_ROW).map_err(|fault| self.refuse(fault));
        }
        let mut furthest = match attempt(Variant::ULTIMATE) {
            Ok(game) => return Ok(game),
            Err(fault) if fault.number > 2 || moves.is_empty() => return Err(self.refuse(fault)),
            Err(fault) => fault,
        };
        let mut candidates = Vec::new();
        for variant in Variant::all().filter(|variant| matches!(variant, Variant::Grid(_))) {
            match attempt(variant) {
                Ok(_) => candidates.push(variant),
                Err(fault) if fault.outranks(&furthest) => furthest = fault,
                Err(_) => {}
            }
        }
        if candidates.is_empty() {
            return Err(self.refuse(furthest));
        }
        Err(ReadError::WhichGame { line: moves[0].span.line(self.text), candidates })
    }

    fn refuse(&self, Fault { span, number, problem }: Fault) -> ReadError {
        let written = excerpt(span.in_text(self.text));
        ReadError::Move { line: span.line(self.text), number, written, problem }
    }
}
