//! Every kind of answer against plain minimax, in every variant.

use std::collections::HashMap;

use ninefold_rules::{Game, Outcome, Position, Variant};
use ninefold_solver::{Budget, Solver, Value, Verdict};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

const ALL: Budget = Budget::UNLIMITED;

#[derive(Default)]
struct Minimax(HashMap<Position, Value>);

impl Minimax {
    fn value(&mut self, position: &Position) -> Value {
        match position.outcome() {
            Some(Outcome::Draw) => return Value::DRAW,
            Some(Outcome::Win(winner)) => {
                let won = winner == position.to_move();
                return Value { verdict: if won { Verdict::Win } else { Verdict::Loss }, plies: 0 };
            }
            None => {}
        }
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let values = position.legal_moves().map(|legal| self.value(&position.after(legal)));
        let best = values.map(Value::before_move).max().unwrap();
        self.0.insert(*position, best);
        best
    }
}

fn is_small(position: &Position) -> bool {
    match position {
        Position::Ultimate(game) => game.available().len() <= 10,
        Position::Grid(game) => {
            let rules = game.rules();
            let most = 8 + 5 * u32::from(rules.gravity) - u32::from(rules.wild) * 2;
            (game.squares() & !game.occupied()).count_ones() <= most
        }
    }
}

/// A late position of a random game in which nobody ends the game, or lets it end, by choice.
fn late_position(variant: Variant, random: &mut StdRng) -> Position {
    let goes_on = |position: &Position| position.outcome().is_none();
    let mut position = Position::start(variant);
    while !is_small(&position) {
        let children = || position.legal_moves().map(|legal| position.after(legal)).filter(goes_on);
        let is_quiet =
            |next: &Position| next.legal_moves().all(|reply| goes_on(&next.after(reply)));
        let next = children().filter(is_quiet).choose(random).or_else(|| children().choose(random));
        position = next.unwrap_or(Position::start(variant));
    }
    position
}

fn check(solver: &mut Solver, minimax: &mut Minimax, position: &Position) {
    let expected = minimax.value(position);
    let mut value_of = |played| minimax.value(&position.after(played)).before_move();

    let (verdict, keeping) = solver.verdict(position, ALL).unwrap();
    assert_eq!(verdict, expected.verdict, "{position:?}");
    assert_eq!(value_of(keeping.unwrap()).verdict, verdict, "{position:?}");

    for moves in 0..6 {
        let within = |verdict| expected.verdict == verdict && expected.winner_moves() <= moves;
        assert_eq!(solver.wins_within(position, moves, ALL), Ok(within(Verdict::Win)));
        assert_eq!(solver.loses_within(position, moves, ALL), Ok(within(Verdict::Loss)));
    }

    let solution = solver.solve(position, ALL).unwrap();
    assert_eq!(solution.value, expected, "{position:?}");
    assert_eq!(value_of(solution.best.unwrap()), expected, "{position:?}");

    let values = solver.move_values(position, ALL);
    assert!(values.iter().map(|found| found.played).eq(position.legal_moves()));
    for found in values {
        assert_eq!(found.value, Some(value_of(found.played)), "{position:?}");
    }
}

#[test]
fn late_positions_of_every_variant_agree_with_minimax() {
    let mut random = StdRng::seed_from_u64(1);
    // The smallest table, shared by all variants, makes entries collide and give way.
    let mut solver = Solver::new(0);
    for variant in Variant::all() {
        let samples = if variant == Variant::FOUR_IN_A_ROW { 400 } else { 40 };
        for _ in 0..samples {
            check(&mut solver, &mut Minimax::default(), &late_position(variant, &mut random));
        }
    }
}

#[test]
fn every_position_of_the_three_by_three_games_agrees_with_minimax() {
    let mut solver = Solver::new(1 << 20);
    for variant in Variant::all().filter(|variant| variant.base_name() == "3x3") {
        let mut minimax = Minimax::default();
        minimax.value(&Position::start(variant));
        for (position, expected) in &minimax.0 {
            assert_eq!(solver.solve(position, ALL).unwrap().value, *expected, "{position:?}");
        }
    }
}
