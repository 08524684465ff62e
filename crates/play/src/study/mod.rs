//! Analysis and review of one game or study.

mod actions;
mod begin;
mod editor;
mod example;
mod lines;
mod query;
pub mod review;
mod tree;
mod view;

use ninefold_coach::Evaluation;
use ninefold_rules::{Game, Position, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::actions::{act, take};
pub use self::editor::{Change, Draft, EditorView};
pub use self::example::Example;
pub(crate) use self::query::query;
pub use self::query::{StudyQuery, StudyReply};
use self::review::Reviewing;
use self::tree::Tree;
pub use self::view::{StudyMove, StudyView};
use crate::error::ActionError;
use crate::game::{Arrangement, GameId, Session, Setup};
use crate::job::Task;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum StudyMode {
    /// The analysis board without the engine's values.
    Replay,
    Analysis,
    Review,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum StudyAction {
    Open {
        game: GameId,
        mode: StudyMode,
    },
    /// Analyses a written position or record without saving it.
    OpenText {
        text: String,
    },
    /// Opens a study of written moves or a written position; of a blank text, the empty board.
    Begin {
        variant: Variant,
        text: String,
        /// Saves it at once, rather than with its first change.
        keep: bool,
    },
    Close,
    SetMode {
        mode: StudyMode,
    },
    GoTo {
        node: usize,
    },
    /// Goes to the end of a line, given as its moves from the start.
    Seek {
        line: String,
    },
    /// Moves along the line on show, as far as it goes.
    Step {
        plies: i16,
    },
    /// Follows or starts a variation from `node`.
    Play {
        node: usize,
        #[serde(rename = "move")]
        text: String,
    },
    /// Removes the variation on show.
    DropVariation,
    /// Removes the move to `node`, and all that follow it.
    Cut {
        node: usize,
    },
    /// Makes the variation on show a study's main line.
    Promote,
    /// A blank text removes the note.
    Note {
        node: usize,
        text: String,
    },
    /// Names a study.
    Name {
        title: String,
    },
    /// Changes the position editor's board. No study need be open.
    Edit {
        change: Change,
    },
    /// Starts a game from a written position. The setup's starter makes the next move.
    PlayAgainst {
        position: String,
        setup: Setup,
        arrangement: Arrangement,
    },
    /// Starts a new game from `node`.
    PlayOn {
        node: usize,
    },
}

pub(crate) struct Study {
    session: Session,
    /// False for a study until its first change, and for good after `OpenText`.
    is_saved: bool,
    tree: Tree,
    cursor: usize,
    /// The end of the line on show, which stepping back does not leave.
    line_end: usize,
    mode: StudyMode,
    /// Of the cursor's position, and whether its search has ended.
    evaluation: Option<(Evaluation, bool)>,
    reviewing: Reviewing,
}

impl Study {
    fn new(session: Session, is_saved: bool) -> Self {
        let tree = tree_of(&session);
        Self {
            reviewing: Reviewing::new(&session),
            cursor: tree.game_length,
            line_end: tree.game_length,
            mode: StudyMode::Replay,
            evaluation: None,
            session,
            is_saved,
            tree,
        }
    }

    pub fn position(&self) -> &Position {
        &self.tree.nodes[self.cursor].position
    }

    fn go_to(&mut self, node: usize) {
        if node != self.cursor {
            self.evaluation = None;
        }
        self.cursor = node;
        if node != 0 && !self.tree.path(self.line_end).contains(&node) {
            self.line_end = self.tree.line_end(node);
        }
    }

    /// Goes to a position of the game, and leaves any variation.
    fn go_to_ply(&mut self, ply: usize) {
        self.line_end = self.tree.game_length;
        self.go_to(ply.min(self.line_end));
    }

    fn step(&mut self, plies: i16) {
        let line = self.tree.path(self.line_end);
        let depth = self.tree.path(self.cursor).len().saturating_add_signed(plies.into());
        self.go_to(depth.min(line.len()).checked_sub(1).map_or(0, |index| line[index]));
    }

    fn seek(&mut self, line: &str) -> Option<()> {
        let node = self.tree.find(line)?;
        if self.tree.is_in_game(node) {
            self.go_to_ply(node)
        } else {
            self.go_to(node)
        }
        Some(())
    }

    fn is_study(&self) -> bool {
        self.session.saved.study_title().is_some()
    }

    /// The engine's opinion of a game that is still going is help.
    fn are_values_help(&self) -> bool {
        self.is_saved && !self.is_study() && self.session.result().is_none()
    }

    fn has_node(&self, node: usize) -> Result<(), ActionError> {
        ActionError::unless(node < self.tree.nodes.len())
    }

    pub fn task(&self) -> Option<Task> {
        match self.mode {
            StudyMode::Analysis if self.is_evaluating() => {
                Some(Task::Evaluate { node: self.cursor, position: *self.position() })
            }
            StudyMode::Review => self.review_task(),
            _ => None,
        }
    }

    fn is_evaluating(&self) -> bool {
        self.position().outcome().is_none() && !matches!(self.evaluation, Some((_, true)))
    }

    pub fn game_id(&self) -> GameId {
        self.session.id()
    }

    pub fn unsaved_game(&self) -> Option<&Session> {
        Some(&self.session).filter(|_| !self.is_saved)
    }
}

fn tree_of(session: &Session) -> Tree {
    let mut tree = Tree::new(*session.position_after(0), session.moves());
    // A note outlasts the undoing of its move.
    for line in session.saved.variations.iter().chain(session.saved.notes.keys()) {
        tree.add_line(line);
    }
    tree
}
