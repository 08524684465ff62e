use ninefold_play::game::{Advice, ResultReason};
use ninefold_play::saves::Notice;
use ninefold_play::{ActionError, Query, Reply};
use ninefold_rules::Player;
use serde_json::json;

use crate::support::{Table, computer, person};

fn rating(table: &mut Table, variant: &str) -> Option<i32> {
    let Ok(Reply::Catalogue(catalogue)) = table.app.query(Query::Catalogue) else { panic!() };
    catalogue.offers.iter().find(|offer| offer.variant.name.to_string() == variant)?.rating
}

#[test]
fn of_two_people_the_one_who_resigns_loses() {
    let mut table = Table::between_people("3x3", "a1");
    assert_eq!(table.game().resigners, [Player::Second, Player::First]);
    table.act("game", json!({ "type": "resignAs", "player": "first" }));
    assert_eq!(table.game().result.unwrap().winner, Some(Player::Second));
}

#[test]
fn nobody_resigns_or_offers_a_draw_for_the_computer() {
    let mut table = Table::new();
    table.play("5-5");
    for action in ["resignAs", "offerDraw"] {
        let refusal = table.attempt("game", json!({ "type": action, "player": "second" }));
        assert_eq!(refusal, Err(ActionError::Unavailable));
    }
}

#[test]
fn a_draw_offer_stands_until_the_other_side_answers_or_moves() {
    let mut table = Table::between_people("4x4", "a1 b1");
    let offer = json!({ "type": "offerDraw", "player": "first" });
    table.act("game", offer.clone());
    table.play("a2");
    assert_eq!(table.reopened().game().draw_offer, Some(Player::First));
    table.play("b2");
    assert!(table.attempt("game", json!({ "type": "agreeDraw" })).is_err());
    table.act("game", offer.clone());
    table.press("declineDraw");
    table.act("game", offer);
    table.press("agreeDraw");
    assert_eq!(table.game().result.unwrap().reason, ResultReason::Agreement);
}

#[test]
fn in_a_rematch_each_person_keeps_their_place_and_colour() {
    let mut table = Table::between_people("3x3", "a1");
    for (near, swaps_colours) in [(Player::Second, true), (Player::First, false)] {
        table.press("rematch");
        let game = table.reopened().game();
        assert_eq!((game.near, game.swaps_colours), (near, swaps_colours));
    }
}

#[test]
fn a_result_is_rated_only_once_the_coach_has_let_it_stand() {
    for (is_taken_back, is_rated) in [(true, false), (false, true)] {
        let mut table = Table::with("3x3+misere", person(), computer(0));
        for (own, reply) in [("a1", "b1"), ("a2", "c2")] {
            table.play(own);
            table.reply(reply);
        }
        table.prefer("coachMode", json!(true));
        table.play("a3");
        assert!(table.game().result.is_some() && table.game().rating_change.is_none());
        if is_taken_back {
            table.press("undo");
        }
        table.start("4x4", person(), person(), "you");
        assert_eq!(rating(&mut table, "3x3+misere").is_some(), is_rated);
    }
}

#[test]
fn a_result_says_what_it_did_to_the_rating() {
    let mut table = Table::with("3x3", person(), computer(35));
    for (own, reply) in [("a1", "b1"), ("a2", "b2")] {
        table.play(own);
        table.reply(reply);
    }
    table.play("a3");
    let change = table.reopened().game().rating_change.unwrap();
    assert!(change.is_first && change.after > change.before);
    assert_eq!(rating(&mut table, "3x3"), Some(change.after));
}

#[test]
fn a_restart_keeps_a_pause_and_the_coachs_advice() {
    let mut table = Table::with("ultimate", computer(0), computer(0));
    table.finish_job();
    table.act("game", json!({ "type": "pause", "paused": true }));
    let mut reopened = table.reopened();
    assert!(reopened.job.is_none() && reopened.game().paused == Some(true));

    let mut table = Table::with("3x3", person(), computer(0));
    for (own, reply) in [("a1", "b2"), ("c3", "b3")] {
        table.play(own);
        table.reply(reply);
    }
    table.prefer("coachMode", json!(true));
    table.play("a3");
    table.finish_job();
    let mut reopened = table.reopened();
    assert!(matches!(reopened.game().advice, Some(Advice::Warning { .. })));
    assert!(reopened.job.is_none());
}

#[test]
fn only_the_new_game_screen_changes_its_choices() {
    let mut table = Table::with("5x5", person(), computer(70));
    table.start("5x5", person(), person(), "alternate");
    table.act("lessons", json!({ "type": "practise", "lesson": "misere" }));
    let Ok(Reply::Catalogue(catalogue)) = table.reopened().app.query(Query::Catalogue) else {
        panic!()
    };
    assert_eq!(catalogue.setup.variant.to_string(), "5x5");
    assert!(catalogue.setup.opponent.is_person());
    assert_eq!(catalogue.level.strength.get(), 70);
}

#[test]
fn a_game_that_has_gone_from_the_disk_is_reported_once() {
    let mut table = Table::between_people("3x3", "a1");
    let name = table.game().id.document();
    table.storage.disk().files.retain(|(kept, _), _| *kept != name);
    assert_eq!(table.reopened().view().notices, [Notice::MissingGame]);
    assert_eq!(table.reopened().view().notices, []);
}
