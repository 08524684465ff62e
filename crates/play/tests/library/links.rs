use ninefold_play::game::GameAction;
use ninefold_play::library::{Arrival, LibraryAction, LibraryError, Merged, Rival, Scope, Score};
use ninefold_play::saves::{FORMAT, Generation};
use ninefold_record::{Link, LinkError, Record};
use ninefold_rules::{Game, Player};
use proptest::prelude::*;
use serde_json::json;

use crate::device::{Device, X_WINS, against, put, saved};
use crate::statistics::statistics;

#[track_caller]
pub fn receive(device: &Device, text: impl Into<Vec<u8>>, merged: Merged) {
    assert_eq!(device.import(text), Arrival::Game { merged });
}

#[test]
fn two_people_play_a_whole_game_by_link() {
    let (ann, ben) = (Device::new(1), Device::new(2));
    let id = ann.start("3x3", "a1");
    ann.rename(id, ["Ann", "Ben"]);
    receive(&ben, format!("Your move! {}", ann.link()), Merged::Added);
    assert_eq!((ben.id(), ben.view().game.near), (id, Player::Second));
    for (mover, other, text) in
        [(&ben, &ann, "b1"), (&ann, &ben, "a2"), (&ben, &ann, "b2"), (&ann, &ben, "a3")]
    {
        assert!(!mover.view().library.has_move_to_send);
        mover.play(text);
        assert!(mover.view().library.has_move_to_send);
        other.start("ultimate", "");
        receive(other, mover.link(), Merged::Continued);
    }
    for (device, score) in [(&ann, Score::Win), (&ben, Score::Loss)] {
        let [entry] = device.entries().try_into().unwrap();
        assert_eq!((device.moves().as_str(), entry.score), (X_WINS, Some(score)));
        assert_eq!(statistics(device, Scope::default()).rivals[0].0, Rival::Friend);
    }
    assert_eq!(ann.view().game.seats[1].name.as_deref(), Some("Ben"));
}

#[test]
fn a_resignation_travels_by_link() {
    let (ann, ben) = (Device::new(1), Device::new(2));
    ann.start("3x3", "a1");
    ben.import(ann.link());
    ben.game(GameAction::Resign);
    receive(&ann, ben.link(), Merged::Continued);
    assert_eq!(ann.entries()[0].score, Some(Score::Win));
}

#[test]
fn an_old_link_or_ones_own_changes_nothing() {
    let ann = Device::new(1);
    ann.start("3x3", "a1");
    let old = ann.link();
    ann.attempt("friend", json!({ "type": "reply", "text": "b2" })).unwrap();
    ann.attempt("friend", json!({ "type": "confirm", "revision": ann.view().game.revision }))
        .unwrap();
    let before = ann.storage.disk().files.clone();
    receive(&ann, old, Merged::Outdated);
    receive(&ann, ann.link(), Merged::Known);
    assert_eq!(ann.storage.disk().files, before);
}

#[test]
fn a_game_that_went_another_way_is_kept_beside_it_and_can_go_on() {
    let (ann, ben) = (Device::new(1), Device::new(2));
    let id = ann.start("3x3", "a1");
    ben.import(ann.link());
    ann.attempt("friend", json!({ "type": "reply", "text": "c3" })).unwrap();
    ann.attempt("friend", json!({ "type": "confirm", "revision": ann.view().game.revision }))
        .unwrap();
    ben.play("b2");
    receive(&ann, ben.link(), Merged::Branched);
    receive(&ann, ben.link(), Merged::Known);
    ann.play("a2");
    receive(&ben, ann.link(), Merged::Continued);
    ben.play("a3");
    receive(&ann, ben.link(), Merged::Continued);
    assert_eq!((ann.entries().len(), ben.entries().len()), (2, 1));
    ann.library(LibraryAction::Resume { id });
    assert_eq!(ann.moves(), "a1 c3");
    ann.library(LibraryAction::Delete { id });
    receive(&ann, ben.link(), Merged::Known);
}

#[test]
fn an_invitation_without_moves_is_kept() {
    let (ann, ben) = (Device::new(1), Device::new(2));
    ann.start("4x4", "");
    receive(&ben, ann.link(), Merged::Added);
    assert_eq!(ben.view().game.near, Player::First);
    ben.start("3x3", "");
    assert_eq!(ben.restart().entries().len(), 1);
}

#[test]
fn a_game_finished_elsewhere_is_not_ones_own_unaided_result() {
    let (ann, ben) = (Device::with_games([saved(1, against(100), "a1 b1")]), Device::new(2));
    ann.library(LibraryAction::Resume { id: 1.into() });
    ben.import(ann.link());
    let mut finished = Link::find(&ben.link()).unwrap();
    for text in ["a2", "b2", "a3"] {
        finished.record.play_text(text).unwrap();
    }
    receive(&ann, finished.to_string(), Merged::Continued);
    assert!(ann.entries()[0].is_assisted);

    let onlooker = Device::new(3);
    onlooker.import(ann.link());
    assert_eq!(onlooker.entries()[0].score, None);
}

#[test]
fn a_link_leaves_a_newer_versions_save_alone() {
    let (ann, mut ben) = (Device::new(1), Device::new(2));
    let name = ann.start("3x3", "a1").document();
    put(&mut ben.storage, &name, json!({ "format": FORMAT + 1 }));
    receive(&ben, ann.link(), Merged::Added);
    assert_eq!(ben.storage.disk().files[&(name, Generation::Current)]["format"], FORMAT + 1);
    assert_eq!(ben.restart().moves(), "a1");
}

#[test]
fn a_cut_link_is_refused_as_one() {
    let ann = Device::new(1);
    ann.start("ultimate", "5-5 5-1");
    let reason = LibraryError::Link { reason: LinkError::Damaged };
    assert_eq!(ann.import(&ann.link()[..30]), Arrival::Refused { reason });
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: prop::test_runner::RngSeed::Fixed(3), ..ProptestConfig::default() })]

    #[test]
    fn no_run_of_links_loses_a_move(lines in prop::collection::vec(prop::collection::vec(0..2usize, 0..5), 1..8)) {
        let device = Device::new(1);
        let mut sent = Vec::new();
        for line in lines {
            let mut record = Record::new("3x3".parse().unwrap());
            for choice in line {
                record.play(record.position().legal_moves().nth(choice).unwrap()).unwrap();
            }
            sent.push(record.move_texts().join(" "));
            device.import(Link { id: 7, sender: Player::First, record }.to_string());
        }
        let moves_of = |id| {
            device.library(LibraryAction::Resume { id });
            device.moves()
        };
        let kept: Vec<_> = device.entries().iter().map(|entry| moves_of(entry.id)).collect();
        prop_assert!(sent.iter().all(|line| kept.iter().any(|game| game.starts_with(line))));
        for game in &kept {
            prop_assert_eq!(kept.iter().filter(|other| other.starts_with(game)).count(), 1);
        }
    }
}
