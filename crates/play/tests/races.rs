//! Answers that arrive after the question has gone.

mod support;

use std::sync::mpsc;

use ninefold_play::saves::MemoryStorage;
use ninefold_play::{ActionError, Host, Task};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use support::{SURROUNDINGS, Table, computer, person};

#[test]
fn a_late_move_never_lands() {
    let interruptions: [fn(&mut Table); 5] = [
        |table| table.press("undo"),
        |table| {
            table.press("undo");
            table.play("1-1");
        },
        |table| table.start("ultimate", person(), computer(0), "opponent"),
        |table| table.press("resign"),
        |table| table.act("visible", json!(false)),
    ];
    for interrupt in interruptions {
        let mut table = Table::new();
        table.play("5-5");
        let job = table.job.clone().unwrap();
        let late = table.answers_to(&job).remove(0);
        interrupt(&mut table);
        let moves = table.game().moves;
        assert_eq!(table.cancels, 1);
        assert!(!table.deliver(&job, late));
        assert_eq!(table.game().moves, moves);
    }
}

#[test]
fn a_move_chosen_on_an_older_board_is_refused() {
    let mut table = Table::between_people("four-in-a-row", "");
    let click = json!({ "type": "play", "move": "4", "revision": table.game().revision });
    table.act("game", click.clone());
    assert_eq!(table.attempt("game", click), Err(ActionError::Stale));
}

#[test]
fn the_computer_carries_on_after_a_kill_and_after_being_hidden() {
    let mut table = Table::new();
    table.play("5-5");
    let mut table = table.reopened();
    table.act("visible", json!(false));
    assert_eq!((table.job.is_none(), table.releases), (true, 1));
    table.act("visible", json!(true));
    table.finish_job();
    assert_eq!(table.game().moves.len(), 2);
}

#[test]
fn a_change_of_level_restarts_the_search() {
    let mut table = Table::new();
    table.play("5-5");
    let level = json!({ "strength": 70, "adaptive": false });
    table.act("game", json!({ "type": "setLevel", "player": "second", "level": level }));
    assert!(matches!(table.job.unwrap().task, Task::Move { strength, .. } if strength.get() == 70));
}

#[test]
fn the_host_drops_a_long_search_for_the_next() {
    let host = Host::start(Box::new(MemoryStorage::default()), SURROUNDINGS);
    let (sender, views) = mpsc::channel();
    host.subscribe(move |view| sender.send(view).unwrap());
    let act = |area: &str, action: Value| {
        host.act(ActionError::decode(json!({ "area": area, "action": action })).unwrap()).unwrap()
    };
    let start = |variant, strength| {
        let setup = json!({ "variant": variant, "you": person(), "opponent": computer(strength), "starter": "opponent" });
        act("game", json!({ "type": "new", "setup": setup }))
    };
    act("preferences", json!({ "thinkMilliseconds": 30_000 }));
    assert!(start("ultimate", 100).game.thinking);
    let second = start("3x3", 0).game.id;
    let answered = views.recv().unwrap().game;
    assert_eq!((answered.id, answered.moves.len(), answered.thinking), (second, 1, false));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    /// Whatever is pressed, and however late answers come, what is shown is what is saved.
    #[test]
    fn what_is_shown_is_saved(steps in prop::collection::vec(0..9_usize, 1..40)) {
        let mut table = Table::with("3x3+gravity+wild", person(), computer(0));
        let mut on_the_way = Vec::new();
        for step in steps {
            match (step, table.job.clone()) {
                (0..4, _) => {
                    let button = ["undo", "redo", "resign", "rematch"][step];
                    let _ = table.attempt("game", json!({ "type": button }));
                }
                (4, _) => drop(table.attempt("coach", json!({ "type": "hint" }))),
                (5 | 6, Some(job)) => on_the_way.push((table.answers_to(&job).remove(0), job)),
                (7, _) if table.game().can_hint => {
                    let chosen = table.first_legal_move();
                    table.play(&chosen);
                }
                _ => on_the_way.drain(..).for_each(|(answer, job)| _ = table.deliver(&job, answer)),
            }
            let (shown, saved) = (table.game(), table.reopened().game());
            prop_assert_eq!((shown.board, shown.result), (saved.board, saved.result));
        }
    }
}
