use ninefold_coach::{Hint, Lesson};
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

/// What the coach is doing about the position on the board. Any change of the game ends it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Advice {
    FindingHint,
    Hint {
        hint: Hint,
    },
    /// The computer waits while the last move is judged, and while a warning stands.
    Judging,
    Warning {
        lesson: Lesson,
    },
}

impl Advice {
    /// The last move may yet be taken back, so the game, its clock and its rating wait.
    pub(crate) fn holds_game(&self) -> bool {
        matches!(self, Self::Judging | Self::Warning { .. })
    }

    /// Advice in a form that this version does not know is not worth losing a game over.
    pub(super) fn if_known<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Self>, D::Error> {
        Ok(Self::deserialize(serde_json::Value::deserialize(from)?).ok())
    }
}
