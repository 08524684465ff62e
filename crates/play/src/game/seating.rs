//! Who sits at each side of a game, and so who may move, take back, resign and be rated.

use ninefold_rules::{Game, IllegalMove, Player};
use serde::Serialize;
use ts_rs::TS;

use super::{Clock, Ending, Level, PlayerId, SavedGame, Seat, Series, Session};
use crate::error::ActionError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SeatKind {
    /// A person at this device.
    Local,
    /// A friend elsewhere, whose moves arrive by message.
    Remote,
    Computer,
}

impl Session {
    pub fn seat(&self, player: Player) -> &Seat {
        &self.saved.seats[player.index()]
    }

    pub fn seat_kind(&self, player: Player) -> SeatKind {
        match self.seat(player) {
            Seat::Computer { .. } => SeatKind::Computer,
            Seat::Person { .. } if self.saved.own_side == Some(player.opponent()) => {
                SeatKind::Remote
            }
            Seat::Person { .. } => SeatKind::Local,
        }
    }

    pub fn is_local(&self, player: Player) -> bool {
        self.seat_kind(player) == SeatKind::Local
    }

    pub fn has_person(&self) -> bool {
        self.saved.seats.iter().any(Seat::is_person)
    }

    pub fn is_between_people(&self) -> bool {
        self.saved.seats.iter().all(Seat::is_person)
    }

    /// The side of a friend elsewhere.
    pub fn remote_side(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&side| self.seat_kind(side) == SeatKind::Remote)
    }

    /// The side of whoever holds this device, where only one side is theirs.
    pub fn own_side(&self) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&side| self.is_local(side) && !self.is_local(side.opponent()))
    }

    /// Whose ratings and statistics a side's result enters. A game from before there were players,
    /// or from a device with just one, is the first player's.
    pub fn player_at(&self, side: Player) -> Option<PlayerId> {
        let implied = (self.own_side() == Some(side)).then_some(PlayerId::FIRST);
        self.saved.players[side.index()].filter(|_| self.is_local(side)).or(implied)
    }

    /// The person's side and the computer's level, when one plays the other.
    pub fn person_against_computer(&self) -> Option<(Player, Level)> {
        let side = self.own_side()?;
        Some((side, self.seat(side.opponent()).level()?))
    }

    /// The level of the computer whose turn it is.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.seat(self.to_move()?).level()
    }

    pub fn awaits_friend(&self) -> bool {
        self.to_move().is_some_and(|side| self.seat_kind(side) == SeatKind::Remote)
    }

    /// The run of rematches that this game begins or belongs to.
    pub fn series(&self) -> Series {
        self.saved.series.unwrap_or(Series { first_game: self.shared_id(), is_swapped: false })
    }

    /// Why nobody at this device may move, or ask for a hint, now.
    pub(crate) fn check_turn(&self) -> Result<(), ActionError> {
        let side = self.to_move().ok_or(ActionError::Illegal { reason: IllegalMove::GameOver })?;
        match self.seat_kind(side) {
            SeatKind::Computer => Err(ActionError::ComputersTurn),
            SeatKind::Remote => Err(ActionError::FriendsTurn),
            SeatKind::Local if self.is_paused() => Err(ActionError::Paused),
            SeatKind::Local => Ok(()),
        }
    }

    pub(crate) fn check_undo(&self) -> Result<(), ActionError> {
        let last = self.last_to_act().ok_or(ActionError::Unavailable);
        if matches!(self.saved.ending, Some(Ending::OutOfTime { .. })) {
            return Err(ActionError::Unavailable);
        }
        if self.remote_side().is_none() {
            return ActionError::unless(
                self.saved.ending.is_some() || self.undo_target().is_some(),
            );
        }
        match self.saved.unsent_from {
            Some(known) if self.saved.ending.is_some() || self.moves().len() > known => Ok(()),
            _ if self.is_local(last?) => Err(ActionError::AlreadySent),
            _ => Err(ActionError::FriendsSeat),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.check_undo().is_ok()
    }

    pub fn can_redo(&self) -> bool {
        self.has_undone_moves() && self.result().is_none() && !self.awaits_friend()
    }

    pub(crate) fn check_resignation(&self, side: Player) -> Result<(), ActionError> {
        if self.seat_kind(side) == SeatKind::Remote {
            return Err(ActionError::FriendsSeat);
        }
        ActionError::unless(
            self.is_local(side) && self.result().is_none() && self.is_worth_keeping(),
        )
    }

    /// The sides that may resign now, the one to move first.
    pub(crate) fn resigners(&self) -> impl Iterator<Item = Player> {
        let mover = self.position().to_move();
        [mover, mover.opponent()].into_iter().filter(|&side| self.check_resignation(side).is_ok())
    }

    /// To a friend, an offer goes with one's own move: it cannot cross another in the post.
    pub(crate) fn can_offer_draw(&self, side: Player) -> bool {
        self.is_local(side)
            && self.is_between_people()
            && self.result().is_none()
            && self.saved.draw_offer.is_none()
            && self.moves().len() > 0
            && (self.is_local(side.opponent()) || self.awaits_friend())
    }

    /// A draw has been offered to someone at this device.
    pub(crate) fn can_answer_offer(&self) -> bool {
        self.result().is_none()
            && self.saved.draw_offer.is_some_and(|by| self.is_local(by.opponent()))
    }

    /// Who resigned, or else who made the last move.
    pub(crate) fn last_to_act(&self) -> Option<Player> {
        match self.saved.ending {
            Some(Ending::Resigned { by }) => Some(by),
            _ => Some(self.position_after(self.moves().len().checked_sub(1)?).to_move()),
        }
    }
}

impl SavedGame {
    /// Seats the people of the game before this one, each on the other side with their own time.
    pub(crate) fn follow(&mut self, last: &Session) {
        fn swapped<T>([first, second]: [T; 2]) -> [T; 2] {
            [second, first]
        }
        let series = last.series();
        self.seats = swapped(last.saved.seats.clone());
        self.players = swapped(last.saved.players);
        self.own_side = last.remote_side();
        self.clock = last.saved.clock.map(|clock| Clock::new(swapped(clock.controls)));
        self.series = Some(Series { is_swapped: !series.is_swapped, ..series });
    }
}
