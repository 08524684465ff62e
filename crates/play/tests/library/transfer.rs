use ninefold_play::Action;
use ninefold_play::game::SavedGame;
use ninefold_play::library::{Arrival, FileExport, Filter, LibraryAction, LibraryError, Scope};
use ninefold_play::preferences::{Preferences, Theme};
use ninefold_play::saves::{FORMAT, Generation, MemoryStorage};
use ninefold_record::SIZE_LIMIT;
use serde_json::{Value, json};

use crate::device::{Device, O_WINS, X_WINS, against, put, saved};
use crate::records::games;
use crate::statistics::statistics;

fn stored(device: &Device, name: &str) -> Value {
    device.storage.disk().files[&(name.to_owned(), Generation::Current)]["data"].clone()
}

#[test]
fn a_library_arrives_whole_and_only_once() {
    let helped = SavedGame { assisted: true, ..saved(2, against(70), O_WINS) };
    let old = Device::with_games([saved(1, against(0), X_WINS), helped]);
    let preferences = Preferences { theme: Theme::Dark, ..Preferences::default() };
    old.host.act(Action::Preferences(preferences.clone())).unwrap();
    let file = old.export(FileExport::Library);

    let new = Device::new(2);
    assert_eq!(new.import(file.clone()), games(2, 0, 0, true));
    assert_eq!(new.import(file), games(0, 0, 2, true));
    let new = new.restart();
    assert_eq!(new.view().preferences, preferences);
    assert_eq!(json!(new.entries()), json!(old.entries()));
    assert_eq!(statistics(&new, Scope::default()).total.wins, 1);
}

#[test]
fn each_game_ends_up_as_far_as_either_device_had_it() {
    let game = |id, moves| saved(id, against(0), moves);
    let phone = Device::with_games([game(1, X_WINS), game(2, "a1 b1"), game(3, "a1 c3")]);
    let laptop = Device::with_games([game(1, "a1 b1"), game(2, O_WINS), game(3, "a1 b2")]);
    laptop.library(LibraryAction::Resume { id: 1.into() });
    assert_eq!(laptop.import(phone.export(FileExport::Library)), games(1, 1, 1, true));
    assert_eq!(laptop.moves(), X_WINS);
    assert_eq!(phone.import(laptop.export(FileExport::Library)), games(1, 1, 2, true));
    assert_eq!(laptop.import(phone.export(FileExport::Library)), games(0, 0, 4, true));
    assert_eq!((phone.entries().len(), laptop.entries().len()), (4, 4));
}

/// A device as format 1 left it.
fn released_device(ratings: Value, solved: &[&str]) -> Device {
    let mut storage = MemoryStorage::default();
    put(&mut storage, "profile", json!({ "format": 1, "data": { "ratings": ratings } }));
    put(&mut storage, "lessons", json!({ "format": 1, "data": { "solved": solved } }));
    Device::on(storage, 1)
}

#[test]
fn both_devices_progress_is_kept_and_other_settings_are_asked_about() {
    let rating = |points, games| json!({ "points": points, "games": games });
    let old = released_device(json!({ "3x3": rating(900, 9), "4x4": rating(901, 1) }), &["send"]);
    old.attempt("puzzles", json!({ "type": "open", "selection": null, "today": 1 })).unwrap();
    old.attempt("puzzles", json!({ "type": "giveUp" })).unwrap();
    old.attempt("preferences", json!({ "theme": "dark" })).unwrap();
    let file = old.export(FileExport::Library);

    let new = released_device(json!({ "3x3": rating(500, 2), "4x4": rating(501, 5) }), &["drop"]);
    for (take, theme) in [(false, Theme::System), (true, Theme::Dark)] {
        new.import(file.clone());
        assert!(new.view().library.offers_settings);
        new.library(LibraryAction::AnswerSettings { take });
        assert_eq!(new.view().preferences.theme, theme);
    }
    let (player, olds) = (stored(&new, "players/0"), stored(&old, "players/0"));
    assert_eq!(["3x3", "4x4"].map(|game| &player["ratings"][game]["points"]), [900.0, 501.0]);
    assert_eq!(player["puzzles"]["standings"], olds["puzzles"]["standings"]);
    assert_eq!(new.restart().view().lessons.solved.len(), 2);
}

