//! Play with a friend elsewhere, by message.

use ninefold_play::ActionError;
use ninefold_play::game::{GameAction, ResultReason, SeatKind};
use ninefold_play::library::{LibraryAction, LibraryQuery, LibraryReply, Merged};
use ninefold_record::Link;
use ninefold_rules::{IllegalMove, Player};
use serde_json::json;

use crate::device::Device;
use crate::links::receive;

fn refusal(device: &Device, action: &str) -> ActionError {
    device.attempt("game", json!({ "type": action, "player": "second" })).unwrap_err()
}

fn proposal(device: &Device, text: &str) -> Result<String, ActionError> {
    let view = device.attempt("friend", json!({ "type": "reply", "text": text }))?;
    Ok(view.friend.unwrap().proposal.unwrap().0)
}

fn winner(device: &Device) -> Option<Player> {
    device.view().game.result.unwrap().winner
}

/// Ann is X, and Ben has her first move.
fn begun() -> (Device, Device) {
    let (ann, ben) = (Device::new(1), Device::new(2));
    ann.invite("3x3", Some("Ben"), "you");
    ann.play("a1");
    receive(&ben, ann.send(), Merged::Added);
    (ann, ben)
}

#[test]
fn nobody_moves_takes_back_or_resigns_for_the_friend() {
    let (ann, ben) = begun();
    assert_eq!(ann.try_move("b2").unwrap_err(), ActionError::FriendsTurn);
    assert_eq!(refusal(&ann, "resignAs"), ActionError::FriendsSeat);
    assert_eq!(refusal(&ann, "undo"), ActionError::AlreadySent);
    assert_eq!(refusal(&ben, "undo"), ActionError::FriendsSeat);
    ben.play("b2");
    ben.game(GameAction::Undo);
    assert!(!ben.view().game.can_undo && !ben.view().friend.unwrap().must_send);
}

#[test]
fn whoever_moves_and_then_resigns_loses() {
    let (ann, ben) = begun();
    ben.play("b2");
    ben.game(GameAction::Resign);
    receive(&ann, ben.send(), Merged::Continued);
    assert_eq!([winner(&ann), winner(&ben)], [Some(Player::First); 2]);
}

#[test]
fn a_resignation_stands_against_a_move_that_crossed_it() {
    let (ann, ben) = begun();
    ann.game(GameAction::Resign);
    ben.play("b2");
    let (resignation, reply) = (ann.send(), ben.send());
    receive(&ann, reply, Merged::Outdated);
    receive(&ben, resignation, Merged::Continued);
    assert_eq!([winner(&ann), winner(&ben)], [Some(Player::Second); 2]);
    assert_eq!((ann.entries().len(), ben.entries().len()), (1, 1));
}

#[test]
fn ones_own_link_never_gives_the_friends_seat() {
    let ann = Device::new(1);
    let id = ann.start("3x3", "a1");
    let link = ann.link();
    assert_eq!(ann.view().game.seats[1].kind, SeatKind::Remote);
    ann.library(LibraryAction::Delete { id });
    let ann = ann.restart();
    receive(&ann, link, Merged::Added);
    assert_eq!(ann.view().game.seats.map(|seat| seat.kind), [SeatKind::Local, SeatKind::Remote]);
}

#[test]
fn a_hint_does_not_outlive_its_position() {
    let (ann, ben) = begun();
    ben.attempt("coach", json!({ "type": "hint" })).unwrap();
    ann.game(GameAction::Resign);
    ben.import(ann.send());
    assert_eq!(ben.view().game.advice, None);
}

#[test]
fn a_draw_is_offered_and_accepted_in_links_that_the_first_release_reads() {
    let (ann, ben) = begun();
    ben.attempt("players", json!({ "type": "edit", "id": 0, "name": "Bén & Co", "avatar": 0 }))
        .unwrap();
    ben.play("b2");
    ben.game(GameAction::OfferDraw { player: Player::Second });
    let offer = ben.send();
    assert_eq!(Link::find(&offer).unwrap().record.move_texts(), ["a1", "b2"]);
    assert!(ben.attempt("game", json!({ "type": "agreeDraw" })).is_err());

    let stranger = Device::new(3);
    stranger.import(&*offer);
    assert_eq!(stranger.view().game.seats[1].name.as_deref(), Some("Bén & Co"));
    ann.import(offer);
    ann.game(GameAction::AgreeDraw);
    ben.import(ann.send());
    assert_eq!(ben.view().game.result.unwrap().reason, ResultReason::Agreement);
}

