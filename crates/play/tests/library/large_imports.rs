//! Preview, confirm, cancel and undo.

use std::sync::mpsc;
use std::thread;

use ninefold_play::library::{
    Arrival, Changes, FileExport, Filter, LibraryAction, LibraryError, TextExport, Transfer,
};
use ninefold_play::preferences::{Preferences, Theme};
use ninefold_play::{Action, View};
use serde_json::{Value, json};

use crate::device::{Device, O_WINS, X_WINS, against, saved};
use crate::records::games;

fn library_of(count: u64) -> Vec<u8> {
    Device::with_games((1..=count).map(|id| saved(id, against(0), X_WINS)))
        .export(FileExport::Library)
}

fn arrival(device: &Device) -> Arrival {
    device.view().library.arrival.unwrap().1
}

fn total(device: &Device) -> usize {
    device.page(Filter::default(), 0, 0).total
}

fn is_under_way(view: &View) -> bool {
    matches!(view.library.transfer, Some(Transfer::Importing { progress }) if progress.done > 0)
}

#[test]
fn a_preview_tells_what_will_change_and_changes_nothing() {
    let record = |id, moves| format!("[Variant \"3x3\"][NinefoldId \"{id}\"] {moves}\n");
    let file = [(1, X_WINS), (2, O_WINS), (3, "b2"), (3, "b2"), (3, "b2 a1")]
        .map(|(id, moves)| record(id, moves));
    let file = (file.concat() + "[Variant \"ultimate\"] 5-5").into_bytes();
    let device = Device::with_games([saved(1, against(0), X_WINS), saved(2, against(0), "a1 b1")]);
    let before = device.storage.disk().files.clone();

    device.host.offer_import(file.clone());
    let Some(Transfer::Preview { changes, variants, has_progress: false }) =
        device.view().library.transfer
    else {
        panic!()
    };
    assert_eq!(changes, Changes { added: 2, continued: 2, known: 2 });
    let variants: Vec<_> =
        variants.iter().map(|(it, games)| format!("{} {games}", it.name)).collect();
    assert_eq!(variants, ["3x3 5", "ultimate 1"]);
    device.library(LibraryAction::CancelImport);
    assert!(device.host.confirm_import().is_err());
    assert_eq!(device.storage.disk().files, before);

    device.host.offer_import(file);
    device.host.confirm_import().unwrap();
    assert_eq!(arrival(&device), games(2, 2, 2, false));
    assert!(device.host.confirm_import().is_err());
    device.host.undo_import().unwrap();
    assert_eq!(device.entries().iter().map(|it| it.moves).collect::<Vec<_>>(), [2, 5]);
    assert!(device.host.undo_import().is_err());
}

#[test]
fn undo_takes_back_games_players_and_settings_but_not_what_was_played_since() {
    let old = Device::with_games((1..=3).map(|id| saved(id, against(0), "a1 b1")));
    old.attempt("players", json!({ "type": "edit", "id": 0, "name": "Mum", "avatar": 2 })).unwrap();
    old.attempt("players", json!({ "type": "add", "name": "Kim", "avatar": 1 })).unwrap();
    old.host
        .act(Action::Preferences(Preferences { theme: Theme::Dark, ..Preferences::default() }))
        .unwrap();
    let device = Device::new(2);
    device.start("4x4", "b2");
    let own = |view: View| -> Value { json!([view.players, view.preferences]) };
    let before = own(device.view());

    device.import(old.export(FileExport::Library));
    device.library(LibraryAction::AnswerSettings { take: true });
    assert_ne!(own(device.view()), before);
    device.library(LibraryAction::Resume { id: 1.into() });
    device.play("c3");
    device.library(LibraryAction::Resume { id: 2.into() });
    assert!(device.view().library.can_undo_import);
    device.host.undo_import().unwrap();
    assert_eq!(arrival(&device), Arrival::Undone { kept: 1 });
    let device = device.restart();
    assert_eq!((total(&device), own(device.view())), (2, before));
    assert!(device.view().notices.is_empty());
}

#[test]
fn a_running_import_lets_exports_through_and_can_be_cancelled() {
    let (device, file) = (Device::new(2), library_of(640));
    let id = device.start("3x3", "b2");
    // The import may end before this thread gets a turn. Then it is undone and tried again.
    let is_cancelled = |_| {
        let (sender, under_way) = mpsc::channel();
        device.host.offer_import(file.clone());
        device.host.subscribe(move |view| _ = is_under_way(&view).then(|| sender.send(())));
        thread::scope(|scope| {
            scope.spawn(|| device.host.confirm_import().unwrap());
            under_way.recv().unwrap();
            assert!(device.host.export_text(id, TextExport::Record, 0).unwrap().contains("1. b2"));
            device.library(LibraryAction::CancelImport);
        });
        device.host.undo_import().is_err()
    };
    assert!((0..50).any(is_cancelled));
    assert_eq!((arrival(&device), total(&device)), (Arrival::Undone { kept: 0 }, 1));
}

#[test]
fn on_a_full_disk_the_count_is_what_was_saved() {
    let (device, file) = (Device::new(2), library_of(100));
    let storage = device.storage.clone();
    device.host.subscribe(move |view| storage.disk().full |= is_under_way(&view));
    let reason = LibraryError::Interrupted { done: 64, total: 100 };
    assert_eq!(device.import(file.clone()), Arrival::Refused { reason });
    device.storage.disk().full = false;
    device.host.act(Action::Visible(false)).unwrap();
    assert_eq!(total(&device), 64);
    let device = device.restart();
    assert_eq!(device.import(file), games(36, 0, 64, true));
}
