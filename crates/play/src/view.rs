use serde::Serialize;
use ts_rs::TS;

use crate::App;
use crate::game::GameView;
use crate::lessons::LessonsView;
use crate::library::LibraryView;
use crate::preferences::Preferences;
use crate::puzzles::PuzzleView;
use crate::saves::Notice;
use crate::study::{Study, StudyView};

/// All that the screens need.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Grows with every view, since views can overtake each other on their way to the screen.
    pub sequence: u64,
    pub game: GameView,
    pub study: Option<StudyView>,
    pub puzzle: Option<PuzzleView>,
    pub library: LibraryView,
    pub lessons: LessonsView,
    pub preferences: Preferences,
    pub notices: Vec<Notice>,
    /// Some change could not be written yet.
    pub unsaved: bool,
}

impl App {
    pub fn view(&mut self) -> View {
        self.sequence += 1;
        View {
            sequence: self.sequence,
            game: self.game_view(),
            study: self.study.as_ref().map(Study::view),
            puzzle: self.puzzles.view(),
            library: self.library_view(),
            lessons: self.lessons_view(),
            preferences: self.preferences.clone(),
            notices: self.saves.notices().to_vec(),
            unsaved: self.saves.has_unsaved(),
        }
    }
}
