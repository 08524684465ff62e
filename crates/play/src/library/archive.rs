//! The whole library as a file for another device.

use ninefold_record::{GAME_LIMIT, SIZE_LIMIT};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::Library;
use super::sides::{self, Sides};
use crate::device::Device;
use crate::game::{LONGEST_NAME, SavedGame, Seat, Session};
use crate::players::{ExportedPlayer, Format1Progress, Ratings, Renumbering};
use crate::preferences::Preferences;
use crate::saves::FORMAT;

pub(super) const MARKER: &str = "ninefoldLibrary";
/// The bytes of games in one file, which leaves room for the rest below the reader's limit.
const LARGEST_PART: usize = SIZE_LIMIT as usize / 10 * 9;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Archive<'a> {
    /// The save format.
    ninefold_library: u64,
    #[serde(rename = "belongings")]
    device: &'a DeviceData,
    games: Vec<Box<RawValue>>,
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

/// A game as an exported library holds it. Text takes far less memory than its parts do.
pub(crate) fn game_json(game: Session) -> Box<RawValue> {
    let mut saved = SavedGame { review: None, advice: None, ..game.saved };
    // An earlier version let longer names in.
    for seat in &mut saved.seats {
        if let Some(name) = seat.name().filter(|name| name.chars().count() > LONGEST_NAME) {
            *seat = Seat::named(name);
        }
    }
    to_raw_value(&saved).expect("saved types have only string keys")
}

/// One file, or as many as keep each small enough to be imported.
pub(crate) fn write(device: &DeviceData, games: Vec<Box<RawValue>>) -> Vec<Vec<u8>> {
    let part = |games| json(&Archive { ninefold_library: FORMAT, device, games });
    in_parts(games.into_iter(), |game| game.get().len()).into_iter().map(part).collect()
}

/// At least one part, each small enough to be imported.
pub(crate) fn in_parts<T>(items: impl Iterator<Item = T>, size: fn(&T) -> usize) -> Vec<Vec<T>> {
    let (mut parts, mut part, mut filled) = (Vec::new(), Vec::new(), 0);
    for item in items {
        let bytes = size(&item) + 1;
        if filled + bytes > LARGEST_PART && !part.is_empty() || part.len() == GAME_LIMIT {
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
