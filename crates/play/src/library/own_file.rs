//! Ninefold's own files, an exported library or one game's save, as they are read.

use std::fmt;

use jiff::tz::TimeZone;
use ninefold_record::{GAME_LIMIT, Part, ReadError, Record, check_game_count};
use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, IgnoredAny, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::LibraryError;
use super::archive::{DeviceData, MARKER};
use crate::game::{SavedGame, Seat, Session};
use crate::saves::FORMAT;

/// In bytes. Parsed JSON takes many times its length, and no more than these is parsed at once.
const LARGEST_GAME: usize = 1_000_000;
const LARGEST_DEVICE_DATA: usize = 4_000_000;
/// An object takes the most of all.
const BYTES_FOR_EACH_OBJECT: usize = 50;

/// A file that has been checked whole. Its games stay text until they are wanted.
pub struct OwnFile {
    /// `None` for a save.
    pub(crate) device: Option<DeviceData>,
    games: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Envelope<'a> {
    ninefold_library: Option<u64>,
    #[serde(borrow)]
    belongings: Option<&'a RawValue>,
    games: Option<GameList>,
    format: Option<u64>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct GameSign {
    moves: Option<IgnoredAny>,
}

impl OwnFile {
    /// For a text that the reader of records refuses as [`ReadError::Json`].
    pub fn read(text: &str) -> Result<Self, LibraryError> {
        // A message may have put words, or a fence, around it.
        let text = &text[text.find('{').unwrap_or(0)..];
        let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Envelope>();
        let first = objects.next().ok_or(ReadError::NoGame)?;
        if first.is_ok() && text[objects.byte_offset()..].contains(['{', '}']) {
            return Err(damaged("more follows its end"));
        }
        let envelope = first.map_err(|cause| match cause {
            _ if cause.is_eof() => {
                LibraryError::DamagedArchive { cause: LibraryError::CUT_SHORT.into() }
            }
            _ if text.contains(MARKER) || text.contains("\"seats\"") => damaged(cause),
            _ => ReadError::Json.into(),
        })?;
        if envelope.ninefold_library.or(envelope.format.filter(|_| envelope.data.is_some()))
            > Some(FORMAT)
        {
            return Err(LibraryError::NewerArchive);
        }
        let file = match envelope {
            Envelope { ninefold_library: Some(_), belongings, games, .. } => {
                let (Some(device), Some(GameList(games))) = (belongings, games) else {
                    return Err(damaged("its games or its settings are missing"));
                };
                Self { device: Some(parse(device, LARGEST_DEVICE_DATA)?), games }
            }
            Envelope { format: Some(_), data: Some(data), .. } => {
                let sign = serde_json::from_str::<GameSign>(data.get()).ok();
                sign.and_then(|it| it.moves).ok_or(LibraryError::NotAGame)?;
                Self { device: None, games: vec![data.to_owned()] }
            }
            _ => return Err(ReadError::Json.into()),
        };
        check_game_count(file.games.len())?;
        for game in &file.games {
            let too_long = |name: &str| name.chars().count() > Part::Name.limit();
            if session(game)?.saved.seats.iter().filter_map(Seat::name).any(too_long) {
                let line =
                    1 + text[..text.find(game.get()).unwrap_or(0)].matches('\n').count() as u32;
                let most = Part::Name.limit() as u32;
                return Err(ReadError::TooLong { line, part: Part::Name, most }.into());
            }
        }
        Ok(file)
    }

    /// Its games as records, dated in the system's zone.
    pub fn records(&self) -> impl Iterator<Item = Record> + '_ {
        let zone = TimeZone::system();
        self.sessions().map(move |game| game.record(&zone))
    }

    pub(crate) fn count(&self) -> usize {
        self.games.len()
    }

    pub(crate) fn sessions(&self) -> impl Iterator<Item = Session> + '_ {
        self.games.iter().filter_map(|game| session(game).ok())
    }
}

fn session(game: &RawValue) -> Result<Session, LibraryError> {
    let saved = SavedGame { review: None, advice: None, ..parse(game, LARGEST_GAME)? };
    Session::try_from(saved).map_err(damaged)
}

fn parse<T: DeserializeOwned>(json: &RawValue, largest: usize) -> Result<T, LibraryError> {
    let text = json.get();
    if text.len() > largest || text.matches('{').count() > largest / BYTES_FOR_EACH_OBJECT {
        return Err(LibraryError::PartTooLarge { megabytes: (largest / 1_000_000) as u32 });
    }
    serde_json::from_str(text).map_err(damaged)
}

fn damaged(cause: impl ToString) -> LibraryError {
    let cause: String = cause.to_string().chars().take(200).collect();
    LibraryError::DamagedArchive { cause }
}

/// At most one more than the limit, which is enough to be refused.
struct GameList(Vec<Box<RawValue>>);

impl<'de> Deserialize<'de> for GameList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for GameList {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list of games")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut games: A) -> Result<Self, A::Error> {
        while let Some(game) = games.next_element::<&RawValue>()? {
            if self.0.len() <= GAME_LIMIT {
                self.0.push(game.to_owned());
            }
        }
        Ok(self)
    }
}
