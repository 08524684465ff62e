//! From bytes to what they hold: games, a share link, or a question for the player.

use ninefold_rules::Variant;

use crate::dialect::links::{Meant, meant};
use crate::encoding::{decode, repair_double_encoding};
use crate::file_kind::{check_is_text, is_json};
use crate::games::Stop;
use crate::{Dialect, Games, Link, LinkError, ReadError, Record, check_size, wide_sheet};

/// What the player says about a text that does not say it itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub variant: Option<Variant>,
    pub dialect: Option<Dialect>,
}

#[derive(Clone, Debug)]
pub enum Found {
    Games(Games),
    Link(Box<Link>),
    /// Ask, and read again with the [`choice`](Reading::choice) of the answer.
    Question(Question),
}

/// The ways in which a text can be read, from the first line at which they part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub line: u32,
    pub readings: Vec<Reading>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub dialect: Dialect,
    /// How many games it makes of the passage, and the first of them.
    pub games: usize,
    pub first: Record,
}

impl Reading {
    pub fn choice(&self) -> Choice {
        Choice { variant: Some(self.first.variant()), dialect: Some(self.dialect) }
    }
}

impl From<Question> for ReadError {
    fn from(Question { line, readings }: Question) -> Self {
        let candidates: Vec<_> = readings.iter().map(|reading| reading.first.variant()).collect();
        let mut dialects: Vec<_> = readings.iter().map(|reading| reading.dialect).collect();
        dialects.dedup();
        let is_repeated = |index: usize| candidates[..index].contains(&candidates[index]);
        let is_layout = |dialect: &Dialect| {
            matches!(dialect, Dialect::Link | Dialect::GamePerLine | Dialect::Sheet)
        };
        if (0..candidates.len()).any(is_repeated) || dialects.iter().any(is_layout) {
            Self::WhichDialect { line, dialects }
        } else {
            Self::WhichGame { line, candidates }
        }
    }
}

/// Reads a file or a pasted text in any dialect and common encoding, with its comments as notes.
pub fn read_games(bytes: &[u8], choice: Choice) -> Result<Found, ReadError> {
    read(text_of(bytes)?, choice, true)
}

/// Like [`read_text`], for a file in any common encoding.
pub fn read_bytes(bytes: &[u8], variant: Option<Variant>) -> Result<Vec<Record>, ReadError> {
    records(text_of(bytes)?, variant)
}

/// Every game in a text, at least one and without its comments, or the first thing wrong with it.
/// A bare position is a game without moves. `variant` is for the games that do not name their own.
pub fn read_text(text: &str, variant: Option<Variant>) -> Result<Vec<Record>, ReadError> {
    check_size(text.len() as u64)?;
    records(text.to_owned(), variant)
}

fn text_of(bytes: &[u8]) -> Result<String, ReadError> {
    check_is_text(bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(decode(bytes).into_owned())
}

fn records(text: String, variant: Option<Variant>) -> Result<Vec<Record>, ReadError> {
    match read(text, Choice { variant, dialect: None }, false)? {
        Found::Games(games) => Ok(games.iter().collect()),
        Found::Link(link) => Ok(vec![link.record]),
        Found::Question(question) => Err(question.into()),
    }
}

fn read(text: String, choice: Choice, keeps_notes: bool) -> Result<Found, ReadError> {
    if is_json(&text) {
        return Err(ReadError::Json);
    }
    let text = wide_sheet::narrowed(&text).unwrap_or(text);
    // A text that reads as it stands is never repaired, so that any name survives.
    let checked = Games::check(text, choice, keeps_notes).or_else(|failed| {
        match repair_double_encoding(&failed.0) {
            Some(repaired) => Games::check(repaired, choice, keeps_notes),
            None => Err(failed),
        }
    });
    match checked {
        Ok(games) => beside_link(games, choice),
        Err((text, stop, games_before)) => match (Link::find(&text), stop) {
            // The rest is the message that came with the link, unless it is a file of games.
            (Ok(link), _) if games_before < 2 => Ok(Found::Link(link.into())),
            (Err(reason), _) if games_before < 2 && reason != LinkError::NoLink => {
                Err(ReadError::Link { reason })
            }
            (_, Stop::Asks(question)) => Ok(Found::Question(question)),
            (_, Stop::Refused(error)) => Err(error),
        },
    }
}

/// Chooses between the games of a text and a share link in it.
fn beside_link(games: Games, choice: Choice) -> Result<Found, ReadError> {
    let link = match Link::find(games.text()) {
        Err(LinkError::NoLink) => return Ok(Found::Games(games)),
        found => found,
    };
    let first = games.iter().next().ok_or(ReadError::NoGame)?;
    let link = match link {
        Ok(link) => link,
        Err(reason) if games.count() == 1 && !first.is_described() => {
            return Err(ReadError::Link { reason });
        }
        Err(_) => return Ok(Found::Games(games)),
    };
    let is_held = || games.iter().any(|game| game.extends(&link.record));
    let is_quoted = || match games.count() {
        1 => meant(&link.record, &first) == Meant::Link,
        _ => games.iter().all(|game| link.record.extends(&game)),
    };
    Ok(match choice.dialect {
        Some(Dialect::Link) => Found::Link(link.into()),
        _ if is_quoted() => Found::Link(link.into()),
        None if !is_held() => {
            let written = Reading { dialect: Dialect::Record, games: games.count(), first };
            let linked = Reading { dialect: Dialect::Link, games: 1, first: link.record };
            Found::Question(Question { line: 1, readings: vec![written, linked] })
        }
        _ => Found::Games(games),
    })
}
