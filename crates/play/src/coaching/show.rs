//! "Show me": a line as the boards that it passes through, each with its caption.

use ninefold_coach::{Caption, Fault, Hint, Lesson, Worth};
use ninefold_rules::{Game, Move, Player, Position};
use serde::Serialize;
use ts_rs::TS;

use crate::board_view::BoardView;

/// Of a hint that proves no win, this many moves show the idea.
const PLIES_OF_AN_IDEA: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LinePart {
    /// What follows a poor move.
    Played,
    /// What follows the better move, from the same position.
    Better,
    /// What follows a hinted move.
    Best,
    Solution,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LineStep {
    pub part: LinePart,
    pub player: Player,
    pub caption: Caption,
    /// After the move.
    pub board: BoardView,
}

pub(crate) fn steps(from: &Position, line: &[Move], part: LinePart) -> Vec<LineStep> {
    let step = |position: &mut Position, &played: &Move| {
        let (player, caption) = (position.to_move(), Caption::of(position, played));
        position.play_unchecked(played);
        Some(LineStep { part, player, caption, board: BoardView::new(position, Some(played)) })
    };
    line.iter().scan(*from, step).collect()
}

pub(super) fn steps_of_hint(from: &Position, hint: &Hint) -> Vec<LineStep> {
    steps(from, &line_of(from, hint, PLIES_OF_AN_IDEA), LinePart::Best)
}

/// The move and what comes of it, and then the better move for as long.
pub(crate) fn steps_of_lesson(from: &Position, played: Move, lesson: &Lesson) -> Vec<LineStep> {
    let mut line = parse(from, &lesson.line);
    if line.first() != Some(&played) {
        line = vec![played];
    }
    // Against a forced win, it is enough to see the move that avoids it.
    let is_decisive = line.iter().fold(*from, |it, &next| it.after(next)).outcome().is_some()
        || matches!(lesson.fault, Fault::AllowsForcedWin { .. });
    let better = line_of(from, &lesson.better, if is_decisive { 1 } else { line.len() });
    [steps(from, &line, LinePart::Played), steps(from, &better, LinePart::Better)].concat()
}

/// A proven win is shown to its end, and any other line for at most `plies`.
fn line_of(from: &Position, hint: &Hint, plies: usize) -> Vec<Move> {
    let texts =
        if hint.line.is_empty() { std::slice::from_ref(&hint.notation) } else { &hint.line };
    let plies = if matches!(hint.worth, Worth::Win { .. }) { texts.len() } else { plies };
    parse(from, &texts[..plies.min(texts.len())])
}

/// As far as it is legal: lines are read back from saves.
fn parse(from: &Position, line: &[String]) -> Vec<Move> {
    let mut position = *from;
    line.iter().map_while(|text| position.play_text(text).ok()).collect()
}
