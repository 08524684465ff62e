use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Filter;
use crate::game::{GameId, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TextExport {
    Link,
    Record,
    Position,
    /// A link to uttt.org's analysis board.
    UtttOrg,
    /// Four in a Row as a run of digits.
    Columns,
}

impl TextExport {
    /// The forms that a game can be written in.
    pub(super) fn allowed_by(game: &Session) -> Vec<Self> {
        let record = game.bare_record();
        let uttt_org = record.to_uttt_org_link().map(|_| Self::UtttOrg);
        let columns = record.to_columns().map(|_| Self::Columns);
        [Self::Link, Self::Record, Self::Position]
            .into_iter()
            .chain(uttt_org)
            .chain(columns)
            .collect()
    }
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FileExport {
    Game {
        id: GameId,
    },
    /// The games that pass a filter, as records.
    Records {
        filter: Filter,
    },
    /// Every game, with the preferences, ratings and progress.
    Library,
}

#[derive(Clone, Debug)]
pub struct ExportedFile {
    /// To be suggested.
    pub name: String,
    pub bytes: Vec<u8>,
}
