//! Exports of one game from before and after it was changed.

use ninefold_play::game::{GameAction, SavedGame, Seat};
use ninefold_play::library::{FileExport, Filter};
use serde_json::json;

use crate::device::{Device, saved};

/// Each game's moves and first name, once a new device has imported the files.
fn after_importing(files: [&Vec<u8>; 2]) -> Vec<(usize, Option<String>)> {
    let device = Device::new(9);
    for file in files.into_iter().chain(files) {
        device.import(file.clone());
    }
    device.entries().into_iter().map(|it| (it.moves, it.seats[0].name.clone())).collect()
}

#[test]
fn a_game_that_was_taken_back_and_renamed_replaces_its_earlier_export() {
    for form in [FileExport::Library, FileExport::Records { filter: Filter::default() }] {
        for (instead, moves) in [("", 2), ("c3", 3), ("c3 c2", 4), ("a2 c2", 4)] {
            let device = Device::new(1);
            let id = device.start("3x3", "a1 b1 a2");
            device.rename(id, ["Ann", ""]);
            let earlier = device.export(form.clone());
            device.game(GameAction::Undo);
            device.play(instead);
            device.rename(id, ["Anna", ""]);
            let later = device.export(form.clone());
            for files in [[&earlier, &later], [&later, &earlier]] {
                assert_eq!(
                    after_importing(files),
                    [(moves, Some("Anna".into()))],
                    "{form:?} {instead}"
                );
            }
            device.import(earlier);
            assert_eq!((device.entries().len(), device.view().game.moves.len()), (1, moves));
        }
    }
}

#[test]
fn a_copy_that_went_on_by_itself_is_kept_beside_the_one_taken_back() {
    let (phone, tablet) = (Device::new(1), Device::new(2));
    let id = phone.start("3x3", "a1 b1 a2");
    tablet.import(phone.export(FileExport::Game { id }));
    tablet.attempt("game", json!({ "type": "resignAs", "player": "first" })).unwrap();
    phone.game(GameAction::Undo);
    phone.play("c3");
    let [one, other] = [phone, tablet].map(|device| device.export(FileExport::Library));
    assert_eq!(after_importing([&one, &other]).len(), 2);
}

#[test]
fn exports_of_format_1_are_told_apart_by_their_undone_moves_and_times() {
    let seats = |name| [Seat::Person { name: Some(String::from(name)) }, Seat::PERSON];
    let earlier = saved(1, seats("Ann"), "a1 b1 a2");
    let later =
        SavedGame { undone: vec!["a2".into()], updated: 5, ..saved(1, seats("Anna"), "a1 b1") };
    let [earlier, later] =
        [earlier, later].map(|it| Device::with_games([it]).export(FileExport::Library));
    for files in [[&earlier, &later], [&later, &earlier]] {
        assert_eq!(after_importing(files), [(2, Some("Anna".into()))]);
    }
}
