//! Format 1 knew one player, whose data lay in three documents. Those are left as they are and
//! merged in whenever the first player is read, so one that cannot be opened today is not lost.

use std::collections::BTreeSet;

use ninefold_puzzles::Progress;
use serde::{Deserialize, Serialize};

use super::{Choices, PlayerData, Ratings};
use crate::game::Setup;
use crate::saves::Saves;

/// The player's part of the `profile` document.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Format1Profile {
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<Setup>,
    #[serde(skip_serializing_if = "Option::is_none")]
    you_started_last: Option<bool>,
    #[serde(skip_serializing_if = "Ratings::is_empty")]
    ratings: Ratings,
}

/// The other two documents, which an exported library holds under the same names.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Format1Progress {
    lessons: Lessons,
    puzzles: Progress,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Lessons {
    solved: BTreeSet<String>,
}

impl Format1Progress {
    pub fn with_ratings(self, ratings: Ratings) -> PlayerData {
        let (lessons, puzzles) = (self.lessons.solved, self.puzzles);
        PlayerData { ratings, lessons, puzzles, ..PlayerData::default() }
    }
}

pub(super) fn with_saved_progress(
    stored: Option<PlayerData>,
    profile: &Format1Profile,
    saves: &mut Saves,
) -> PlayerData {
    let progress = Format1Progress {
        lessons: saves.load("lessons").unwrap_or_default(),
        puzzles: saves.load("puzzles").unwrap_or_default(),
    };
    let earlier = progress.with_ratings(profile.ratings.clone());
    let Some(mut data) = stored else { return PlayerData { choices: choices(profile), ..earlier } };
    data.merge(earlier);
    data
}

fn choices(profile: &Format1Profile) -> Choices {
    let (setup, blank) = (profile.setup.clone().unwrap_or_default(), Choices::default());
    Choices {
        level: setup.opponent.level().unwrap_or(blank.level),
        you_started_last: profile.you_started_last.unwrap_or_default(),
        setup,
        ..blank
    }
}
