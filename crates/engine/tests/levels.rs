//! The dial and Adaptive, in seeded games.

mod common;

use std::collections::HashSet;

use common::{after, variant};
use ninefold_engine::simulation::{Simulated, Table};
use ninefold_engine::{Opponent, Rating, Strength};
use ninefold_rules::{Game, Outcome, Player, Variant};

fn dial(place: u8) -> Strength {
    Strength::new(place).unwrap()
}

#[test]
fn a_beginner_usually_beats_easy() {
    for name in ["ultimate", "3x3", "5x5", "four-in-a-row"] {
        let (mut table, players) =
            (Table::new(variant(name), 1), [Simulated::Beginner, Strength::EASY.into()]);
        let wins = Player::BOTH.into_iter().cycle().take(200).filter(|&side| {
            let end = table.game(players, side, after(name, "")).pop().unwrap();
            end.outcome() == Some(Outcome::Win(side))
        });
        assert!(wins.count() > 110, "{name}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let mut table = Table::new(Variant::ULTIMATE, 1);
    for (upper, lower, pairs) in [(35, 0, 20), (70, 35, 2), (80, 35, 2)] {
        let score = table.contest([dial(upper).into(), dial(lower).into()], pairs, 0);
        assert!(score.mean() >= 0.8, "{upper} against {lower}: {score}");
    }
}

#[test]
fn no_level_repeats_itself() {
    for (name, place) in
        [("ultimate", 0), ("ultimate", 35), ("ultimate", 75), ("four-in-a-row", 35), ("3x3", 70)]
    {
        let mut table = Table::new(variant(name), 1);
        let games =
            (0..5).map(|_| table.game([dial(place).into(); 2], Player::First, after(name, "")));
        assert!(games.collect::<HashSet<_>>().len() >= 4, "{name} at {place}");
    }
}

#[test]
fn the_work_rises_at_every_step_of_the_dial() {
    let work = |variant, place| Opponent::at(dial(place)).limits(variant).nodes.unwrap();
    assert!(work(Variant::ULTIMATE, Strength::HARD.get()) >= 50_000);
    let steps = (0..99).map(|place| (Variant::FOUR_IN_A_ROW, place));
    // Ultimate changes to the net after Hard.
    for (variant, place) in steps.chain((71..99).map(|place| (Variant::ULTIMATE, place))) {
        let (here, next) = (work(variant, place), work(variant, place + 1));
        assert!(here < next && next < 2 * here, "{variant} at {place}");
    }
    assert_eq!(Strength::new(101), None);
}

#[test]
fn adaptive_gives_even_games_after_ten() {
    for variant in [Variant::ULTIMATE, Variant::FOUR_IN_A_ROW] {
        for place in [6, 18, 30] {
            let mut table = Table::new(variant, 1);
            let careers = (0..3).map(|_| table.against_adaptive(dial(place).into(), 30));
            let points: f32 =
                careers.flat_map(|games| games.into_iter().skip(10)).map(|it| it.1).sum();
            assert!((0.4..=0.6).contains(&(points / 60.0)), "{variant}, {place}: {points} of 60");
        }
    }
}

#[test]
fn a_rating_reaches_either_end_of_the_dial_within_ten_games() {
    for variant in Variant::BASES {
        let after_ten = |start: Rating, score| {
            (0..10).fold(start, |rating, _| rating.after(variant, rating.strength(variant), score))
        };
        let champion = after_ten(Rating::default(), 1.0);
        assert_eq!((champion.strength(variant), champion.games()), (Strength::EXPERT, 10));
        assert_eq!(after_ten(Rating::default(), 0.0).strength(variant), Strength::EASY);
        assert!(after_ten(champion, 0.0).strength(variant) < Strength::MEDIUM);
    }
}

#[test]
fn an_expected_result_hardly_moves_a_rating() {
    let (rating, variant) = (Rating::default(), Variant::ULTIMATE);
    let gain = |opponent, score| rating.after(variant, opponent, score).points() - rating.points();
    assert!((-2..=0).contains(&gain(Strength::EXPERT, 0.0)));
    assert!(gain(Strength::HARD, 1.0) > gain(Strength::EASY, 1.0));
    assert!(gain(Strength::HARD, 0.5) > 0 && gain(Strength::EASY, 0.5) < 0);
}
