//! The game on the board. Every change to it goes through [`LiveGame::commit`].

mod actions;
mod start;
mod timekeeping;
mod view;

use std::time::Duration;

use ninefold_rules::Move;

use crate::device::Device;
use crate::error::LibraryError;
use crate::game::{Advice, GameId, Seat, Session};
use crate::ladder;
use crate::profile::Profile;
use crate::saves::Notice;

pub(crate) struct LiveGame {
    session: Session,
    /// Grows whenever the position, the result or an opponent changes.
    revision: u64,
    /// The stopwatch's reading up to which the running clock has been counted.
    counted_until: Option<u64>,
    /// Fixed as a turn begins, since a task that changed with the clock would keep restarting.
    time_for_move: Option<Duration>,
    /// A friend's move that is shown before it is played.
    proposal: Option<Move>,
}

impl LiveGame {
    /// The game that was left, or a new one that is not saved until something happens in it.
    pub fn open(device: &mut Device) -> Self {
        let notices = device.saves.notices().len();
        let left = device.profile.current.and_then(|id| Session::load(&mut device.saves, id));
        if left.is_none()
            && device.profile.current.take().is_some()
            && device.saves.notices().len() == notices
        {
            device.saves.tell(Notice::MissingGame);
            device.saves.store(Profile::DOCUMENT, &device.profile);
            device.saves.flush();
        }
        Self::holding(left.unwrap_or_else(|| start::first_game(device)), 0)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.session.saved.advice.as_ref()
    }

    pub fn proposal(&self) -> Option<Move> {
        self.proposal
    }

    pub fn propose(&mut self, proposal: Option<Move>) {
        self.proposal = proposal;
    }

    /// Changes the game: drops what was said of the old position, settles the result, and saves.
    pub fn commit(&mut self, device: &mut Device, change: impl FnOnce(&mut Session)) {
        let before = self.session.saved.clone();
        change(&mut self.session);
        let saved = &mut self.session.saved;
        let has_moved_on = (&saved.moves, saved.ending) != (&before.moves, before.ending);
        let levels = |seats: &[Seat; 2]| seats.each_ref().map(|seat| seat.level());
        if has_moved_on || levels(&saved.seats) != levels(&before.seats) {
            if saved.advice == before.advice {
                saved.advice = None;
            }
            if saved.updated == before.updated {
                saved.updated = device.now();
            }
            self.revision += 1;
            self.proposal = None;
            self.time_for_move = timekeeping::time_for_move(&self.session);
        }
        let was_held = before.advice.as_ref().is_some_and(Advice::holds_game);
        if (has_moved_on || was_held) && !self.is_held_by_coach() {
            self.settle(device);
        }
        if self.session.saved != before {
            self.store(device);
        }
    }

    /// Any game by its id, the one on the board included.
    pub fn find(&self, device: &mut Device, id: GameId) -> Result<Session, LibraryError> {
        if id == self.session.id() {
            return Ok(self.session.clone());
        }
        Session::load(&mut device.saves, id).ok_or(LibraryError::NoSuchGame)
    }

    /// Saves a changed game, wherever it is.
    pub fn put_back(&mut self, device: &mut Device, mut game: Session) {
        if game.id() == self.session.id() {
            self.commit(device, |session| *session = game);
        } else {
            game.saved.advice = None;
            game.store(&mut device.saves);
            ladder::count_game(device, &game);
        }
    }

    /// Changes any game that there is.
    pub fn amend(&mut self, device: &mut Device, id: GameId, change: impl FnOnce(&mut Session)) {
        let Ok(mut game) = self.find(device, id) else { return };
        let before = game.saved.clone();
        change(&mut game);
        if game.saved != before {
            self.put_back(device, game);
        }
    }

    /// Puts another game on the board. The one that was there stays saved if it is worth keeping.
    pub fn switch_to(&mut self, device: &mut Device, game: Session) {
        if game.saved == self.session.saved {
            return;
        }
        // Walking away from the coach's warning lets the move stand.
        self.commit(device, |left| left.saved.advice = None);
        let left = std::mem::replace(self, Self::holding(game, self.revision + 1)).session;
        self.store(device);
        if left.id() != self.session.id() && !left.is_worth_keeping() {
            device.saves.remove(&left.id().document());
        }
    }

    fn holding(mut session: Session, revision: u64) -> Self {
        // Format 1 did not save the pause, which taking back a computer's move had set.
        let was_stepped_back = !session.has_person() && session.has_undone_moves();
        session.saved.paused |= was_stepped_back || timekeeping::has_started(&session);
        let time_for_move = timekeeping::time_for_move(&session);
        Self { session, revision, counted_until: None, time_for_move, proposal: None }
    }

    fn is_held_by_coach(&self) -> bool {
        self.advice().is_some_and(Advice::holds_game)
    }

    fn settle(&mut self, device: &mut Device) {
        let session = &mut self.session;
        let own_side = session.own_side().filter(|_| session.result().is_some());
        if let Some(player) = own_side.and_then(|side| session.player_at(side)) {
            ladder::count_earlier_games(device);
            device.players.update(&mut device.saves, player, |data| data.settle(session));
        }
    }

    /// The game comes before the pointer to it, so that a kill in between leaves none dangling.
    fn store(&self, device: &mut Device) {
        self.session.store(&mut device.saves);
        if device.profile.current != Some(self.session.id()) {
            device.profile.current = Some(self.session.id());
            device.saves.store(Profile::DOCUMENT, &device.profile);
        }
    }
}
