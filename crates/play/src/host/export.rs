//! Games on their way out. A large export takes the app's lock for a few games at a time.

use jiff::tz::TimeZone;

use super::{Host, give_way};
use crate::friend;
use crate::game::{GameId, Session};
use crate::library::archive::{self, DeviceData};
use crate::library::{ExportedFile, FileExport, Filter, LibraryError, TextExport, calendar};

const BATCH: usize = 200;

impl Host {
    pub fn export_text(
        &self,
        id: GameId,
        text: TextExport,
        zone_minutes: i32,
    ) -> Result<String, LibraryError> {
        let session = self.with_app(|app| app.game(id))?;
        match text {
            TextExport::Link => {
                self.with_app(|app| friend::note_sent(id, &mut app.live, &mut app.device));
                Ok(session.link().to_string())
            }
            TextExport::Record => Ok(session.record(&self.zone(zone_minutes)).to_string()),
            TextExport::Position => {
                let on_show = self.with_app(|app| app.front.position_in(id));
                on_show.unwrap_or(*session.position()).to_text().ok_or(LibraryError::NoPosition)
            }
            TextExport::UtttOrg => {
                session.bare_record().to_uttt_org_link().ok_or(LibraryError::NoSuchForm)
            }
            TextExport::Columns => {
                session.bare_record().to_columns().ok_or(LibraryError::NoSuchForm)
            }
        }
    }

    /// One file, or several where one would be too large to be imported again.
    pub fn export_files(
        &self,
        file: &FileExport,
        zone_minutes: i32,
    ) -> Result<Vec<ExportedFile>, LibraryError> {
        let zone = self.zone(zone_minutes);
        let (subject, extension, parts) = match file {
            &FileExport::Game { id } => {
                let record = self.with_app(|app| app.game(id))?.record(&zone);
                (record.variant().base_name(), "txt", vec![record.to_string().into_bytes()])
            }
            FileExport::Records { filter } => {
                let texts = self.gather(filter, |game| game.record(&zone).to_string());
                let parts = archive::in_parts(texts.into_iter(), String::len);
                ("games", "txt", parts.iter().map(|part| part.join("\n").into_bytes()).collect())
            }
            FileExport::Library => {
                let games = self.gather(&Filter::default(), archive::game_json);
                let device = self.with_app(|app| DeviceData::of(&mut app.device));
                ("library", "json", archive::write(&device, games))
            }
        };
        let today = calendar::date_text(self.with_app(|app| app.device.now()), &zone, '-');
        let count = parts.len();
        let named = |(number, bytes)| {
            let part = if count > 1 { format!("-part-{number}") } else { String::new() };
            ExportedFile { name: format!("ninefold-{subject}-{today}{part}.{extension}"), bytes }
        };
        Ok((1..).zip(parts).map(named).collect())
    }

    fn zone(&self, minutes_ahead: i32) -> TimeZone {
        calendar::zone(minutes_ahead, self.with_app(|app| app.device.now()))
    }

    /// Reads the games that pass a filter, the oldest first and a few at a time.
    fn gather<T>(&self, filter: &Filter, convert: impl Fn(Session) -> T) -> Vec<T> {
        let ids = loop {
            match self.with_app(|app| app.library.matching(filter, &mut app.device.saves)) {
                Some(ids) => break ids,
                None => give_way(),
            }
        };
        let read = |batch: &[GameId]| {
            give_way();
            self.with_app(|app| {
                batch.iter().rev().filter_map(|&id| app.game(id).ok()).collect::<Vec<_>>()
            })
        };
        ids.rchunks(BATCH).flat_map(read).map(convert).collect()
    }
}
