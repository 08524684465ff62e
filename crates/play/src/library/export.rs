use ninefold_record::Link;
use ninefold_rules::{Game, Player};
use serde::Deserialize;
use ts_rs::TS;

use super::import::give_way;
use super::{Filter, LibraryError, archive, calendar};
use crate::Host;
use crate::game::{GameId, SavedGame, Session};

const BATCH: usize = 200;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TextExport {
    Link,
    Record,
    Position,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FileExport {
    Game {
        id: GameId,
    },
    /// The games that pass a filter, as records.
    Records {
        filter: Filter,
    },
    /// Every game, with the preferences, ratings and progress.
    Library,
}

#[derive(Clone, Debug)]
pub struct ExportedFile {
    /// To be suggested.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Host {
    pub fn export_text(
        &self,
        id: GameId,
        text: TextExport,
        zone_minutes: i32,
    ) -> Result<String, LibraryError> {
        let session = self.with_app(|app| app.saved_game(id))?;
        match text {
            TextExport::Link => Ok(session.link().to_string()),
            TextExport::Record => Ok(session.record(zone_minutes).to_string()),
            TextExport::Position => session.position().to_text().ok_or(LibraryError::NoPosition),
        }
    }

    /// One file, or several where one would be too large to be imported again.
    pub fn export_files(
        &self,
        file: &FileExport,
        zone_minutes: i32,
    ) -> Result<Vec<ExportedFile>, LibraryError> {
        let (subject, extension, parts) = match file {
            &FileExport::Game { id } => {
                let record = self.with_app(|app| app.saved_game(id))?.record(zone_minutes);
                (record.variant().base_name(), "txt", vec![record.to_string().into_bytes()])
            }
            FileExport::Records { filter } => {
                let texts = self.gather(filter, |game| game.record(zone_minutes).to_string());
                let parts = archive::in_parts(texts.into_iter(), String::len);
                ("games", "txt", parts.iter().map(|part| part.join("\n").into_bytes()).collect())
            }
            FileExport::Library => {
                let games: Vec<SavedGame> = self.gather(&Filter::default(), |game| game.saved);
                ("library", "json", archive::write(&self.with_app(|app| app.belongings()), games))
            }
        };
        let today = calendar::date_text(self.with_app(|app| app.now()), zone_minutes, '-');
        let count = parts.len();
        let named = |(number, bytes)| {
            let part = if count > 1 { format!("-part-{number}") } else { String::new() };
            ExportedFile { name: format!("ninefold-{subject}-{today}{part}.{extension}"), bytes }
        };
        Ok((1..).zip(parts).map(named).collect())
    }

    /// Reads the games that pass a filter, the oldest first and a few at a time.
    fn gather<T>(&self, filter: &Filter, convert: impl Fn(Session) -> T) -> Vec<T> {
        let ids = loop {
            let ids = self.with_app(|app| {
                let is_complete = app.library.index.catch_up(&mut app.saves).is_none();
                let games = filter.apply(app.library.index.games());
                is_complete.then(|| games.map(|game| game.id).collect::<Vec<_>>())
            });
            match ids {
                Some(ids) => break ids,
                None => give_way(),
            }
        };
        let read = |batch: &[GameId]| {
            give_way();
            self.with_app(|app| {
                batch.iter().rev().filter_map(|&id| app.saved_game(id).ok()).collect::<Vec<_>>()
            })
        };
        ids.rchunks(BATCH).flat_map(read).map(convert).collect()
    }
}

impl Session {
    fn link(&self) -> Link {
        Link { id: self.shared_id().0, sender: self.sender(), record: self.bare_record() }
    }

    /// Where the sender's side is not known, it is the friend's turn.
    fn sender(&self) -> Player {
        self.own_side().or(self.last_to_act()).unwrap_or(self.position().to_move().opponent())
    }
}
