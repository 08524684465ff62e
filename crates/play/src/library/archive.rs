//! The whole library as a file for another device.

use std::collections::BTreeMap;

use ninefold_engine::Rating;
use ninefold_record::SIZE_LIMIT;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::LibraryError;
use crate::App;
use crate::game::{SavedGame, Session};
use crate::preferences::Preferences;
use crate::profile::Profile;
use crate::saves::FORMAT;

const MARKER: &str = "ninefoldLibrary";
const PROGRESS_DOCUMENTS: [&str; 2] = ["lessons", "puzzles"];
/// The bytes of games in one file, which leaves room for the rest below the reader's limit.
const LARGEST_PART: usize = SIZE_LIMIT as usize / 10 * 9;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Archive<Game> {
    /// The save format.
    ninefold_library: u64,
    pub belongings: Belongings,
    pub games: Vec<Game>,
}

/// What a player has besides games.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Belongings {
    preferences: Preferences,
    ratings: BTreeMap<String, Rating>,
    progress: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    ninefold_library: u64,
}

impl Archive<Session> {
    /// `None` for a text that is not meant as one.
    pub fn read(text: &str) -> Option<Result<Self, LibraryError>> {
        let key = text.trim_start().strip_prefix('{')?.trim_start();
        (key.starts_with('"') && key.contains(MARKER)).then(|| {
            let damaged = |cause: serde_json::Error| LibraryError::DamagedArchive {
                cause: cause.to_string().chars().take(200).collect(),
            };
            if serde_json::from_str::<Header>(text).map_err(damaged)?.ninefold_library > FORMAT {
                return Err(LibraryError::NewerArchive);
            }
            serde_json::from_str(text).map_err(damaged)
        })
    }
}

/// One file, or as many as keep each small enough to be imported.
pub(super) fn write(belongings: &Belongings, games: Vec<SavedGame>) -> Vec<Vec<u8>> {
    let games = games.into_iter().map(|game| SavedGame { review: None, ..game });
    let part =
        |games| json(&Archive { ninefold_library: FORMAT, belongings: belongings.clone(), games });
    in_parts(games, |game| json(game).len()).into_iter().map(part).collect()
}

/// At least one part, each small enough to be imported.
pub(super) fn in_parts<T>(items: impl Iterator<Item = T>, size: fn(&T) -> usize) -> Vec<Vec<T>> {
    let (mut parts, mut part, mut filled) = (Vec::new(), Vec::new(), 0);
    for item in items {
        let bytes = size(&item) + 1;
        if filled + bytes > LARGEST_PART && !part.is_empty() {
            parts.push(std::mem::take(&mut part));
            filled = 0;
        }
        filled += bytes;
        part.push(item);
    }
    parts.push(part);
    parts
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("saved types have only string keys")
}

impl App {
    pub(super) fn belongings(&mut self) -> Belongings {
        let stored = |name: &str| Some((name.to_owned(), self.saves.load(name)?));
        Belongings {
            progress: PROGRESS_DOCUMENTS.into_iter().filter_map(stored).collect(),
            preferences: self.preferences.clone(),
            ratings: self.profile.ratings.clone(),
        }
    }

    /// Takes the preferences, and the ratings and progress that this device has none of.
    pub(super) fn adopt(&mut self, mut belongings: Belongings) {
        let (least, most) = Preferences::THINK_MILLISECONDS.into_inner();
        let think_milliseconds = belongings.preferences.think_milliseconds.clamp(least, most);
        self.preferences = Preferences { think_milliseconds, ..belongings.preferences };
        self.saves.store(Preferences::DOCUMENT, &self.preferences);
        for (variant, rating) in belongings.ratings {
            self.profile.ratings.entry(variant).or_insert(rating);
        }
        self.saves.store(Profile::DOCUMENT, &self.profile);
        for name in PROGRESS_DOCUMENTS {
            if let Some(progress) = belongings.progress.remove(name)
                && self.saves.load::<Value>(name).is_none()
            {
                self.saves.store(name, &progress);
            }
        }
        self.reload_progress();
    }
}
