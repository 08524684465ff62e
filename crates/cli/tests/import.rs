use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

/// The exit status, then standard output and standard error.
fn import(file: &Path, options: &[&str]) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold-cli"));
    let output = command.arg("import").arg(file).args(options).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn import_text(text: &str, options: &[&str]) -> (Option<i32>, String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    import(file.path(), options)
}

#[track_caller]
fn assert_refused((status, printed, error): (Option<i32>, String, String), cause: &str) {
    assert_eq!((status, printed.as_str()), (Some(1), ""));
    assert!(error.contains(cause), "{error}");
}

#[test]
fn prints_every_game_as_a_clean_record() {
    let (status, printed, _) = import_text("Friday\r\n1) 55 5–1 0-1\r\n\r\n[x “Zoë”] 4453", &[]);
    let expected = "[Variant \"ultimate\"]\n[Result \"0-1\"]\n\n1. 5-5 5-1 0-1\n\n\
        [Variant \"four-in-a-row\"]\n[X \"Zoë\"]\n[Result \"*\"]\n\n1. 4 4 2. 5 3 *\n";
    assert_eq!((status, printed.as_str()), (Some(0), expected));
}

#[test]
fn asks_for_the_variant_and_takes_it() {
    assert_refused(import_text("b2 a1", &[]), "--variant");
    assert!(import_text("b2 a1", &["--variant", "3X3+Misère"]).1.contains("\"3x3+misere\""));
}

#[test]
fn reads_a_share_link() {
    let (_, printed, _) = import_text("Look: ninefold://g1/aaaaaaaaaaaculibkxapzpri2", &[]);
    assert!(printed.ends_with("1. b2=O d4=X 0-1\n"), "{printed}");
    assert_refused(import_text("ninefold://g1/aaaaaaaaaaaculibkx", &[]), "cut short");
}

#[test]
fn refuses_with_the_cause_and_prints_no_game() {
    let second_is_wrong = import_text("1. 5-5 *\n1. 5-5 5-1 2. 2-9", &[]);
    assert_refused(second_is_wrong, "line 2: move 3, 2-9: X had to play in board 1");

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.txt");
    assert_refused(import(&file, &[]), "games.txt");
    File::create(&file).unwrap().set_len(21 << 20).unwrap();
    assert_refused(import(&file, &[]), "the limit is 20 MB");
}

#[test]
fn names_the_dialects_and_takes_one() {
    let lines = "45461667\n35333571\n";
    let choice = "--dialect game-per-line --variant four-in-a-row: 2 games, the first 4 5 4 6";
    assert_refused(import_text(lines, &["--variant", "Connect 4"]), choice);
    assert_eq!(import_text(lines, &["--dialect", "game-per-line", "--to", "columns"]).1, lines);
    assert_refused(import_text(lines, &["--dialect", "morse"]), "the dialects are record,");
}

#[test]
fn prints_other_forms_only_if_every_game_has_them() {
    let link = import_text("5-5 {Centre} 5-1", &["--to", "uttt.org"]).1;
    assert_eq!(link, "https://uttt.org/analysis?moves=5-5+5-1\n");
    assert!(import_text("5-5 {Centre}", &["--to", "annotated"]).1.ends_with("5-5 {Centre} *\n"));
    assert!(import_text("5-5 {Centre}", &[]).1.ends_with("1. 5-5 *\n"));
    assert_refused(import_text("5-5 *\n\n4453", &["--to", "uttt.org"]), "game 2: uttt.org takes");
}

#[test]
fn reads_a_save_and_an_exported_library() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/format-1");
    let save = import(&fixtures.join("saves/games/9a3d57e1c0f2486b.json"), &[]).1;
    assert!(save.starts_with("[Variant \"ultimate+most\"]\n[Position"), "{save}");
    assert!(save.ends_with("\n1. 1-5 *\n"), "{save}");
    let library = fixtures.join("library.json");
    assert_eq!(import(&library, &[]).1.matches("[Variant").count(), 4);
    assert_refused(import_text(&fs::read_to_string(library).unwrap()[..900], &[]), "cut short");
    assert_refused(import(&fixtures.join("saves/preferences.json"), &[]), "not a game");
}
