use ninefold_engine::ladder::Rung;
use ninefold_rules::{Player, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::score::Pair;
use crate::game::{Ending, GameId, LONGEST_NAME, PlayerId, Seat, Session, Stop, clean_name};

/// Whom the owner of this device played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Rival {
    /// The computer, at or above this level and below the next.
    Level(Stop),
    Adaptive,
    /// Someone who plays by link.
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "OwnScore")]
pub enum Score {
    Win,
    Draw,
    Loss,
}

/// What lists and statistics need to know of a game. The short keys keep the cache small.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Summary {
    pub id: GameId,
    /// The file's stamp when it was read.
    #[serde(rename = "s")]
    pub stamp: Option<u64>,
    #[serde(rename = "v")]
    pub variant: Variant,
    #[serde(rename = "u")]
    pub updated: u64,
    #[serde(rename = "f")]
    pub is_finished: bool,
    #[serde(rename = "c")]
    pub has_computer: bool,
    /// For a finished game that the owner played against a rival.
    #[serde(rename = "r")]
    pub result: Option<(Rival, Score)>,
    /// The rival's place on the ladder. Required, so that a cache without it is made again.
    #[serde(rename = "l", deserialize_with = "Option::deserialize")]
    pub rung: Option<Rung>,
    /// It had take-backs or hints, or did not start on the empty board.
    #[serde(rename = "a")]
    pub is_apart: bool,
    /// With a study's title, in lower case and a line each.
    #[serde(rename = "n")]
    pub names: String,
    /// Whose `result` it is.
    #[serde(rename = "p")]
    pub player: Option<PlayerId>,
    #[serde(rename = "w")]
    pub winner: Option<Player>,
    /// It ended because a clock ran out.
    #[serde(rename = "t")]
    pub is_on_time: bool,
    #[serde(rename = "2")]
    pub pair: Option<Pair>,
    #[serde(rename = "y")]
    pub is_study: bool,
    /// The index of the first move, if it was made on the empty board.
    #[serde(rename = "1", deserialize_with = "Option::deserialize")]
    pub first_move: Option<u8>,
    #[serde(rename = "o")]
    pub own_side: Option<Player>,
}

impl Summary {
    pub fn new(session: &Session, stamp: Option<u64>) -> Self {
        let saved = session.saved();
        let names = saved.seats.iter().filter_map(Seat::name).chain(saved.study_title());
        let names: Vec<_> = names.filter_map(|name| clean_name(name, LONGEST_NAME)).collect();
        Self {
            id: saved.id,
            stamp,
            variant: saved.variant,
            updated: saved.updated,
            is_finished: session.result().is_some() && saved.study_title().is_none(),
            has_computer: saved.seats.iter().any(|seat| !seat.is_person()),
            result: session.own_result(),
            rung: session.person_against_computer().and_then(|(_, it)| it.rung(saved.variant)),
            is_apart: saved.assisted || saved.start.is_some(),
            names: names.join("\n").to_lowercase(),
            player: session.own_side().and_then(|side| session.player_at(side)),
            winner: session.result().and_then(|outcome| outcome.winner()),
            is_on_time: matches!(saved.ending, Some(Ending::OutOfTime { .. })),
            pair: Pair::of(session),
            is_study: saved.study_title().is_some(),
            first_move: (session.moves().next())
                .filter(|_| saved.start.is_none())
                .map(|first| first.index() as u8),
            own_side: session.own_side(),
        }
    }
}

impl Session {
    /// The owner's side and opponent. Nobody knows them for two people at one board, or for a
    /// record that may be someone else's.
    pub(super) fn own_contest(&self) -> Option<(Player, Rival)> {
        match self.person_against_computer() {
            Some(_) if self.saved.imported => None,
            Some((person, level)) if level.adaptive => Some((person, Rival::Adaptive)),
            Some((person, level)) => Some((person, Rival::Level(Stop::reached_by(level.strength)))),
            None => Some((self.own_side()?, Rival::Friend)),
        }
    }

    pub(super) fn own_result(&self) -> Option<(Rival, Score)> {
        let (side, rival) = self.own_contest()?;
        let score = match self.result()?.winner() {
            None => Score::Draw,
            Some(winner) if winner == side => Score::Win,
            Some(_) => Score::Loss,
        };
        Some((rival, score))
    }
}
