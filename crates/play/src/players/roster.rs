use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::ActionError;
use crate::game::{PlayerId, clean_name};

pub const MOST_PLAYERS: usize = 32;
/// In characters.
pub const LONGEST_PLAYER_NAME: usize = 24;
/// How many drawings there are to choose from.
pub const AVATARS: u8 = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Person {
    pub id: PlayerId,
    /// Only the player that a device begins with can be without one.
    pub name: Option<String>,
    pub avatar: u8,
}

impl Person {
    pub(super) fn is_called(&self, name: &str) -> bool {
        self.name.as_ref().is_some_and(|own| own.to_lowercase() == name.to_lowercase())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedRoster")]
pub(super) struct Roster {
    people: Vec<Person>,
    active: PlayerId,
}

#[derive(Deserialize)]
struct UncheckedRoster {
    people: Vec<Person>,
    active: PlayerId,
}

impl TryFrom<UncheckedRoster> for Roster {
    type Error = &'static str;

    fn try_from(UncheckedRoster { people, active }: UncheckedRoster) -> Result<Self, Self::Error> {
        let roster = Self { people, active };
        roster.person(active).is_some().then_some(roster).ok_or("the active player is missing")
    }
}

impl Default for Roster {
    fn default() -> Self {
        let first = Person { id: PlayerId::FIRST, name: None, avatar: 0 };
        Self { people: vec![first], active: PlayerId::FIRST }
    }
}

impl Roster {
    pub const DOCUMENT: &str = "roster";

    pub fn people(&self) -> &[Person] {
        &self.people
    }

    pub fn active(&self) -> PlayerId {
        self.active
    }

    pub fn person(&self, id: PlayerId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn add(&mut self, id: PlayerId, name: &str, avatar: u8) -> Result<(), ActionError> {
        let person = self.checked(id, name, avatar)?;
        self.admit(person)
    }

    pub fn admit(&mut self, person: Person) -> Result<(), ActionError> {
        if self.people.len() >= MOST_PLAYERS {
            return Err(ActionError::TooManyPlayers { most: MOST_PLAYERS });
        }
        self.people.push(person);
        Ok(())
    }

    pub fn edit(&mut self, id: PlayerId, name: &str, avatar: u8) -> Result<(), ActionError> {
        let place = self.place(id)?;
        self.people[place] = self.checked(id, name, avatar)?;
        Ok(())
    }

    /// Gives a player their earlier name, which may be none, and drawing.
    pub fn put_back(&mut self, earlier: Person) {
        if let Ok(place) = self.place(earlier.id) {
            self.people[place] = earlier;
        }
    }

    pub fn switch_to(&mut self, id: PlayerId) -> Result<(), ActionError> {
        self.place(id)?;
        self.active = id;
        Ok(())
    }

    pub fn remove(&mut self, id: PlayerId) -> Result<(), ActionError> {
        ActionError::unless(self.people.len() > 1)?;
        self.people.remove(self.place(id)?);
        if self.active == id {
            self.active = self.people[0].id;
        }
        Ok(())
    }

    fn place(&self, id: PlayerId) -> Result<usize, ActionError> {
        self.people.iter().position(|person| person.id == id).ok_or(ActionError::Unavailable)
    }

    fn checked(&self, id: PlayerId, name: &str, avatar: u8) -> Result<Person, ActionError> {
        let name = clean_name(name, LONGEST_PLAYER_NAME).ok_or(ActionError::NoName)?;
        if self.people.iter().any(|other| other.id != id && other.is_called(&name)) {
            return Err(ActionError::NameTaken);
        }
        Ok(Person { id, name: Some(name), avatar: avatar % AVATARS })
    }
}
