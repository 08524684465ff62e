//! The tutorial, the lessons and the strategy tips.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::saves::Saves;
use crate::{ActionError, App};

pub(crate) struct Lessons {}

impl Lessons {
    pub fn load(_: &mut Saves) -> Self {
        Self {}
    }
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LessonAction {
    Close,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LessonQuery {
    Illustrations,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum LessonReply {
    Illustrations(Vec<crate::board_view::BoardView>),
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonsView {}

impl App {
    pub(crate) fn act_on_lessons(&mut self, _: LessonAction) -> Result<(), ActionError> {
        Err(ActionError::Unavailable)
    }

    pub(crate) fn query_lessons(&mut self, _: LessonQuery) -> Result<LessonReply, ActionError> {
        Err(ActionError::Unavailable)
    }

    pub(crate) fn lessons_view(&self) -> LessonsView {
        let Lessons {} = self.lessons;
        LessonsView {}
    }
}
