mod common;

use common::{games, play_out, seeded};
use ninefold_record::{Choice, Found, Note, Record, read_games, read_text, write_all};
use proptest::collection::vec;
use proptest::prelude::*;

fn annotated(text: &str) -> Vec<Record> {
    match read_games(text.as_bytes(), Choice::default()) {
        Ok(Found::Games(games)) => games.iter().collect(),
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn comments_follow_their_moves_and_hold_variations() {
    let moves = "{Start} 1. 5-5 {Centre} {[%line 5-2 2-5] Or so} 5-1 {[%line 9-9] illegal} *\n";
    let record = annotated(moves).remove(0);
    let notes: Vec<_> =
        record.notes.iter().map(|note| (note.line.len(), note.text.as_str())).collect();
    assert_eq!(notes, [(0, "Start"), (1, "Centre"), (3, "Or so"), (2, "[%line 9-9] illegal")]);
    assert!(record.to_string().ends_with(&moves.replace("[%line 9-9", "\\u005b%line 9-9")));
    assert_eq!(read_text(moves, None), read_text("5-5 5-1", None));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn notes_read_back(
        mut records in vec(games(), 1..3),
        notes in vec((0..9_usize, vec(any::<u8>(), 0..4), "a[{}｝\\\\u07d\n\r é\\[\\]%]{0,8}z"), 0..5),
    ) {
        for record in &mut records {
            for (played, choices, text) in &notes {
                let mut branch = Record::starting_at(record.start()).unwrap();
                record.moves().iter().take(*played).for_each(|&next| branch.play(next).unwrap());
                play_out(&mut branch, choices);
                if record.notes.iter().all(|note| note.line != branch.moves()) {
                    record.notes.push(Note { line: branch.moves().to_vec(), text: text.clone() });
                }
            }
        }
        let mut read = annotated(&write_all(&records));
        for record in records.iter_mut().chain(&mut read) {
            record.notes.sort_by(|one, other| one.line.cmp(&other.line));
        }
        prop_assert_eq!(read, records);
    }
}
