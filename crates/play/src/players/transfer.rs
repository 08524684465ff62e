//! Players on their way between devices.

use std::collections::BTreeMap;

use ninefold_rules::Player;
use serde::{Deserialize, Serialize};

use super::{AVATARS, LONGEST_PLAYER_NAME, Person, PlayerData, Players, Roster};
use crate::game::{PlayerId, Session, clean_name};
use crate::saves::{Saves, digest};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ExportedPlayer {
    pub person: Person,
    pub data: PlayerData,
}

impl ExportedPlayer {
    /// The only player of a device that knew no others.
    pub fn only(data: PlayerData) -> Self {
        Self { person: Person { id: PlayerId::FIRST, name: None, avatar: 0 }, data }
    }
}

/// Who another device's players are here.
#[derive(Default)]
pub(crate) struct Renumbering(BTreeMap<PlayerId, PlayerId>);

impl Renumbering {
    pub fn apply(&self, game: &mut Session) {
        for side in Player::BOTH {
            if let Some(there) = game.player_at(side)
                && let Some(&here) = self.0.get(&there).filter(|&&here| here != there)
            {
                game.saved.players[side.index()] = Some(here);
            }
        }
    }
}

impl Players {
    pub fn export(&self, saves: &mut Saves) -> Vec<ExportedPlayer> {
        let export = |person: &Person| ExportedPlayer {
            person: person.clone(),
            data: self.data_of(saves, person.id),
        };
        self.roster.people().iter().map(export).collect()
    }

    /// Merges each player into the one that they are here, or adds them while there is room.
    pub fn import(&mut self, saves: &mut Saves, players: Vec<ExportedPlayer>) -> Renumbering {
        let before = self.roster.clone();
        let mut renumbering = Renumbering::default();
        for ExportedPlayer { person, data } in players {
            let (there, here) = (person.id, self.welcome(person));
            renumbering.0.insert(there, here);
            self.update(saves, here, |own| own.merge(data));
        }
        if self.roster != before {
            saves.store(Roster::DOCUMENT, &self.roster);
        }
        renumbering
    }

    /// Takes an import back for each player who has achieved nothing and is called as `after` it.
    pub fn undo_import(
        &mut self,
        saves: &mut Saves,
        before: Vec<ExportedPlayer>,
        after: Vec<ExportedPlayer>,
    ) {
        let roster = self.roster.clone();
        for ExportedPlayer { person, data } in after {
            let (id, now) = (person.id, self.data_of(saves, person.id));
            let on_this_device = |data| PlayerData {
                choices: now.choices.clone(),
                left_game: now.left_game,
                ..data
            };
            if self.person(id) != Some(&person) || now != on_this_device(data) {
                continue;
            }
            if let Some(earlier) = before.iter().find(|it| it.person.id == id) {
                self.roster.put_back(earlier.person.clone());
                self.update(saves, id, |data| *data = on_this_device(earlier.data.clone()));
            } else if id != self.active() && self.roster.remove(id).is_ok() {
                saves.remove(&PlayerData::document(id));
            }
        }
        if self.roster != roster {
            saves.store(Roster::DOCUMENT, &self.roster);
        }
    }

    /// Every device has a first player, so that id alone proves nothing where the names differ.
    fn welcome(&mut self, person: Person) -> PlayerId {
        let name = person.name.and_then(|name| clean_name(&name, LONGEST_PLAYER_NAME));
        let own_id = match person.id {
            PlayerId::FIRST => id_from_name(name.as_deref().unwrap_or_default()),
            id => id,
        };
        let people = self.roster.people();
        let by_name =
            || people.iter().find(|own| name.as_ref().is_some_and(|it| own.is_called(it)));
        let as_first = || {
            let first = self.person(PlayerId::FIRST).filter(|_| person.id == PlayerId::FIRST);
            first.filter(|first| first.name.is_none() || name.is_none())
        };
        let Some(known) = self.person(own_id).or_else(by_name).or_else(as_first).cloned() else {
            // With no room left, the games still arrive under the player's name.
            let _ = self.roster.admit(Person { id: own_id, name, avatar: person.avatar % AVATARS });
            return own_id;
        };
        if let (None, Some(name)) = (known.name, name) {
            let _ = self.roster.edit(known.id, &name, person.avatar);
        }
        known.id
    }
}

fn id_from_name(name: &str) -> PlayerId {
    PlayerId((digest(name.to_lowercase().as_bytes()) as u32).max(1))
}
