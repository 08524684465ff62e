//! Saves and exported libraries as they come in, and the limits on them.

use ninefold_play::game::{SavedGame, Seat};
use ninefold_play::library::{Arrival, FileExport, LibraryError, Merged, TextExport};
use ninefold_record::{GAME_LIMIT, ReadError};
use serde_json::json;

use crate::device::{Device, X_WINS, against, saved};
use crate::records::games;

const SAVE: &str = include_str!("../../../record/tests/samples/other-tools/own-save.json");

fn refusal(text: impl Into<Vec<u8>>) -> LibraryError {
    let device = Device::new(2);
    let Arrival::Refused { reason } = device.import(text) else { panic!() };
    assert!(device.storage.disk().files.is_empty());
    reason
}

#[test]
fn a_save_is_that_game_however_an_editor_stored_it() {
    let device = Device::new(1);
    assert_eq!(device.import(SAVE), Arrival::Game { merged: Merged::Added });
    assert_eq!(device.view().game.board.variant.name.to_string(), "ultimate+most");
    assert_eq!(device.moves(), "1-5");
    let notepad = format!("\u{feff}{}", SAVE.replace('\n', "\r\n"));
    let wide: Vec<_> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [notepad.into_bytes(), wide, format!("My game:\n```json\n{SAVE}```").into()] {
        assert_eq!(device.import(file), Arrival::Game { merged: Merged::Known });
    }
}

#[test]
fn a_file_that_is_cut_anywhere_says_so() {
    let library = Device::with_games([saved(1, against(0), X_WINS)]).export(FileExport::Library);
    for file in [&library[..], SAVE.trim_end().as_bytes()] {
        for length in (6..file.len()).step_by(7) {
            assert_eq!(
                refusal(&file[..length]).to_string(),
                "the file is damaged: it is cut short"
            );
        }
    }
}

#[test]
fn other_files_are_named_for_what_they_are() {
    assert_eq!(refusal(r#"{"format": 1, "data": {"theme": "dark"}}"#), LibraryError::NotAGame);
    assert_eq!(refusal(r#"{"format": 99, "data": {}}"#), LibraryError::NewerArchive);
    assert_eq!(refusal(r#"{"format": "chess", "moves": ["5-5"]}"#), ReadError::Json.into());
    assert_eq!(refusal(*b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), ReadError::Picture.into());
}

#[test]
fn a_library_is_held_to_the_limits() {
    let library = |games| {
        json!({ "ninefoldLibrary": 2, "belongings": { "preferences": {} }, "games": games })
            .to_string()
    };
    assert_eq!(
        refusal(library(json!(vec![0; GAME_LIMIT + 1]))),
        ReadError::TooManyGames { most: 50_000 }.into()
    );
    let named = |length| {
        json!([saved(1, [Seat::Person { name: Some("n".repeat(length)) }, Seat::PERSON], "b2")])
    };
    assert!(refusal(library(named(201))).to_string().contains("a name is too long"));
    assert_eq!(refusal(library(named(1 << 20))), LibraryError::PartTooLarge { megabytes: 1 });
    assert_eq!(Device::new(2).import(library(named(200))), games(1, 0, 0, true));
}

#[test]
fn a_save_beyond_the_limits_still_opens_and_its_exports_come_back_in() {
    let seats = [Seat::Person { name: Some("n".repeat(1 << 20)) }, Seat::PERSON];
    let tags = (0..9).map(|number| (format!("Note{number}"), "t".repeat(3000))).collect();
    let device = Device::with_games([SavedGame { tags, ..saved(1, seats, "b2") }]);
    assert_eq!(device.entries()[0].seats[0].name, Some("n".repeat(200)));
    let record = device.host.export_text(1.into(), TextExport::Record, 0).unwrap();
    assert_eq!(Device::new(2).import(record), Arrival::Game { merged: Merged::Added });
    assert_eq!(Device::new(2).import(device.export(FileExport::Library)), games(1, 0, 0, true));
}
