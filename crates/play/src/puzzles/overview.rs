use ninefold_puzzles::{DailyResult, Day, Puzzle, Selection, Theme, daily};
use serde::Serialize;
use ts_rs::TS;

use crate::board_view::BoardView;
use crate::device::Device;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleOverview {
    pub rating: u16,
    pub streak: u32,
    pub daily: BoardView,
    pub daily_win_in: u8,
    pub daily_is_done: bool,
    /// Its solution was asked for.
    pub daily_is_revealed: bool,
    pub best_run: u16,
    pub shelves: Vec<PuzzleShelf>,
    pub themes: Vec<ThemeShelf>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PuzzleShelf {
    pub selection: Selection,
    pub solved: usize,
    pub total: usize,
    pub picture: Option<BoardView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ThemeShelf {
    pub theme: Theme,
    pub solved: usize,
    pub total: usize,
    pub picture: Option<BoardView>,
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
    let theme_shelf = |theme| {
        let all = progress.puzzles(Selection::All);
        let themed: Vec<_> = all.filter(|puzzle| puzzle.has_theme(theme)).collect();
        ThemeShelf {
            theme,
            solved: themed.iter().filter(|puzzle| progress.is_solved(puzzle)).count(),
            total: themed.len(),
            picture: themed.get(themed.len() / 2).copied().map(picture),
        }
    };
    PuzzleOverview {
        rating: progress.rating(),
        streak: progress.streak_on(today),
        daily: picture(daily(today)),
        daily_win_in: daily(today).win_in(),
        daily_is_done: progress.daily_result(today) == Some(DailyResult::Won),
        daily_is_revealed: progress.daily_result(today) == Some(DailyResult::Revealed),
        best_run: progress.best_run(),
        shelves: Selection::EVERY.map(shelf).to_vec(),
        themes: Theme::EVERY.map(theme_shelf).to_vec(),
    }
}
