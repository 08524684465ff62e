//! A player's commonest kind of mistake, and what to do about it.

use ninefold_coach::{Review, Slip};
use ninefold_puzzles::{Selection, Theme};
use ninefold_rules::Player;
use serde::Serialize;
use ts_rs::TS;

use crate::device::Device;
use crate::game::Session;
use crate::lessons::LessonId;
use crate::players::Slips;

/// A slip in fewer games than this is no habit.
const FEWEST_GAMES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Habit {
    pub slip: Slip,
    /// It was made in this many of the latest `total` games.
    pub games: usize,
    pub total: usize,
    pub lesson: LessonId,
    pub selection: Selection,
    pub theme: Option<Theme>,
}

/// The active player's.
pub(crate) fn habit(device: &Device) -> Option<Habit> {
    let habits = &device.players.data().habits;
    let (slip, games) = habits.commonest().filter(|&(_, games)| games >= FEWEST_GAMES)?;
    let (lesson, selection, theme) = remedy(slip);
    Some(Habit { slip, games, total: habits.games(), lesson, selection, theme })
}

/// Notes the slips of each of this device's players in a finished game.
pub(crate) fn note_habits(game: &Session, review: &Review, device: &mut Device) {
    for side in Player::BOTH.into_iter().filter(|_| game.result().is_some()) {
        let Some(player) = game.player_at(side) else { continue };
        let slips = Slips {
            at: game.saved.updated,
            is_thorough: review.is_up_to_date(),
            kinds: review.slips(game.position_after(0), side).collect(),
        };
        device.players.update(&mut device.saves, player, |data| data.habits.note(game.id(), slips));
    }
}

const fn remedy(slip: Slip) -> (LessonId, Selection, Option<Theme>) {
    use {LessonId as Lesson, Selection as Games, Theme::*};
    match slip {
        Slip::MissedWin => (Lesson::TwoAhead, Games::All, None),
        Slip::MissedBlock => (Lesson::Gravity, Games::FourInARow, Some(ForcingMoves)),
        Slip::AllowedDoubleThreat => (Lesson::StackedThreats, Games::All, Some(DoubleThreat)),
        Slip::SquareUnderLine => (Lesson::Gravity, Games::Gravity, Some(HavingToMove)),
        Slip::BadSend => (Lesson::Sending, Games::Ultimate, None),
        Slip::GaveFreeMove => (Lesson::FreeMoves, Games::Ultimate, Some(FreeMove)),
        Slip::MissedBoard => (Lesson::BigBoard, Games::Ultimate, Some(TakingABoard)),
        Slip::RanOutOfSafeMoves => (Lesson::Misere, Games::Misere, None),
        Slip::SetUpLine => (Lesson::Wild, Games::Wild, None),
    }
}

#[cfg(test)]
mod tests {
    use ninefold_puzzles::Progress;

    use super::*;

    #[test]
    fn every_slip_has_puzzles() {
        let progress = Progress::default();
        for slip in Slip::EVERY {
            let (_, selection, theme) = remedy(slip);
            let puzzles = progress.puzzles(selection);
            let fitting = puzzles.filter(|it| theme.is_none_or(|theme| it.has_theme(theme)));
            assert!(fitting.count() >= 20, "{slip:?}");
        }
    }
}
