//! How a study comes to be.

use ninefold_record::{Choice, Found, ReadError, Record, read_games};
use ninefold_rules::Variant;

use crate::device::Device;
use crate::error::ActionError;
use crate::game::{GameId, Session};
use crate::saves::digest;

/// The one game in a text. `variant` is tried first, for a text that does not name its own.
pub(super) fn read(text: &str, variant: Variant) -> Result<Record, ActionError> {
    if text.trim().is_empty() {
        return Ok(Record::new(variant));
    }
    let read_as = |variant| -> Result<Option<Record>, ReadError> {
        Ok(match read_games(text.as_bytes(), Choice { variant, dialect: None })? {
            Found::Games(games) => games.iter().next().filter(|_| games.count() == 1),
            Found::Link(link) => Some(link.record),
            Found::Question(question) => return Err(question.into()),
        })
    };
    let record = read_as(Some(variant))
        .or_else(|reason| read_as(None).or(Err(ActionError::Unreadable { reason })))?;
    record.ok_or(ActionError::SeveralGames)
}

/// The same text leads to the same study, so that opening it again makes no second one.
pub(super) fn id_of(record: &Record) -> GameId {
    digest(format!("study {record}").as_bytes()).into()
}

pub(super) fn study_of(record: &Record, id: GameId, device: &Device) -> Session {
    let mut study = Session::imported(record, id, device.now());
    study.saved.updated = device.now();
    if study.saved.study_title().is_none() {
        study.saved.set_study_title("");
    }
    study
}
