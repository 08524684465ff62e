//! What an import changed, so that it can be undone as a whole.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::Library;
use super::archive::DeviceData;
use super::merge::{Change, Source, merge_noting};
use super::transfer::Changes;
use crate::device::Device;
use crate::game::{GameId, SavedGame, Session};
use crate::live::LiveGame;
use crate::players::{ExportedPlayer, Renumbering};
use crate::preferences::Preferences;
use crate::saves::digest;

const BATCH: usize = 64;

#[derive(Default)]
pub(crate) struct Journal {
    games: BTreeMap<GameId, Undo>,
    /// Before the import, and just after it.
    players: Option<[Vec<ExportedPlayer>; 2]>,
    settings: Option<[Preferences; 2]>,
}

struct Undo {
    /// As JSON, which is far smaller. `None` for a game that was added.
    before: Option<Box<[u8]>>,
    /// The [`fingerprint`] that the import left.
    after: u64,
}

/// Of what a player can do to a game. Merely looking at it changes none of this.
fn fingerprint(game: &SavedGame) -> u64 {
    let work = (&game.moves, game.ending, &game.seats, &game.edits, &game.notes, &game.variations);
    digest(&serde_json::to_vec(&work).unwrap_or_default())
}

impl Journal {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
            && self.players.as_ref().is_none_or(|[before, after]| before == after)
            && self.settings.is_none()
    }

    pub fn games_left(&self) -> usize {
        self.games.len()
    }

    /// Takes in a library's players and settings.
    pub fn adopt(
        &mut self,
        data: DeviceData,
        library: &mut Library,
        device: &mut Device,
    ) -> Renumbering {
        let (players, settings) =
            (device.players.export(&mut device.saves), device.preferences.clone());
        let renumbering = library.adopt(data, device);
        self.players = Some([players, device.players.export(&mut device.saves)]);
        let brought =
            library.offered_settings.clone().unwrap_or_else(|| device.preferences.clone());
        self.settings = Some([settings, brought]).filter(|[before, after]| before != after);
        renumbering
    }

    /// Merges and saves some games, and says whether all were saved. Those that the disk refuses
    /// are taken out again, and are not counted.
    pub fn merge(
        &mut self,
        games: Vec<Session>,
        source: Source,
        changes: &mut Changes,
        live: &mut LiveGame,
        device: &mut Device,
    ) -> bool {
        // A game can bring stars. They are the import's, unless a player has moved on meanwhile.
        let players = self.players.as_mut().map(|[_, after]| after);
        let players = players.filter(|after| **after == device.players.export(&mut device.saves));
        let merged: Vec<_> =
            games.into_iter().map(|game| merge_noting(game, source, live, device)).collect();
        if let Some(after) = players {
            *after = device.players.export(&mut device.saves);
        }
        device.saves.flush();
        let (saved, refused): (Vec<_>, Vec<_>) = merged.into_iter().partition(|(id, _, change)| {
            change.is_none() || !device.saves.is_waiting(&id.document())
        });
        let is_whole = refused.is_empty();
        for (id, _, change) in refused.into_iter().rev() {
            put_back(id, change.and_then(|it| it.before), live, device);
        }
        for (id, merged, change) in saved {
            changes.count(merged);
            let Some(Change { before, after }) = change else { continue };
            let after = fingerprint(&after);
            match self.games.entry(id) {
                Entry::Occupied(mut earlier) => earlier.get_mut().after = after,
                Entry::Vacant(first) => {
                    let before = before.and_then(|it| serde_json::to_vec(&it).ok()).map(Box::from);
                    first.insert(Undo { before, after });
                }
            }
        }
        is_whole
    }

    /// Undoes a few games. Returns how many of them stay, as they were played on or changed since.
    pub fn undo_games(&mut self, live: &mut LiveGame, device: &mut Device) -> usize {
        let mut kept = 0;
        for (id, undo) in std::iter::from_fn(|| self.games.pop_first()).take(BATCH) {
            match live.find(device, id) {
                Ok(game) if fingerprint(&game.saved) == undo.after => {
                    let before = undo.before.and_then(|json| serde_json::from_slice(&json).ok());
                    put_back(id, before, live, device);
                }
                Ok(_) => kept += 1,
                Err(_) => {}
            }
        }
        kept
    }

    /// Puts back the players and the settings, where they are still as the import left them.
    pub fn undo_device(self, library: &mut Library, device: &mut Device) {
        if let Some([before, after]) = self.players {
            device.players.undo_import(&mut device.saves, before, after);
        }
        if let Some([before, after]) = self.settings {
            library.offered_settings = None;
            // Playing on puts the tutorial's offer away, which is no change of the settings.
            let offer_tutorial = device.preferences.offer_tutorial;
            if device.preferences == (Preferences { offer_tutorial, ..after }) {
                device.set_preferences(Preferences { offer_tutorial, ..before });
            }
        }
    }
}

/// `None` removes the game.
fn put_back(id: GameId, before: Option<SavedGame>, live: &mut LiveGame, device: &mut Device) {
    match before.map(Session::try_from) {
        Some(Ok(game)) => live.put_back(device, game),
        Some(Err(_)) => {}
        None => {
            if id == live.session().id() {
                live.start_afresh(device);
            }
            device.saves.remove(&id.document());
        }
    }
}