#[test]
fn both_friends_asking_for_a_rematch_get_one_game_with_their_score() {
    let (ann, ben) = begun();
    ben.game(GameAction::Resign);
    ann.import(ben.send());
    ann.game(GameAction::Rematch);
    ben.game(GameAction::Rematch);
    ben.play("c3");
    let (invitation, opening) = (ann.send(), ben.send());
    receive(&ben, invitation, Merged::Outdated);
    receive(&ann, opening, Merged::Continued);
    ann.game(GameAction::Resign);
    ben.import(ann.send());
    ann.game(GameAction::Rematch);
    ann.play("b2");
    receive(&ben, ann.send(), Merged::Added);
    ann.invite("4x4", Some("ben"), "you");
    for device in [ann, ben] {
        let LibraryReply::Score(Some(score)) = device.ask(&LibraryQuery::Score) else { panic!() };
        assert_eq!(score.wins, [1, 1]);
    }
}

#[test]
fn the_newest_link_of_a_chat_is_followed_wherever_it_stands() {
    let (ann, ben) = begun();
    let quoted: String = ann.send().lines().map(|line| format!("> {line}\n")).collect();
    ben.play("b2");
    receive(
        &ann,
        format!("Fwd: {}\n\nOn Friday Ann wrote:\n{quoted}", ben.send()),
        Merged::Continued,
    );
    assert_eq!(ann.moves(), "a1 b2");
}

#[test]
fn a_move_in_words_is_shown_before_it_is_played() {
    let (ann, _) = begun();
    ann.host.import(format!("{}\nI take B2!", ann.send()).into_bytes());
    let view = ann.view();
    assert_eq!((view.game.moves.len(), view.library.arrival), (1, None));
    assert_eq!(view.friend.unwrap().proposal.unwrap().0, "b2");
    ann.host.import(b"c3".into());
    let confirm = json!({ "type": "confirm", "revision": view.game.revision });
    ann.attempt("friend", confirm.clone()).unwrap();
    assert_eq!(ann.attempt("friend", confirm).unwrap_err(), ActionError::Stale);
    assert_eq!((ann.moves().as_str(), ann.entries().len()), ("a1 c3", 1));
}

#[test]
fn words_are_read_as_people_write_them_or_refused() {
    let after = |variant, first| {
        let device = Device::new(1);
        device.invite(variant, None, "you");
        device.play(first);
        device
    };
    let ultimate = after("ultimate", "5-5");
    for text in ["5-3", "5–3", "53", "3", "board 5, square 3", "[25/12 14:03] Ben: 5 3", "5.3."] {
        assert_eq!(proposal(&ultimate, text).as_deref(), Ok("5-3"), "{text}");
    }
    let example = "5-1".to_owned();
    assert_eq!(
        proposal(&ultimate, "soon!"),
        Err(ActionError::NoMoveInReply { example: example.clone() })
    );
    assert_eq!(
        proposal(&ultimate, "5-3 or 5-4"),
        Err(ActionError::SeveralMovesInReply { example })
    );
    assert_eq!(
        proposal(&ultimate, "5-5"),
        Err(ActionError::Illegal { reason: IllegalMove::Taken })
    );

    let four = after("four-in-a-row", "4");
    for text in ["column 4", "Spalte 4!", "4️⃣", "9:41 PM Ben: 4"] {
        assert_eq!(proposal(&four, text).as_deref(), Ok("4"), "{text}");
    }
    assert!(proposal(&four, "44").is_err());
    let wild = after("3x3+wild", "a1=X");
    assert_eq!(proposal(&wild, "O on b2").as_deref(), Ok("b2=O"));
    assert!(proposal(&wild, "b2").is_err());
}
