use ninefold_puzzles::{Consequence, Day, Grade, Progress, Puzzle, PuzzleId, Selection, daily};
use ninefold_rules::{Game, Move, Player};
use serde::Serialize;
use ts_rs::TS;

use super::{OpenPuzzle, Phase, Playback};
use crate::board_view::BoardView;
use crate::device::Device;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    pub id: PuzzleId,
    /// `None` for the daily puzzle.
    pub selection: Option<Selection>,
    pub board: BoardView,
    pub player: Player,
    pub win_in: u8,
    pub moves_left: u8,
    pub grade: Grade,
    pub phase: PuzzlePhase,
    /// A refutation or the solution has more moves to show.
    pub can_advance: bool,
    pub rating: u16,
    pub rating_change: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PuzzlePhase {
    Choosing { hint: Option<String>, has_started: bool },
    Checking,
    Refuting { consequence: Consequence, line: Vec<String> },
    Revealing { line: Vec<String> },
    Solved,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleOverview {
    pub rating: u16,
    pub streak: u32,
    pub daily: BoardView,
    pub daily_win_in: u8,
    pub daily_is_done: bool,
    pub shelves: Vec<PuzzleShelf>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PuzzleShelf {
    pub selection: Selection,
    pub solved: usize,
    pub total: usize,
    pub picture: Option<BoardView>,
}

impl OpenPuzzle {
    pub fn view(&self, progress: &Progress) -> PuzzleView {
        let (attempt, puzzle) = (&self.attempt, self.attempt.puzzle());
        let text = |&played: &Move| puzzle.variant().move_text(played);
        let texts = |playback: &Playback| playback.line.iter().map(text).collect();
        let last = attempt.played().last().or(puzzle.moves().last()).copied();
        let (board, can_advance) = match &self.phase {
            Phase::Checking(tried) => {
                (BoardView::new(&attempt.position().after(*tried), Some(*tried)), false)
            }
            Phase::Refuting(playback, _) | Phase::Revealing(playback) => {
                let last = playback.line[..playback.shown].last().copied();
                (BoardView::new(&playback.position(), last), playback.shown < playback.line.len())
            }
            _ => (BoardView::new(&attempt.position(), last), false),
        };
        PuzzleView {
            id: puzzle.id(),
            selection: self.selection,
            board,
            player: puzzle.player(),
            win_in: puzzle.win_in(),
            moves_left: attempt.moves_left(),
            grade: puzzle.grade(),
            phase: match &self.phase {
                Phase::Choosing { hint } => PuzzlePhase::Choosing {
                    hint: hint.as_ref().map(text),
                    has_started: !attempt.played().is_empty(),
                },
                Phase::Checking(_) => PuzzlePhase::Checking,
                Phase::Refuting(playback, consequence) => {
                    PuzzlePhase::Refuting { consequence: *consequence, line: texts(playback) }
                }
                Phase::Revealing(playback) => PuzzlePhase::Revealing { line: texts(playback) },
                Phase::Solved => PuzzlePhase::Solved,
            },
            can_advance,
            rating: progress.rating(),
            rating_change: self.rating_change,
        }
    }
}

pub(crate) fn overview(device: &Device, today: u16) -> PuzzleOverview {
    let (progress, today) = (&device.players.data().puzzles, Day(today.into()));
    let picture = |puzzle: &Puzzle| BoardView::new(&puzzle.position(), None);
    let shelf = |selection| PuzzleShelf {
        selection,
        solved: progress.solved(selection),
        total: progress.puzzles(selection).count(),
        picture: progress.next(selection, 0).map(picture),
    };
    PuzzleOverview {
        rating: progress.rating(),
        streak: progress.streak_on(today),
        daily: picture(daily(today)),
        daily_win_in: daily(today).win_in(),
        daily_is_done: progress.streak().is_done(today),
        shelves: Selection::EVERY.map(shelf).to_vec(),
    }
}
