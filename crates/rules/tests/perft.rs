use ninefold_rules::{Game, Position};

#[test]
fn move_counts_match_the_reference() {
    let rows = include_str!("../../../tests/reference/perft.tsv").lines().skip(1);
    let mut checked = 0;
    for row in rows {
        let [variant, moves, depth, count] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("malformed row: {row}");
        };
        let mut position = Position::start(variant.parse().unwrap());
        for text in moves.split_whitespace() {
            position.play_text(text).unwrap();
        }
        assert_eq!(position.perft(depth.parse().unwrap()).to_string(), count, "{row}");
        checked += 1;
    }
    assert_eq!(checked, 93);
}
