//! Windows lets a program keep all others from a file, as virus scanners do.

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;
use std::thread;
use std::time::Duration;

use ninefold_play::{Action, Storage};

use crate::folder::{Folder, moves, play, start};

fn hold(path: &Path) -> File {
    File::options().read(true).append(true).create(true).share_mode(0).open(path).unwrap()
}

fn hold_briefly(path: &Path) {
    let file = hold(path);
    thread::spawn(move || {
        thread::sleep(Duration::from_millis(150));
        drop(file);
    });
}

#[test]
fn a_move_is_saved_while_a_file_is_briefly_held() {
    for ending in ["json", "backup", "json.staging", "backup.staging"] {
        let folder = Folder::new();
        let mut app = folder.open();
        hold_briefly(&folder.game_file(start(&mut app, 3), ending));
        play(&mut app);
        assert_eq!((app.view().unsaved, moves(&mut folder.open())), (false, 4), "{ending}");
    }
}

#[test]
fn a_briefly_held_file_is_not_taken_for_a_damaged_one() {
    let folder = Folder::new();
    hold_briefly(&folder.game_file(start(&mut folder.open(), 3), "json"));
    let view = folder.open().view();
    assert_eq!((view.game.moves.len(), view.notices), (3, vec![]));
    assert!(folder.set_aside().is_empty());
}

#[test]
fn a_briefly_held_game_can_be_deleted() {
    let folder = Folder::new();
    let id = start(&mut folder.open(), 3);
    hold_briefly(&folder.game_file(id, "json"));
    folder.storage().remove(&id.document()).unwrap();
    assert!(!folder.game_file(id, "json").exists());
}

#[test]
fn a_file_held_for_long_is_saved_once_it_is_free() {
    let folder = Folder::new();
    let mut app = folder.open();
    let held = hold(&folder.game_file(start(&mut app, 3), "json"));
    play(&mut app);
    assert_eq!((moves(&mut app), app.view().unsaved), (4, true));
    drop(held);
    app.act(Action::Visible(true)).unwrap();
    assert_eq!((app.view().unsaved, moves(&mut folder.open())), (false, 4));
}
