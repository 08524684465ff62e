use serde::Deserialize;
use ts_rs::TS;

use crate::coaching::CoachAction;
use crate::friend::FriendAction;
use crate::front::Activity;
use crate::game::GameAction;
use crate::lessons::LessonAction;
use crate::library::LibraryAction;
use crate::players::PlayerAction;
use crate::preferences::Preferences;
use crate::puzzles::PuzzleAction;
use crate::study::StudyAction;
use crate::study::review::ReviewAction;

/// Everything that the interface can ask to change.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "area", content = "action", rename_all = "camelCase")]
pub enum Action {
    Game(GameAction),
    Friend(FriendAction),
    Players(PlayerAction),
    Coach(CoachAction),
    Review(ReviewAction),
    Study(StudyAction),
    Puzzles(PuzzleAction),
    Library(LibraryAction),
    Lessons(LessonAction),
    Preferences(Preferences),
    /// What the page has put in front of the player.
    Show(Activity),
    /// Whether the app can be seen. Nothing searches while it cannot.
    Visible(bool),
    /// Runs the search that failed again.
    RetrySearch(()),
    /// Takes the notice at this place in the view's list away.
    DismissNotice(usize),
}
