//! The running score between two people. It is counted from their games, so it merges as they do.

use ninefold_rules::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::summary::Summary;
use crate::game::{PlayerId, Series, Session};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct RunningScore {
    /// Of whoever plays first in the game on the board, then of the other.
    pub wins: [u32; 2],
    pub draws: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Identity {
    Player(PlayerId),
    /// In lower case.
    Named(String),
}

/// The two people of a game. Without names they are known only through a run of rematches.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Pair {
    series: Series,
    people: Option<[Identity; 2]>,
}

impl Pair {
    pub fn of(game: &Session) -> Option<Self> {
        let identity = |side| {
            let named = || Some(Identity::Named(game.seat(side).name()?.to_lowercase()));
            game.player_at(side).map(Identity::Player).or_else(named)
        };
        let people = identity(Player::First).zip(identity(Player::Second)).map(Into::into);
        game.is_between_people().then(|| Self { series: game.series(), people })
    }

    /// `None` for other people.
    fn has_swapped_since(&self, other: &Self) -> Option<bool> {
        if self.series.first_game == other.series.first_game {
            return Some(self.series.is_swapped != other.series.is_swapped);
        }
        let ([first, second], theirs) = (self.people.as_ref()?, other.people.as_ref()?);
        match theirs.each_ref() {
            theirs if theirs == [first, second] => Some(false),
            theirs if theirs == [second, first] => Some(true),
            _ => None,
        }
    }
}

impl RunningScore {
    /// `None` unless `game` is between two people.
    pub(super) fn new(games: &[Summary], game: &Session) -> Option<Self> {
        let (pair, mut score) = (Pair::of(game)?, Self::default());
        for other in games.iter().filter(|other| other.is_finished) {
            let Some(is_swapped) = other.pair.as_ref().and_then(|it| pair.has_swapped_since(it))
            else {
                continue;
            };
            match other.winner {
                Some(winner) => score.wins[winner.index() ^ usize::from(is_swapped)] += 1,
                None => score.draws += 1,
            }
        }
        Some(score)
    }
}
