mod common;

use std::collections::HashSet;

use common::{failed, solved};
use ninefold_puzzles::{
    Attempt, Day, Progress, Puzzle, Selection, Standing, catalogue, daily, read_puzzles,
};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

fn own_puzzle() -> Puzzle {
    read_puzzles("four-in-a-row\t2737\t415\t900").unwrap().remove(0)
}

#[test]
fn only_the_first_result_at_a_puzzle_is_rated() {
    let (mut progress, puzzle) = (Progress::default(), &catalogue()[0]);
    assert_eq!(progress.record(&Attempt::new(puzzle.clone())), 0);
    assert_eq!(progress.standing(puzzle.id()), None);
    assert!(progress.record(&failed(puzzle)) < 0);
    assert_eq!((progress.solved(Selection::All), progress.failed(Selection::All)), (0, 1));
    assert_eq!(progress.record(&solved(puzzle)), 0);
    assert_eq!(progress.record(&failed(puzzle)), 0);
    assert_eq!(progress.standing(puzzle.id()), Some(Standing::Solved));
    assert_eq!((progress.solved(Selection::All), progress.failed(Selection::All)), (1, 0));
}

#[test]
fn simulated_players_are_served_at_their_level() {
    let mut random = StdRng::seed_from_u64(3);
    for ability in [900.0, 1400.0, 1900.0] {
        let (mut progress, mut wins) = (Progress::default(), 0);
        for round in 0..120 {
            let puzzle = progress.next(Selection::All, random.random()).unwrap();
            let odds_against = 10_f64.powf((f64::from(puzzle.rating()) - ability) / 400.0);
            let succeeds = random.random_bool(1.0 / (1.0 + odds_against));
            wins += u32::from(succeeds && round >= 20);
            let attempt = if succeeds { solved(puzzle) } else { failed(puzzle) };
            progress.record(&attempt);
        }
        assert!((f64::from(progress.rating()) - ability).abs() < 200.0, "{}", progress.rating());
        assert!((50..=80).contains(&wins), "{wins} of 100 at {ability}");
    }
}

#[test]
fn a_selection_serves_all_its_new_puzzles_and_then_the_failed_one() {
    let mut progress = Progress::default();
    let first = progress.next(Selection::Wild, 0).unwrap().clone();
    progress.record(&failed(&first));
    for seed in 1..progress.puzzles(Selection::Wild).count() as u64 {
        let puzzle = progress.next(Selection::Wild, seed).unwrap().clone();
        assert!(puzzle.variant().is_wild());
        assert_eq!(progress.standing(puzzle.id()), None);
        progress.record(&solved(&puzzle));
    }
    assert_eq!(progress.next(Selection::Wild, 5), Some(&first));
    progress.record(&failed(&first));
    assert_ne!(progress.next(Selection::Wild, 5), Some(&first));
}

#[test]
fn own_puzzles_are_kept_once_and_not_rated() {
    let mut progress = Progress::default();
    assert_eq!(progress.next(Selection::Own, 0), None);
    assert!(progress.add_own(own_puzzle()));
    assert!(!progress.add_own(own_puzzle()));
    assert!(!progress.add_own(catalogue()[0].clone()));
    assert_eq!(progress.next(Selection::Own, 0), Some(&own_puzzle()));
    assert_eq!(progress.record(&solved(&own_puzzle())), 0);
    assert_eq!(progress.solved(Selection::Own), 1);
}

#[test]
fn progress_survives_saving_and_missing_fields() {
    let mut progress = Progress::default();
    progress.add_own(own_puzzle());
    progress.record(&failed(&catalogue()[3]));
    progress.record_on(&solved(daily(Day(9))), Day(9));
    let read = |text: &str| serde_json::from_str::<Progress>(text);
    assert_eq!(read(&serde_json::to_string(&progress).unwrap()).unwrap(), progress);
    assert_eq!(read("{}").unwrap(), Progress::default());
    let error = read(r#"{"latest": "nonsense"}"#).unwrap_err().to_string();
    assert!(error.contains("not a puzzle id"), "{error}");
}

#[test]
fn the_streak_counts_days_in_a_row() {
    let mut progress = Progress::default();
    for (day, length) in [(10, 1), (10, 1), (11, 2), (10, 2), (12, 3), (14, 1)] {
        progress.record_on(&solved(daily(Day(day))), Day(day));
        assert_eq!(progress.streak().length(Day(day)), length, "day {day}");
    }
    progress.record_on(&failed(daily(Day(15))), Day(15));
    progress.record_on(&solved(daily(Day(3))), Day(15));
    let streak = progress.streak();
    assert!(streak.is_done(Day(14)) && !streak.is_done(Day(15)));
    assert_eq!([streak.length(Day(15)), streak.length(Day(16)), streak.best()], [1, 0, 3]);
}

#[test]
fn a_year_of_daily_puzzles_has_no_repeat() {
    let ids: HashSet<_> = (-100..266).map(|day| daily(Day(day)).id()).collect();
    assert_eq!(ids.len(), 366);
}

#[test]
fn dates_count_from_1970() {
    assert_eq!(Day::from_date(1970, 1, 1), Some(Day(0)));
    assert_eq!(Day::from_date(2000, 2, 29), Some(Day(11_016)));
    assert_eq!(Day::from_date(2026, 12, 25), Some(Day(20_812)));
    for (year, month, day) in
        [(2100, 2, 29), (2026, 0, 1), (2026, 13, 1), (2026, 4, 31), (2026, 4, 0)]
    {
        assert_eq!(Day::from_date(year, month, day), None);
    }
}
