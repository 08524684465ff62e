//! The values that an independent solver found.

use ninefold_rules::Position;
use ninefold_solver::{Budget, Solver, Verdict};

fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

#[test]
fn empty_boards_have_their_known_values() {
    let mut solver = Solver::new(64 << 20);
    for row in rows(include_str!("../../../tests/reference/game-values.tsv")) {
        let position = Position::start(row[0].parse().unwrap());
        let (verdict, _) = solver.verdict(&position, Budget::UNLIMITED).unwrap();
        assert_eq!(verdict.to_string(), row[1], "{}", row[0]);
    }
}

#[test]
fn solved_positions_have_their_values_and_exactly_their_keeping_moves() {
    let mut solver = Solver::new(64 << 20);
    for row in rows(include_str!("../../../tests/reference/solved.tsv")) {
        let mut position = Position::start(row[0].parse().unwrap());
        for text in row[1].split_whitespace() {
            position.play_text(text).unwrap();
        }
        let values = solver.move_verdicts(&position, Budget::UNLIMITED);
        let best: Verdict = values.iter().map(|value| value.verdict().unwrap()).max().unwrap();
        assert_eq!(best.to_string(), row[2], "{row:?}");

        let keeping = values.iter().filter(|value| value.verdict() == Some(best));
        let mut expected: Vec<_> =
            row[3].split(' ').map(|text| position.parse_move(text).unwrap()).collect();
        expected.sort();
        assert!(keeping.map(|value| value.played).eq(expected), "{row:?}");
    }
}