#[test]
fn an_impossible_rating_is_damage() {
    let device = released_device(json!({ "3x3": { "points": 1e30 } }), &[]);
    assert_eq!(device.view().notices, [ninefold_play::saves::Notice::Unrecoverable]);
}

#[test]
fn every_player_travels_and_finds_themselves_again() {
    let named = |seed, name| {
        let device =
            Device::on(Device::with_games([saved(seed, against(0), X_WINS)]).storage, seed);
        device
            .attempt("players", json!({ "type": "edit", "id": 0, "name": name, "avatar": 0 }))
            .unwrap();
        device.attempt("players", json!({ "type": "add", "name": "Kim", "avatar": 1 })).unwrap();
        device
    };
    let (phone, tablet) = (named(1, "Mum"), named(2, "Dad"));
    for _ in 0..2 {
        tablet.import(phone.export(FileExport::Library));
        phone.import(tablet.export(FileExport::Library));
    }
    for (device, names) in [(phone, ["Mum", "Kim", "Dad"]), (tablet, ["Dad", "Kim", "Mum"])] {
        let people = device.view().players.people;
        assert_eq!(people.iter().map(|it| it.name.as_deref().unwrap()).collect::<Vec<_>>(), names);
        let wins = people.iter().map(|person| {
            device.attempt("players", json!({ "type": "switch", "id": person.id })).unwrap();
            statistics(&device, Scope::default()).total.wins
        });
        assert_eq!(wins.collect::<Vec<_>>(), [1, 0, 1]);
    }
}

#[test]
fn a_damaged_or_newer_file_changes_nothing() {
    let file = Device::with_games([saved(1, against(0), X_WINS)]).export(FileExport::Library);
    let text = String::from_utf8(file).unwrap();
    let device = Device::new(2);
    let refusal = |text: &str| match device.import(text) {
        Arrival::Refused { reason } => reason,
        other => panic!("{other:?}"),
    };
    assert!(matches!(refusal(&text[..text.len() - 9]), LibraryError::DamagedArchive { .. }));
    assert!(refusal(&text.replace("\"a3\"", "\"a1\"")).to_string().contains("move 5, a1"));
    let newer = text.replace(&format!("Library\":{FORMAT}"), &format!("Library\":{}", FORMAT + 1));
    assert_eq!(refusal(&newer), LibraryError::NewerArchive);
    assert!(device.storage.disk().files.is_empty());
}

#[test]
fn an_import_stops_at_a_full_disk_and_can_be_repeated() {
    let old = Device::with_games((1..=100).map(|id| saved(id, against(0), X_WINS)));
    let (file, new) = (old.export(FileExport::Library), Device::new(2));
    new.storage.disk().full = true;
    let reason = LibraryError::Interrupted { done: 0, total: 100 };
    assert_eq!(new.import(file.clone()), Arrival::Refused { reason });
    new.storage.disk().full = false;
    new.import(file);
    assert_eq!(new.restart().page(Filter::default(), 0, 0).total, 100);
}

#[test]
fn an_export_too_large_to_import_comes_in_parts() {
    let tags = vec![("Note".to_owned(), "n".repeat(SIZE_LIMIT as usize / 2))];
    let large = |id| SavedGame { tags: tags.clone(), ..saved(id, against(0), X_WINS) };
    let files = Device::with_games([1, 2].map(large)).host.export_files(&FileExport::Library, 0);
    let [first, second] = files.unwrap().try_into().unwrap();
    assert_eq!(second.name, "ninefold-library-2026-12-25-part-2.json");
    assert!(first.bytes.len().max(second.bytes.len()) < SIZE_LIMIT as usize);
}
