use std::process::{Command, Output};

use ninefold_rules::{Game, Outcome, Position};

fn puzzles(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_ninefold-cli"))
        .arg("puzzles")
        .args(arguments)
        .output()
        .unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let output = puzzles(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(arguments: &[&str]) -> String {
    let output = puzzles(arguments);
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

fn file_of(text: &str) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

#[test]
fn every_listed_solution_ends_the_game_in_n_moves() {
    let list = printed(&["list"]);
    assert!(list.lines().count() >= 1000);
    for line in list.lines() {
        let [variant, moves, win_in, solution] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four fields: {line}");
        };
        let mut position = Position::start(variant.parse().unwrap());
        let mut play = |line: &str| {
            let played = line.split(' ').map(|text| position.play_text(text).unwrap()).count();
            (played, position)
        };
        let ((_, before), (plies, after)) = (play(moves), play(solution));
        assert_eq!(after.outcome(), Some(Outcome::Win(before.to_move())), "{line}");
        assert_eq!(plies.div_ceil(2).to_string(), win_in, "{line}");
    }
}

#[test]
fn a_seeded_sample_is_proven_again() {
    assert!(printed(&["prove", "--sample", "100", "--seed", "5"]).starts_with("proved 100 of "));
}

#[test]
fn generated_puzzles_can_be_listed_and_proven() {
    let generated =
        printed(&["generate", "--variant", "4x4+gravity+misere", "--each", "2", "--longest", "3"]);
    let file = file_of(&generated);
    let path = file.path().to_str().unwrap();
    assert_eq!(printed(&["prove", path]), "proved 4 of 4 puzzles\n");
    let list = printed(&["list", path]);
    assert!(list.lines().filter_map(|line| line.split('\t').nth(2)).eq(["2", "2", "3", "3"]));
}

#[test]
fn a_false_mirrored_or_damaged_puzzle_is_refused() {
    for (text, cause) in [
        ("four-in-a-row\t3344\t512\t900", "puzzle 1: more than one first move"),
        (
            "four-in-a-row\t2233\t415\t900\nfour-in-a-row\t6655\t473\t900",
            "puzzle 2 repeats or mirrors",
        ),
        ("four-in-a-row\t2293\t415\t900", "line 1: move \"9\""),
        ("", "holds no puzzle"),
    ] {
        let message = refusal(&["prove", file_of(text).path().to_str().unwrap()]);
        assert!(message.contains(cause), "{message}");
    }
    assert!(refusal(&["list", "no-such-file"]).contains("cannot read no-such-file"));
    assert!(refusal(&["generate", "--variant", "3x3", "--longest", "9"]).contains("from 2 to 7"));
}

#[test]
fn the_list_can_keep_to_a_theme() {
    let (all, themed) = (printed(&["list"]), printed(&["list", "--theme", "free-move"]));
    assert!((100..all.lines().count()).contains(&themed.lines().count()));
    assert!(themed.lines().all(|line| line.starts_with("ultimate") && all.contains(line)));
}
