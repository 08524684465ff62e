use std::time::Duration;

use ninefold_play::game::{GameResult, ResultReason};
use ninefold_play::{ActionError, Task};
use ninefold_rules::Player;
use serde_json::{Value, json};

use crate::support::{Table, computer, person};

fn start(table: &mut Table, opponent: Value, times: [(u32, u32); 2]) -> Result<(), ActionError> {
    let setup =
        json!({ "variant": "ultimate", "you": person(), "opponent": opponent, "starter": "you" });
    let clock =
        times.map(|(seconds, increment)| json!({ "seconds": seconds, "increment": increment }));
    table.attempt(
        "game",
        json!({ "type": "start", "setup": setup, "arrangement": { "clock": clock } }),
    )
}

fn timed(opponent: Value, times: [(u32, u32); 2]) -> Table {
    let mut table = Table::new();
    start(&mut table, opponent, times).unwrap();
    table
}

fn left(table: &mut Table) -> [u64; 2] {
    table.game().clock.unwrap().left
}

#[test]
fn the_clock_of_the_side_to_move_runs_from_the_first_move_on() {
    let mut table = timed(person(), [(60, 1), (300, 5)]);
    table.wait(9000);
    table.play("5-5");
    table.wait(7250);
    assert_eq!(left(&mut table), [60_000, 292_750]);
    table.play("5-1");
    table.wait(400);
    assert_eq!(left(&mut table), [59_600, 297_750]);
    table.press("rematch");
    assert_eq!(left(&mut table), [300_000, 60_000]);
}

#[test]
fn running_out_of_time_loses_for_good() {
    let mut table = timed(person(), [(60, 0), (10, 0)]);
    table.play("5-5");
    table.wait(9999);
    assert_eq!(table.game().result, None);
    table.wait(1);
    let lost = GameResult { winner: Some(Player::First), reason: ResultReason::Time };
    let game = table.reopened().game();
    assert_eq!((game.result, game.can_undo, game.paused), (Some(lost), false, None));
    assert_eq!(table.app.next_tick(), None);
}

#[test]
fn a_game_that_cannot_be_seen_is_paused_until_it_is_resumed() {
    let leavings = [
        ("visible", json!(false)),
        ("show", json!("elsewhere")),
        ("game", json!({ "type": "pause", "paused": true })),
    ];
    for (area, action) in leavings {
        let mut table = timed(person(), [(60, 0); 2]);
        table.play("5-5");
        table.wait(1500);
        table.act(area, action);
        table.wait(100_000);
        table.act("visible", json!(true));
        table.act("show", json!("playing"));
        assert_eq!(table.try_move("5-1"), Err(ActionError::Paused));
        table.act("game", json!({ "type": "pause", "paused": false }));
        table.wait(500);
        assert_eq!(left(&mut table), [60_000, 58_000]);
    }
}

#[test]
fn a_kill_pauses_and_loses_under_a_second() {
    let mut table = timed(person(), [(60, 0); 2]);
    table.play("5-5");
    for _ in 0..30 {
        table.wait(333);
        let mut reopened = table.reopened();
        assert_eq!(reopened.game().paused, Some(true));
        assert!(left(&mut reopened)[1] - left(&mut table)[1] < 1000);
    }
}

#[test]
fn the_computer_keeps_within_its_time_and_is_not_restarted_by_it() {
    let mut table = timed(computer(100), [(600, 0), (10, 0)]);
    table.prefer("thinkMilliseconds", json!(30_000));
    while table.game().result.is_none() {
        let Some(job) = table.job.clone() else {
            let chosen = table.first_legal_move();
            table.play(&chosen);
            continue;
        };
        let Task::Move { think_time, .. } = job.task else { panic!() };
        assert!(think_time < Duration::from_secs(1));
        table.wait(think_time.as_millis() as u64 * 4 / 3);
        let chosen = table.first_legal_move();
        table.reply(&chosen);
    }
    assert_ne!(table.game().result.unwrap().reason, ResultReason::Time);
    assert_eq!(table.cancels, 0);
}

#[test]
fn an_impossible_clock_is_refused_with_the_limits() {
    for times in [(0, 0), (20_000, 0), (60, 121)] {
        let refusal = start(&mut Table::new(), person(), [(60, 0), times]).unwrap_err();
        assert!(refusal.to_string().contains("from 10 to 10800 seconds"), "{refusal}");
    }
}
