//! Three stars for each opponent in each game: a win, one without help, and one as second player.

use std::ops::BitOr;

use ninefold_engine::ladder::Rung;
use ninefold_rules::{Game, Outcome, Player, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Session;

/// Which of an opponent's three stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stars(pub [bool; 3]);

impl Stars {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self([0, 1, 2].map(|star| self.0[star] && !other.0[star]))
    }
}

impl BitOr for Stars {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([0, 1, 2].map(|star| self.0[star] || other.0[star]))
    }
}

/// What a star asks for. Where no win can be had, it is the best result that can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "StarGoal")]
pub enum Goal {
    Win,
    WinUnaided,
    WinSecond,
    Draw,
    DrawUnaided,
    DrawSecond,
    /// The second player is bound to lose, and plays on to the end.
    FinishSecond,
}

impl Goal {
    pub(crate) fn against(rung: Rung, variant: Variant) -> [Self; 3] {
        match rung.best_outcome(variant) {
            Some(Outcome::Draw) => [Self::Draw, Self::DrawUnaided, Self::DrawSecond],
            Some(Outcome::Win(Player::First)) => [Self::Win, Self::WinUnaided, Self::FinishSecond],
            _ => [Self::Win, Self::WinUnaided, Self::WinSecond],
        }
    }

    fn is_met(self, game: &Session, side: Player, outcome: Outcome) -> bool {
        let (won, held) =
            (outcome.winner() == Some(side), outcome.winner() != Some(side.opponent()));
        let unaided = !game.saved().assisted;
        let second = unaided && side == Player::Second;
        match self {
            Self::Win => won,
            Self::WinUnaided => won && unaided,
            Self::WinSecond => won && second,
            Self::Draw => held,
            Self::DrawUnaided => held && unaided,
            Self::DrawSecond => held && second,
            Self::FinishSecond => second && (held || game.position().outcome().is_some()),
        }
    }
}

impl Session {
    /// The rung that a finished game counts for, and the stars that it is worth. A set-up position,
    /// or a record that may be someone else's, is no game on the ladder.
    pub(crate) fn stars(&self) -> Option<(Rung, Stars)> {
        let ((side, level), outcome) = (self.person_against_computer()?, self.result()?);
        if self.saved.imported || self.saved.start.is_some() {
            return None;
        }
        // Or a stronger opponent could be seated just in time to be beaten.
        let strength = self.saved.weakest.map_or(level.strength, |it| it.min(level.strength));
        let rung = Rung::matched_by(strength, self.saved.variant);
        let goals = Goal::against(rung, self.saved.variant);
        Some((rung, Stars(goals.map(|goal| goal.is_met(self, side, outcome)))))
    }
}
