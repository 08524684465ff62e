mod support;

use ninefold_coach::{Fault, Reason};
use ninefold_play::coaching::Advice;
use serde_json::json;
use support::{Table, computer, person};

#[test]
fn a_hint_has_its_reason_and_marks_the_game() {
    let mut table = Table::between_people("3x3", "a1 b2 a2");
    table.act("coach", json!({ "type": "hint" }));
    table.finish_job();
    let Some(Advice::Hint { hint }) = table.game().advice else { panic!() };
    assert_eq!((hint.notation.as_str(), hint.reason), ("a3", Reason::BlocksLine));
    assert_eq!(table.saved_game()["assisted"], true);
    table.play("a3");
    assert_eq!(table.game().advice, None);
}

#[test]
fn no_hint_arrives_for_an_old_position() {
    let mut table = Table::between_people("3x3", "a1 b2 a2");
    table.act("coach", json!({ "type": "hint" }));
    let job = table.job.clone().unwrap();
    let late = table.answers_to(&job).remove(0);
    table.press("undo");
    table.act("coach", json!({ "type": "hint" }));
    assert!(!table.deliver(&job, late));
    assert_eq!(table.game().advice, Some(Advice::FindingHint));
}

fn after_a_blunder() -> Table {
    let mut table = Table::with("3x3", person(), computer(0));
    table.play("a1");
    table.reply("b2");
    table.play("c3");
    table.reply("b3");
    table.prefer("coachMode", json!(true));
    table.play("a3");
    table.finish_job();
    table
}

#[test]
fn coach_mode_holds_the_computer_and_offers_the_move_back() {
    let mut table = after_a_blunder();
    let Some(Advice::Warning { lesson }) = table.game().advice else { panic!() };
    assert_eq!(lesson.fault, Fault::LeavesLineOpen { reply: "b1".into() });
    assert!(table.job.is_none() && !table.game().thinking);
    table.press("undo");
    table.play("b1");
    table.finish_job();
    assert_eq!((table.game().advice, table.game().thinking), (None, true));
}

#[test]
fn a_warning_can_be_overruled() {
    let mut table = after_a_blunder();
    table.act("coach", json!({ "type": "dismiss" }));
    table.reply("b1");
    assert!(table.game().result.is_some());
}
