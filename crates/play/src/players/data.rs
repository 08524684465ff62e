use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use ninefold_engine::{Rating, Strength};
use ninefold_puzzles::Progress;
use ninefold_rules::Variant;
use serde::{Deserialize, Serialize};

use super::StarBook;
use super::habits::Habits;
use crate::game::{Arrangement, GameId, Level, PlayerId, RatingChange, Session, Setup};

/// Wider than the dial reaches in any game.
const POSSIBLE_POINTS: RangeInclusive<i32> = 1..=4000;

/// All that is kept for one player, besides their games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct PlayerData {
    pub ratings: Ratings,
    pub stars: StarBook,
    /// The lesson steps that are solved, by name, so that another version's are kept too.
    pub lessons: BTreeSet<String>,
    pub puzzles: Progress,
    pub habits: Habits,
    pub choices: Choices,
    /// What was on the board when another player took the device.
    pub left_game: Option<GameId>,
}

impl PlayerData {
    pub(super) fn document(id: PlayerId) -> String {
        format!("players/{}", id.0)
    }

    /// Takes in the same player's progress from elsewhere. Doing so twice changes nothing more.
    /// The choices and the game that was left belong to this device.
    pub fn merge(&mut self, other: Self) {
        self.ratings.merge(other.ratings);
        self.stars.merge(other.stars);
        self.lessons.extend(other.lessons);
        self.puzzles.merge(&other.puzzles);
        self.habits.merge(other.habits);
    }

    /// Enters a finished game of this player's, once nothing holds it any more.
    pub fn settle(&mut self, game: &mut Session) {
        let (Some(outcome), Some((side, level))) = (game.result(), game.person_against_computer())
        else {
            return;
        };
        let score = outcome.winner().map_or(0.5, |winner| f32::from(winner == side));
        game.saved.new_stars = self.stars.enter(game);
        let saved = &mut game.saved;
        // Help spoils a win or a draw as evidence, but not a loss.
        if !(saved.rated || saved.start.is_some() || saved.assisted && score > 0.0) {
            saved.rated = true;
            saved.rating_change = Some(self.ratings.enter(saved.variant, level.strength, score));
        }
    }
}

/// What the new-game screen remembers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Choices {
    pub setup: Setup,
    pub arrangement: Arrangement,
    /// The computer that was last chosen, which a game against a person leaves as it is.
    pub level: Level,
    pub you_started_last: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            setup: Setup::default(),
            arrangement: Arrangement::default(),
            level: Level { strength: Strength::EASY, adaptive: false },
            you_started_last: false,
        }
    }
}

/// A rating for each game that has been played, by the variant's name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, Rating>")]
pub(crate) struct Ratings(BTreeMap<String, Rating>);

impl TryFrom<BTreeMap<String, Rating>> for Ratings {
    type Error = String;

    fn try_from(ratings: BTreeMap<String, Rating>) -> Result<Self, String> {
        match ratings.values().find(|rating| !POSSIBLE_POINTS.contains(&rating.points())) {
            Some(rating) => Err(format!("a rating of {} is not possible", rating.points())),
            None => Ok(Self(ratings)),
        }
    }
}

impl Ratings {
    pub fn get(&self, variant: Variant) -> Option<Rating> {
        self.0.get(&variant.to_string()).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives an adaptive level the strength that makes an even game now.
    pub fn resolve(&self, variant: Variant, level: Level) -> Level {
        let even = || self.get(variant).unwrap_or_default().strength(variant);
        Level { strength: if level.adaptive { even() } else { level.strength }, ..level }
    }

    fn enter(&mut self, variant: Variant, opponent: Strength, score: f32) -> RatingChange {
        let before = self.get(variant).unwrap_or_default();
        let after = before.after(variant, opponent, score);
        self.0.insert(variant.to_string(), after);
        RatingChange {
            before: before.points(),
            after: after.points(),
            is_first: before.games() == 0,
        }
    }

    /// Of two ratings in one game, the one that rests on more results knows better.
    fn merge(&mut self, other: Self) {
        let weight = |rating: Rating| (rating.games(), rating.points());
        for (variant, theirs) in other.0 {
            let ours = self.0.entry(variant).or_insert(theirs);
            if weight(theirs) > weight(*ours) {
                *ours = theirs;
            }
        }
    }
}
