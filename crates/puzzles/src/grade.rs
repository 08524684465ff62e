//! How hard a puzzle is, estimated from its length and from how much there is to get wrong.

use ninefold_rules::{Game, Move, Outcome, Position};
use ninefold_solver::OutOfBudget;
use serde::{Deserialize, Serialize};

use crate::compose::Judge;
use crate::puzzle::own_moves;

const BASE: f64 = 400.0;
const PER_MOVE: f64 = 110.0;
/// For each halving of the chance to guess the whole line.
const PER_BIT_TO_GUESS: f64 = 55.0;
/// For each doubling of the defences to look at.
const PER_BIT_OF_DEFENCE: f64 = 30.0;
const FOR_A_QUIET_START: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "bindings", derive(ts_rs::TS), ts(rename = "PuzzleGrade"))]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Grade {
    pub const fn of(rating: u16) -> Self {
        match rating {
            ..1000 => Self::Easy,
            1000..1400 => Self::Medium,
            1400..1800 => Self::Hard,
            1800.. => Self::Expert,
        }
    }
}

/// How many moves lose neither on the spot nor to the very next move.
pub fn playable_moves(position: &Position) -> usize {
    let lost = Some(Outcome::Win(position.to_move().opponent()));
    let is_playable = |next: &Position| {
        next.outcome() != lost
            && next.legal_moves().all(|reply| next.after(reply).outcome() != lost)
    };
    position.legal_moves().map(|legal| position.after(legal)).filter(is_playable).count()
}

/// Whether a move neither wins a small board nor leaves the opponent just one playable reply.
fn is_quiet(before: &Position, after: &Position) -> bool {
    let decided = |position: &Position| match position {
        Position::Ultimate(game) => game.decided_boards(),
        Position::Grid(_) => 0,
    };
    decided(before) == decided(after) && playable_moves(after) > 1
}

pub(crate) fn rate(
    mut position: Position,
    solution: &[Move],
    judge: &mut Judge,
) -> Result<u16, OutOfBudget> {
    let mut rating = BASE + PER_MOVE * f64::from(own_moves(solution));
    for (index, &played) in solution.iter().enumerate() {
        let choices = playable_moves(&position).max(1) as f64;
        let left = own_moves(&solution[index..]);
        if index % 2 == 1 {
            rating += PER_BIT_OF_DEFENCE * choices.log2();
        } else if left > 1 {
            let winning = judge.count_winning(&position, left)?.max(1) as f64;
            rating += PER_BIT_TO_GUESS * (choices / winning).log2();
        }
        let next = position.after(played);
        if index == 0 && is_quiet(&position, &next) {
            rating += FOR_A_QUIET_START;
        }
        position = next;
    }
    Ok((rating / 10.0).round() as u16 * 10)
}
