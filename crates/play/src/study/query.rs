use ninefold_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::editor::{self, EditorView};
use super::example::Example;
use crate::saves::Saves;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum StudyQuery {
    Editor,
    Example { variant: Variant },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum StudyReply {
    Editor(Box<EditorView>),
    Example(Box<Example>),
}

pub(crate) fn query(query: StudyQuery, saves: &mut Saves) -> StudyReply {
    match query {
        StudyQuery::Editor => StudyReply::Editor(editor::view(saves).into()),
        StudyQuery::Example { variant } => StudyReply::Example(Example::of(variant).into()),
    }
}
