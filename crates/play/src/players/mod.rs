//! The people who use this device, and what each of them has achieved.

mod data;
mod format_1;
mod habits;
mod roster;
mod star_book;
mod transfer;

use ninefold_rules::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::data::{Choices, PlayerData, Ratings};
pub(crate) use self::format_1::{Format1Profile, Format1Progress};
pub(crate) use self::habits::Slips;
use self::roster::Roster;
pub use self::roster::{AVATARS, LONGEST_PLAYER_NAME, MOST_PLAYERS, Person};
pub(crate) use self::star_book::StarBook;
pub(crate) use self::transfer::{ExportedPlayer, Renumbering};
use crate::error::ActionError;
use crate::game::{PlayerId, SavedGame, Seat, SeatView, Session};
use crate::saves::Saves;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PlayerAction {
    Add {
        name: String,
        avatar: u8,
    },
    Edit {
        id: PlayerId,
        name: String,
        avatar: u8,
    },
    Switch {
        id: PlayerId,
    },
    /// Their progress goes, and their games stay.
    Remove {
        id: PlayerId,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PlayersView {
    /// At least one.
    pub people: Vec<Person>,
    pub active: PlayerId,
}

pub(crate) struct Players {
    roster: Roster,
    /// The active player's.
    data: PlayerData,
    format_1: Format1Profile,
}

impl Players {
    pub fn load(saves: &mut Saves, format_1: Format1Profile) -> Self {
        let roster = saves.load(Roster::DOCUMENT).unwrap_or_default();
        let mut players = Self { roster, data: PlayerData::default(), format_1 };
        players.data = players.read(saves, players.active());
        players
    }

    pub fn active(&self) -> PlayerId {
        self.roster.active()
    }

    /// The active player's.
    pub fn data(&self) -> &PlayerData {
        &self.data
    }

    pub fn person(&self, id: PlayerId) -> Option<&Person> {
        self.roster.person(id)
    }

    pub fn has_several(&self) -> bool {
        self.roster.people().len() > 1
    }

    pub fn is_new(&self) -> bool {
        self.roster == Roster::default() && self.data == PlayerData::default()
    }

    /// Changes any player's data, and saves it. Nothing is kept for one who has been removed.
    pub fn update<T>(
        &mut self,
        saves: &mut Saves,
        id: PlayerId,
        change: impl FnOnce(&mut PlayerData) -> T,
    ) -> T {
        let before = self.data_of(saves, id);
        let mut data = before.clone();
        let result = change(&mut data);
        if data != before && self.person(id).is_some() {
            saves.store(&PlayerData::document(id), &data);
            if id == self.active() {
                self.data = data;
            }
        }
        result
    }

    pub fn data_of(&self, saves: &mut Saves, id: PlayerId) -> PlayerData {
        if id == self.active() { self.data.clone() } else { self.read(saves, id) }
    }

    pub fn act(
        &mut self,
        saves: &mut Saves,
        random: &mut fastrand::Rng,
        action: PlayerAction,
    ) -> Result<(), ActionError> {
        let was_active = self.active();
        match action {
            PlayerAction::Add { name, avatar } => {
                self.roster.add(PlayerId(random.u32(1..)), &name, avatar)?;
            }
            PlayerAction::Edit { id, name, avatar } => self.roster.edit(id, &name, avatar)?,
            PlayerAction::Switch { id } => self.roster.switch_to(id)?,
            PlayerAction::Remove { id } => {
                self.roster.remove(id)?;
                saves.remove(&PlayerData::document(id));
            }
        }
        saves.store(Roster::DOCUMENT, &self.roster);
        if self.active() != was_active {
            self.data = self.read(saves, self.active());
        }
        Ok(())
    }

    /// Seats one of this device's players, under their name if they have one.
    pub fn seat_player(&self, game: &mut SavedGame, side: Player, id: PlayerId) {
        let Some(person) = self.person(id) else { return };
        if let Seat::Person { name } = &mut game.seats[side.index()] {
            // A device's only player is not known to be either of two people at it.
            let is_implied = id == PlayerId::FIRST && !self.has_several();
            game.players[side.index()] = Some(id).filter(|_| !is_implied);
            *name = name.take().or_else(|| person.name.clone());
        }
    }

    /// A game's seats, with this device's players as they are called now.
    pub fn seat_views(&self, game: &Session) -> [SeatView; 2] {
        game.seat_views().map(|seat| {
            let Some(id) = game.player_at(seat.player) else { return seat };
            let person = self.person(id).filter(|_| self.has_several());
            SeatView {
                name: person.and_then(|person| person.name.clone()).or(seat.name),
                person: person.map(|person| (id, person.avatar)),
                is_you: seat.is_you && id == self.active(),
                ..seat
            }
        })
    }

    pub fn view(&self) -> PlayersView {
        PlayersView { people: self.roster.people().to_vec(), active: self.active() }
    }

    fn read(&self, saves: &mut Saves, id: PlayerId) -> PlayerData {
        let stored = saves.load(&PlayerData::document(id));
        if id == PlayerId::FIRST {
            format_1::with_saved_progress(stored, &self.format_1, saves)
        } else {
            stored.unwrap_or_default()
        }
    }
}
