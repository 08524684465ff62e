mod support;

use ninefold_play::puzzles::{PuzzlePhase, PuzzleView};
use ninefold_play::{Query, Reply};
use ninefold_puzzles::by_id;
use ninefold_rules::Game;
use serde_json::json;
use support::Table;

const TODAY: u16 = 20_800;

fn puzzle(table: &mut Table) -> PuzzleView {
    table.view().puzzle.unwrap()
}

fn try_move(table: &mut Table, text: &str) {
    table.act("puzzles", json!({ "type": "try", "move": text }));
    assert_eq!(puzzle(table).phase, PuzzlePhase::Checking);
    table.finish_job();
}

#[test]
fn solving_the_daily_puzzle_is_saved() {
    let mut table = Table::new();
    table.act("puzzles", json!({ "type": "open", "selection": null, "today": TODAY }));
    let daily = by_id(puzzle(&mut table).id).unwrap();
    for &winning in daily.solution().iter().step_by(2) {
        try_move(&mut table, &daily.variant().move_text(winning));
    }
    let solved = puzzle(&mut table);
    assert!(solved.phase == PuzzlePhase::Solved && solved.rating_change > 0);

    let Ok(Reply::Puzzles(overview)) = table.reopened().app.query(Query::Puzzles { today: TODAY })
    else {
        panic!()
    };
    assert_eq!(
        (overview.daily_is_done, overview.streak, overview.rating),
        (true, 1, solved.rating)
    );
    assert_eq!(overview.shelves[0].solved, 1);
}

#[test]
fn a_wrong_try_is_refuted_and_can_be_tried_again() {
    let mut table = Table::new();
    table.act("puzzles", json!({ "type": "open", "selection": "ultimate", "today": TODAY }));
    let start = puzzle(&mut table);
    let given = by_id(start.id).unwrap();
    let wrong = given.position().legal_moves().find(|&other| other != given.solution()[0]).unwrap();
    try_move(&mut table, &given.variant().move_text(wrong));
    assert!(matches!(puzzle(&mut table).phase, PuzzlePhase::Refuting { .. }));

    table.act("puzzles", json!({ "type": "retry" }));
    assert_eq!(puzzle(&mut table).board, start.board);
    table.act("puzzles", json!({ "type": "giveUp" }));
    while puzzle(&mut table).can_advance {
        table.act("puzzles", json!({ "type": "advance" }));
    }
    assert_eq!(puzzle(&mut table).board.to_move, None);
}
