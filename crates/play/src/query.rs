use ninefold_puzzles::Day;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::catalogue::Catalogue;
use crate::lessons::{LessonQuery, LessonReply};
use crate::library::{LibraryQuery, LibraryReply};
use crate::puzzles::PuzzleOverview;
use crate::{ActionError, App};

/// A request for something too large or too seldom needed to be part of every view.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "area", content = "query", rename_all = "camelCase")]
pub enum Query {
    Catalogue,
    Puzzles { today: u16 },
    Library(LibraryQuery),
    Lessons(LessonQuery),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "area", content = "reply", rename_all = "camelCase")]
pub enum Reply {
    Catalogue(Catalogue),
    Puzzles(Box<PuzzleOverview>),
    Library(LibraryReply),
    Lessons(LessonReply),
}

impl App {
    pub fn query(&mut self, query: Query) -> Result<Reply, ActionError> {
        Ok(match query {
            Query::Catalogue => Reply::Catalogue(Catalogue::new(&self.profile)),
            Query::Puzzles { today } => {
                Reply::Puzzles(self.puzzles.overview(Day(today.into())).into())
            }
            Query::Library(query) => Reply::Library(self.query_library(query)?),
            Query::Lessons(query) => Reply::Lessons(self.query_lessons(query)?),
        })
    }
}
