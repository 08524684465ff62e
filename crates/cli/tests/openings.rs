use std::collections::HashSet;
use std::process::Command;

use ninefold_rules::{Position, Symmetry, Variant};

#[test]
fn the_openings_stand_for_every_first_move_once_and_their_replies_are_legal() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold-cli"));
    let output = command.args(["openings", "--nodes", "200"]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let mut covered = HashSet::new();
    for line in text.lines() {
        let (first, replies) = line.split_once('\t').unwrap();
        let mut position = Position::start(Variant::ULTIMATE);
        let first = position.play_text(first).unwrap();
        covered.extend(Symmetry::ALL.map(|symmetry| symmetry.map_move(Variant::ULTIMATE, first)));
        for reply in replies.split('\t') {
            position.parse_move(&reply[..3]).unwrap();
        }
    }
    assert_eq!((text.lines().count(), covered.len()), (15, 81));
    // After 5-5 a reply is a corner or an edge.
    assert_eq!(text.lines().last().unwrap().split('\t').count(), 3);
}
