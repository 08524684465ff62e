use serde::Deserialize;
use ts_rs::TS;

use super::Filter;
use crate::game::GameId;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TextExport {
    Link,
    Record,
    Position,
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
