use ninefold_engine::contest::{PairedScore, random_opening};
use ninefold_rules::{Game, Position, Variant};

fn score_of(pairs: &[([f32; 2], u32)]) -> PairedScore {
    let mut score = PairedScore::default();
    for &(points, count) in pairs {
        (0..count).for_each(|_| score.add(points));
    }
    score
}

#[test]
fn a_score_reads_as_a_share_and_as_elo() {
    // Pairs worth 1 and 0.5 in equal numbers: the mean is 0.75, with a standard error of 0.0125.
    let score = score_of(&[([1.0, 1.0], 200), ([0.5, 0.5], 200)]);
    let expected =
        "games 800 wins 400 draws 400 losses 0 score 75.0% [72.5, 77.4] Elo +191 [+168, +214]";
    assert_eq!(score.to_string(), expected);
}

#[test]
fn a_clean_sweep_still_has_an_interval() {
    let [low, high] = score_of(&[([1.0, 1.0], 10)]).interval();
    assert!((0.7..0.75).contains(&low) && high > 0.999, "{low} to {high}");
}

#[test]
fn the_sequential_test_waits_for_evidence() {
    let test = |ahead, level, behind| {
        score_of(&[([1.0, 0.5], ahead), ([1.0, 0.0], level), ([0.5, 0.0], behind)])
            .sequential_test(15.0)
    };
    assert_eq!([test(0, 0, 0), test(3, 0, 0), test(6, 10, 4)], [None; 3]);
    assert_eq!([test(120, 200, 60), test(200, 600, 200)], [Some(true), Some(false)]);
}

#[test]
fn an_opening_is_legal_and_leaves_a_game_to_play() {
    for (variant, plies) in Variant::all().flat_map(|variant| [(variant, 4), (variant, 99)]) {
        let (position, moves) = random_opening(variant, plies, 1);
        let mut replayed = Position::start(variant);
        moves.iter().for_each(|&played| replayed.play(played).unwrap());
        assert_eq!((replayed, position.outcome()), (position, None));
        assert!((2..=plies).contains(&moves.len()));
    }
}
