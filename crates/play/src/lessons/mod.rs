//! The tutorial, the lessons, the strategy tips, the illustrated rules and the printable sheet.
//!
//! Judging a move is a query, so only the set of solved steps is state.

mod course;
mod goal;
mod helvetica;
mod rulebook;
mod scene;
mod sheet;
mod steps;
mod views;

use std::collections::BTreeSet;

use ninefold_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use course::{LessonId, Step, StepId};
pub use goal::{Goal, Judgement, Miss};
pub use rulebook::{Illustration, RuleTopic, illustrations};
pub use scene::{Moment, Scene};
pub use sheet::{Paper, Sheet, SheetError};
pub use views::{LessonView, StepView, TryView};

use crate::game::{GameAction, Setup};
use crate::saves::Saves;
use crate::{ActionError, App};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Lessons {
    solved: BTreeSet<SavedStep>,
}

/// A step that another version of the app knows is kept as it was written.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
enum SavedStep {
    Known(StepId),
    Unknown(String),
}

impl Lessons {
    const DOCUMENT: &str = "lessons";

    pub fn load(saves: &mut Saves) -> Self {
        saves.load(Self::DOCUMENT).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LessonAction {
    /// Records a step as solved. It is refused unless the move meets the step's goal.
    Solve {
        step: StepId,
        #[serde(rename = "move")]
        text: String,
    },
    /// Starts the lesson's game against Easy.
    Practise { lesson: LessonId },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LessonQuery {
    Course,
    /// What comes of a move in a step. An illegal one is refused with its reason.
    Try {
        step: StepId,
        #[serde(rename = "move")]
        text: String,
    },
    Rules {
        variant: Variant,
    },
    Sheet {
        sheet: Sheet,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum LessonReply {
    Course(Vec<LessonView>),
    Try(TryView),
    Rules(Vec<Illustration>),
    /// A PDF file.
    Sheet(Vec<u8>),
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonsView {
    pub solved: Vec<StepId>,
}

impl App {
    pub(crate) fn act_on_lessons(&mut self, action: LessonAction) -> Result<(), ActionError> {
        match action {
            LessonAction::Solve { step, text } => {
                ActionError::unless(TryView::new(step, &text)?.miss.is_none())?;
                if self.lessons.solved.insert(SavedStep::Known(step)) {
                    self.saves.store(Lessons::DOCUMENT, &self.lessons);
                }
                Ok(())
            }
            LessonAction::Practise { lesson } => {
                let setup = Setup { variant: lesson.variant(), ..Setup::default() };
                self.act_on_game(GameAction::New { setup })
            }
        }
    }

    pub(crate) fn query_lessons(&self, query: LessonQuery) -> Result<LessonReply, ActionError> {
        Ok(match query {
            LessonQuery::Course => LessonReply::Course(LessonId::ALL.map(LessonView::new).into()),
            LessonQuery::Try { step, text } => LessonReply::Try(TryView::new(step, &text)?),
            LessonQuery::Rules { variant } => LessonReply::Rules(illustrations(variant)),
            LessonQuery::Sheet { sheet } => {
                LessonReply::Sheet(sheet.to_pdf().map_err(ActionError::bad_request)?)
            }
        })
    }

    pub(crate) fn lessons_view(&self) -> LessonsView {
        let known = |saved: &SavedStep| match saved {
            SavedStep::Known(step) => Some(*step),
            SavedStep::Unknown(_) => None,
        };
        LessonsView { solved: self.lessons.solved.iter().filter_map(known).collect() }
    }
}
