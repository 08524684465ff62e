//! The whole library as a file for another device.

use ninefold_record::SIZE_LIMIT;
use serde::{Deserialize, Serialize};

use super::sides::{self, Sides};
use super::{Library, LibraryError};
use crate::device::Device;
use crate::game::{SavedGame, Session};
use crate::players::{ExportedPlayer, Format1Progress, Ratings, Renumbering};
use crate::preferences::Preferences;
use crate::saves::FORMAT;

const MARKER: &str = "ninefoldLibrary";
/// The bytes of games in one file, which leaves room for the rest below the reader's limit.
const LARGEST_PART: usize = SIZE_LIMIT as usize / 10 * 9;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Archive<Game> {
    /// The save format.
    ninefold_library: u64,
    #[serde(rename = "belongings")]
    pub device: DeviceData,
    pub games: Vec<Game>,
}

/// What a device holds besides games.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct DeviceData {
    preferences: Preferences,
    #[serde(default)]
    players: Vec<ExportedPlayer>,
    #[serde(default)]
    sides: Sides,
    /// With `progress`, the only player of format 1.
    #[serde(default, skip_serializing)]
    ratings: Ratings,
    #[serde(default, skip_serializing)]
    progress: Option<Format1Progress>,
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
pub(crate) fn write(device: &DeviceData, games: Vec<SavedGame>) -> Vec<Vec<u8>> {
    let games = games.into_iter().map(|game| SavedGame { review: None, advice: None, ..game });
    let part = |games| json(&Archive { ninefold_library: FORMAT, device: device.clone(), games });
    in_parts(games, |game| json(game).len()).into_iter().map(part).collect()
}

/// At least one part, each small enough to be imported.
pub(crate) fn in_parts<T>(items: impl Iterator<Item = T>, size: fn(&T) -> usize) -> Vec<Vec<T>> {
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

impl DeviceData {
    pub fn of(device: &mut Device) -> Self {
        Self {
            preferences: device.preferences.clone(),
            players: device.players.export(&mut device.saves),
            sides: sides::load(&mut device.saves),
            ratings: Ratings::default(),
            progress: None,
        }
    }
}

impl Library {
    /// Merges the players. Other settings are only offered, unless this device has never been used.
    pub fn adopt(&mut self, data: DeviceData, device: &mut Device) -> Renumbering {
        let offer_tutorial = data.preferences.offer_tutorial && device.preferences.offer_tutorial;
        let settings = Preferences { offer_tutorial, ..data.preferences.clamped() };
        if device.is_unused() {
            device.set_preferences(settings);
        } else if settings != (Preferences { offer_tutorial, ..device.preferences.clone() }) {
            self.offered_settings = Some(settings);
        }
        sides::remember(&mut device.saves, data.sides);
        let mut players = data.players;
        players.extend(data.progress.map(|it| ExportedPlayer::only(it.with_ratings(data.ratings))));
        device.players.import(&mut device.saves, players)
    }
}
