//! Replay, analysis and review of one game.

mod tree;
mod view;

use ninefold_coach::{Evaluation, Progress, Review};
use ninefold_rules::{Game, Player, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::tree::Tree;
pub use self::view::StudyView;
use crate::game::{GameId, SavedGame, Seat, Session};
use crate::{ActionError, App, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum StudyMode {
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
    Close,
    SetMode {
        mode: StudyMode,
    },
    GoTo {
        node: usize,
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
    /// Starts a new game from `node`.
    PlayOn {
        node: usize,
    },
}

pub(crate) struct Study {
    session: Session,
    /// False for pasted text.
    is_saved: bool,
    tree: Tree,
    cursor: usize,
    /// The end of the line on show, which stepping back does not leave.
    line_end: usize,
    mode: StudyMode,
    /// Of the cursor's position, and whether its search has ended.
    evaluation: Option<(Evaluation, bool)>,
    review: Option<Review>,
    progress: Option<Progress>,
}

impl Study {
    fn new(session: Session, is_saved: bool) -> Self {
        let tree = tree_of(&session, &session.saved.variations);
        let fits = |review: &Review| {
            review.verdicts.len() == tree.game_length
                && review.chances.len() == tree.game_length + 1
        };
        let review = session.saved.review.as_ref().and_then(|kept| Review::deserialize(kept).ok());
        Self {
            review: review.filter(fits),
            cursor: tree.game_length,
            line_end: tree.game_length,
            mode: StudyMode::Replay,
            evaluation: None,
            progress: None,
            session,
            is_saved,
            tree,
        }
    }

    fn position(&self) -> &Position {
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

    fn go_to_turning_point(&mut self) {
        let turning_point = self.review.as_ref().and_then(|review| review.turning_point);
        self.go_to_ply(turning_point.map_or(usize::MAX, |ply| usize::from(ply) + 1));
    }

    fn drop_variation(&mut self) {
        let kept = self.tree.leaves().filter(|&leaf| leaf != self.line_end);
        let kept: Vec<String> = kept.map(|leaf| self.tree.move_texts(leaf).join(" ")).collect();
        let path = self.tree.path(self.line_end);
        let branching = path.into_iter().take_while(|&node| self.tree.is_in_game(node)).count();
        self.tree = tree_of(&self.session, &kept);
        self.go_to_ply(branching);
    }

    fn has_node(&self, node: usize) -> Result<(), ActionError> {
        ActionError::unless(node < self.tree.nodes.len())
    }

    pub fn task(&self) -> Option<Task> {
        match self.mode {
            StudyMode::Analysis if self.is_evaluating() => {
                Some(Task::Evaluate { node: self.cursor, position: *self.position() })
            }
            StudyMode::Review if self.review.is_none() => {
                let session = &self.session;
                let is_person = |&player: &Player| session.seat(player).is_person();
                Some(Task::Review {
                    game: session.saved.id,
                    start: *session.position_after(0),
                    moves: session.moves().collect(),
                    people: Player::BOTH.into_iter().filter(is_person).collect(),
                })
            }
            _ => None,
        }
    }

    fn is_evaluating(&self) -> bool {
        self.position().outcome().is_none() && !matches!(self.evaluation, Some((_, true)))
    }

    pub fn take_evaluation(&mut self, evaluation: Evaluation, is_last: bool) {
        self.evaluation = Some((evaluation, is_last));
    }

    pub fn take_progress(&mut self, progress: Progress) {
        self.progress = Some(progress);
    }
}

fn tree_of(session: &Session, variations: &[String]) -> Tree {
    let mut tree = Tree::new(*session.position_after(0), session.moves());
    for line in variations {
        tree.add_line(line);
    }
    tree
}

impl App {
    pub(crate) fn act_on_study(&mut self, action: StudyAction) -> Result<(), ActionError> {
        match action {
            StudyAction::Open { game, mode } => {
                self.study = Some(Study::new(self.saved_game(game)?, true));
                self.set_study_mode(mode)?;
            }
            StudyAction::OpenText { text } => {
                self.study = Some(Study::new(self.session_of_text(&text)?, false));
                self.set_study_mode(StudyMode::Analysis)?;
            }
            StudyAction::Close => self.study = None,
            StudyAction::SetMode { mode } => self.set_study_mode(mode)?,
            StudyAction::GoTo { node } => {
                let study = self.open_study()?;
                study.has_node(node)?;
                if study.tree.is_in_game(node) { study.go_to_ply(node) } else { study.go_to(node) }
            }
            StudyAction::Step { plies } => self.open_study()?.step(plies),
            StudyAction::Play { node, text } => {
                let study = self.open_study()?;
                if node != study.cursor {
                    return Err(ActionError::Stale);
                }
                let child = study.tree.child(node, study.position().parse_move(&text)?);
                study.go_to(child);
                if study.mode == StudyMode::Review && !study.tree.is_in_game(child) {
                    self.set_study_mode(StudyMode::Analysis)?;
                }
                self.keep_study();
            }
            StudyAction::DropVariation => {
                self.open_study()?.drop_variation();
                self.keep_study();
            }
            StudyAction::PlayOn { node } => self.play_on(node)?,
        }
        Ok(())
    }

    pub(crate) fn take_review(&mut self, review: Review) {
        if let Some(study) = &mut self.study {
            study.review = Some(review);
            study.go_to_turning_point();
            self.keep_study();
        }
    }

    fn open_study(&mut self) -> Result<&mut Study, ActionError> {
        self.study.as_mut().ok_or(ActionError::Unavailable)
    }

    fn set_study_mode(&mut self, mode: StudyMode) -> Result<(), ActionError> {
        let study = self.open_study()?;
        (study.mode, study.progress) = (mode, None);
        if mode == StudyMode::Review {
            study.go_to_turning_point();
        }
        // The engine's opinion of a game that is still going is help.
        if mode != StudyMode::Replay && study.session.result().is_none() {
            study.session.saved.assisted = true;
            self.keep_study();
        }
        Ok(())
    }

    /// Saves what the study has added to its game.
    fn keep_study(&mut self) {
        let Some(study) = self.study.as_ref().filter(|study| study.is_saved) else { return };
        let (studied, variations) = (study.session.saved.clone(), study.tree.variations());
        let review = study.review.as_ref().and_then(|review| serde_json::to_value(review).ok());
        self.amend_game(studied.id, |Session { saved, .. }| {
            saved.assisted |= studied.assisted;
            saved.variations = variations;
            // A link can have extended the game since the study was opened.
            if saved.moves == studied.moves {
                saved.review = review;
            }
        });
    }

    fn session_of_text(&mut self, text: &str) -> Result<Session, ActionError> {
        let shown = self.study.as_ref().map_or(&self.session, |study| &study.session).saved.variant;
        let records = ninefold_record::read_text(text, None).or_else(|reason| {
            ninefold_record::read_text(text, Some(shown))
                .or(Err(ActionError::Unreadable { reason }))
        })?;
        let record = records.first().ok_or(ActionError::Unavailable)?;
        let seats = [Seat::PERSON, Seat::PERSON];
        let blank = SavedGame::new(self.new_game_id(), record.variant(), seats, self.now());
        let saved = SavedGame { start: record.start_text(), moves: record.move_texts(), ..blank };
        saved.try_into().map_err(ActionError::bad_request)
    }

    fn play_on(&mut self, node: usize) -> Result<(), ActionError> {
        let (id, now, opponent) =
            (self.new_game_id(), self.now(), self.profile.setup.opponent.clone());
        let study = self.open_study()?;
        study.has_node(node)?;
        let position = study.tree.nodes[node].position;
        ActionError::unless(position.outcome().is_none())?;
        let mut seats = study.session.saved.seats.clone();
        if !study.is_saved || !study.session.has_person() {
            seats[position.to_move().index()] = Seat::PERSON;
            seats[position.to_move().opponent().index()] = opponent;
        }
        let saved = SavedGame {
            start: study.session.saved.start.clone(),
            moves: study.tree.move_texts(node),
            // A second try at a known position says little about the player's strength.
            assisted: true,
            rated: true,
            ..SavedGame::new(id, position.variant(), seats, now)
        };
        self.switch_to(saved.try_into().map_err(ActionError::bad_request)?);
        Ok(())
    }
}
