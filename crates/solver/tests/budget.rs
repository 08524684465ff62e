use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ninefold_rules::{Game, Position, Variant};
use ninefold_solver::{Budget, OutOfBudget, Solver, Value, Verdict};

fn four_in_a_row(columns: &str) -> Position {
    let mut position = Position::start(Variant::FOUR_IN_A_ROW);
    for column in columns.split_inclusive(|_| true) {
        position.play_text(column).unwrap();
    }
    position
}

#[test]
fn a_node_budget_is_spent_exactly_and_the_table_keeps_to_its_cap() {
    for variant in [Variant::ULTIMATE, Variant::FOUR_IN_A_ROW, "5x5+wild".parse().unwrap()] {
        let mut solver = Solver::new(1 << 20);
        assert_eq!(solver.table_bytes(), 0);
        assert_eq!(
            solver.solve(&Position::start(variant), Budget::nodes(100_000)),
            Err(OutOfBudget)
        );
        assert_eq!(solver.nodes(), 100_000);
        assert!((1 << 19..=1 << 20).contains(&solver.table_bytes()));
        solver.clear();
        assert_eq!(solver.table_bytes(), 0);
    }
}

#[test]
fn a_cancelled_or_overdue_search_does_no_work() {
    let (cancelled, mut solver) = (AtomicBool::new(true), Solver::new(1 << 20));
    let position = Position::start(Variant::ULTIMATE);
    for budget in [Budget::UNLIMITED.cancelled_by(&cancelled), Budget::time(Duration::ZERO)] {
        assert_eq!(solver.verdict(&position, budget), Err(OutOfBudget));
        assert!(
            solver.move_values(&position, budget).iter().all(|value| value.verdict().is_none())
        );
    }
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn another_thread_can_cancel_an_endless_search() {
    let cancel = AtomicBool::new(false);
    let budget = Budget::UNLIMITED.cancelled_by(&cancel);
    std::thread::scope(|scope| {
        let search =
            scope.spawn(|| Solver::new(1 << 20).solve(&Position::start(Variant::ULTIMATE), budget));
        cancel.store(true, std::sync::atomic::Ordering::Relaxed);
        assert_eq!(search.join().unwrap(), Err(OutOfBudget));
    });
}

#[test]
fn interrupted_searches_add_up_to_the_same_answer() {
    let position = Position::start("4x4+misere+wild".parse().unwrap());
    let mut solver = Solver::new(1 << 22);
    let tries = std::iter::repeat_with(|| solver.solve(&position, Budget::nodes(500)));
    let (failures, solution) =
        tries.enumerate().take(1000).find(|(_, tried)| tried.is_ok()).unwrap();
    assert!(failures > 0);
    assert_eq!(solution.unwrap().value, Value::DRAW);
}

#[test]
fn easy_moves_are_valued_beside_hard_ones_and_alike_every_time() {
    let position = four_in_a_row("2233");
    let mut solver = Solver::new(1 << 20);
    let values = solver.move_values(&position, Budget::nodes(30_000));
    assert_eq!(values[3].value, Some(Value { verdict: Verdict::Win, plies: 3 }));
    assert!(values.iter().any(|value| value.verdict().is_none()));
    solver.clear();
    assert_eq!(solver.move_values(&position, Budget::nodes(30_000)), values);
}

#[test]
fn a_finished_game_has_a_value_and_no_move() {
    let (position, mut solver) = (four_in_a_row("1212121"), Solver::new(0));
    assert!(position.outcome().is_some());
    let solution = solver.solve(&position, Budget::nodes(0)).unwrap();
    assert_eq!((solution.value, solution.best), (Value { verdict: Verdict::Loss, plies: 0 }, None));
    assert_eq!(solver.verdict(&position, Budget::nodes(0)), Ok((Verdict::Loss, None)));
    assert_eq!(solver.move_values(&position, Budget::nodes(0)), []);
}
