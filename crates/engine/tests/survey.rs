//! What the coach and the lessons rely on: mirror images, books and short forced wins.

mod common;

use common::{NEVER, after, random_game};
use ninefold_engine::survey::Effort;
use ninefold_engine::{Engine, Forced, Limits, forced_win};
use ninefold_rules::{Game, Outcome, Position, Symmetry, Variant};

#[test]
fn moves_that_mirror_each_other_have_one_value_and_mirrored_lines() {
    let symmetric = [("ultimate", ""), ("ultimate+open", "5-5"), ("5x5+misere+wild", "")];
    for (name, moves) in symmetric.into_iter().chain([("four-in-a-row", "4 4")]) {
        let position = after(name, moves);
        let analysis = Engine::new().analyse(&position, &Limits::nodes(3_000), 1, &NEVER);
        let effort = Effort { iterations: 3_000, solver_nodes: 10_000 };
        let survey = Engine::new().survey(&position, effort, &NEVER);
        assert_eq!(analysis.moves.len(), position.legal_moves().len());
        for (entry, symmetry) in analysis
            .moves
            .iter()
            .flat_map(|it| Symmetry::of(position.variant()).iter().map(move |s| (it, s)))
        {
            let mirrored = symmetry.map_move(position.variant(), entry.candidate);
            let image = analysis.of(mirrored).unwrap();
            assert_eq!((image.value, image.line.len()), (entry.value, entry.line.len()));
            let [one, other] = [entry.candidate, mirrored].map(|it| survey.of(it).unwrap());
            assert!(one.compare(other).is_eq(), "{name}: {one:?} {other:?}");
        }
    }
}

#[test]
fn mirror_images_share_one_search() {
    // Fifteen of the 81 first moves differ, and a quarter of the iterations go to neglected ones.
    let analysis = Engine::new().analyse(&after("ultimate", ""), &Limits::nodes(1_000), 1, &NEVER);
    assert!(analysis.moves.iter().all(|entry| entry.line.len() > 1));
    assert_eq!(analysis.moves.iter().map(|entry| entry.visits).sum::<u32>(), 1_000);
}

/// Whether the player who has just moved wins with `moves` more, by trying everything.
fn is_forced(after: &Position, moves: u8) -> bool {
    match after.outcome() {
        Some(outcome) => outcome == Outcome::Win(after.to_move().opponent()),
        None => after.legal_moves().all(|reply| wins(&after.after(reply), moves)),
    }
}

fn wins(position: &Position, moves: u8) -> bool {
    position.outcome() == Some(Outcome::Win(position.to_move()))
        || moves > 0 && position.legal_moves().any(|own| is_forced(&position.after(own), moves - 1))
}

#[test]
fn a_forced_win_is_played_out_and_otherwise_an_escape_is_named() {
    let mut kinds = [0; 2];
    for variant in Variant::all() {
        let game = random_game(variant, 5);
        let last = game.last().unwrap();
        let ends = last.legal_moves().map(|legal| last.after(legal)).take(3);
        for position in game.iter().copied().rev().take(4).chain(ends) {
            for moves in 0..2 {
                match forced_win(&position, moves) {
                    Forced::Win(line) => {
                        assert!(
                            is_forced(&position, moves) && line.len() <= usize::from(2 * moves + 1)
                        );
                        let end = line.iter().fold(position, |it, &played| it.after(played));
                        assert_eq!(
                            end.outcome(),
                            Some(Outcome::Win(position.to_move().opponent()))
                        );
                        kinds[0] += 1;
                    }
                    Forced::Escape(reply) => {
                        assert!(!is_forced(&position, moves), "{position:?}");
                        let first =
                            position.legal_moves().find(|&it| !wins(&position.after(it), moves));
                        assert_eq!(reply, first, "{position:?}");
                        kinds[1] += 1;
                    }
                }
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 30), "{kinds:?}");
}
