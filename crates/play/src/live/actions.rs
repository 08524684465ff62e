//! What the people at the board, and the computer, do to the game.

use std::time::Duration;

use ninefold_rules::{Game, Move, Player};

use super::{LiveGame, timekeeping};
use crate::device::Device;
use crate::error::ActionError;
use crate::game::{Advice, Arrangement, Ending, GameAction, Level, Seat, Session};
use crate::job::Task;

impl LiveGame {
    pub fn act(&mut self, device: &mut Device, action: GameAction) -> Result<(), ActionError> {
        let session = &self.session;
        match action {
            GameAction::Play { text, revision } => {
                session.check_turn()?;
                self.check_revision(revision)?;
                let chosen = session.position().parse_move(&text)?;
                let is_coached =
                    device.preferences.coach_mode && session.person_against_computer().is_some();
                self.commit_own(device, |game| {
                    play_on_the_clock(game, chosen);
                    game.saved.advice = is_coached.then_some(Advice::Judging);
                });
            }
            GameAction::Undo => {
                session.check_undo()?;
                self.commit(device, Session::undo);
            }
            GameAction::Redo => {
                ActionError::unless(session.can_redo())?;
                self.commit_own(device, Session::redo);
            }
            GameAction::Resign => {
                let player = session.resigners().next().ok_or(ActionError::Unavailable)?;
                self.end(device, Ending::Resigned { by: player });
            }
            GameAction::ResignAs { player } => {
                session.check_resignation(player)?;
                self.end(device, Ending::Resigned { by: player });
            }
            GameAction::OfferDraw { player } => {
                ActionError::unless(session.can_offer_draw(player))?;
                self.commit_own(device, |game| game.saved.draw_offer = Some(player));
            }
            GameAction::AgreeDraw => {
                ActionError::unless(session.is_dead_draw() || session.can_answer_offer())?;
                self.end(device, Ending::AgreedDraw);
            }
            GameAction::DeclineDraw => {
                ActionError::unless(session.can_answer_offer())?;
                self.commit(device, |game| game.saved.draw_offer = None);
            }
            GameAction::Rematch => self.start_rematch(device),
            GameAction::NextOpponent => self.start_next_opponent(device)?,
            GameAction::New { setup } => {
                self.start_chosen(device, setup, Arrangement::default())?
            }
            GameAction::Start { setup, arrangement } => {
                self.start_chosen(device, setup, arrangement)?;
            }
            GameAction::SetLevel { player, level } => self.set_level(device, player, level)?,
            GameAction::Pause { paused } => {
                ActionError::unless(session.can_pause())?;
                self.commit(device, |game| {
                    game.saved.paused = paused;
                    if !paused && !game.has_person() {
                        game.saved.undone.clear();
                    }
                });
                self.time_for_move = timekeeping::time_for_move(&self.session);
            }
        }
        Ok(())
    }

    /// Plays the computer's move.
    pub fn play(&mut self, device: &mut Device, legal: Move) {
        self.commit(device, |game| play_on_the_clock(game, legal));
    }

    pub fn check_revision(&self, revision: u64) -> Result<(), ActionError> {
        if revision == self.revision { Ok(()) } else { Err(ActionError::Stale) }
    }

    /// The computer's move, when that is what the game waits for.
    pub fn task(&self, device: &Device) -> Option<Task> {
        let is_held = self.session.is_paused() || self.is_held_by_coach();
        let level = self.session.computer_to_move().filter(|_| !is_held)?;
        let wished = device.preferences.clone().clamped().think_milliseconds;
        let allowed = self.time_for_move.map_or(Duration::MAX, |time| time * 3 / 4);
        Some(Task::Move {
            revision: self.revision,
            position: *self.session.position(),
            strength: level.searched(),
            think_time: Duration::from_millis(wished.into()).min(allowed),
        })
    }

    /// Commits what someone at this device did, which a friend elsewhere has yet to be told.
    fn commit_own(&mut self, device: &mut Device, change: impl FnOnce(&mut Session)) {
        self.commit(device, |game| {
            if game.remote_side().is_some() {
                game.saved.unsent_from.get_or_insert(game.saved.moves.len());
            }
            change(game);
        });
    }

    fn end(&mut self, device: &mut Device, ending: Ending) {
        self.commit_own(device, |game| {
            (game.saved.ending, game.saved.draw_offer) = (Some(ending), None);
        });
    }

    fn set_level(
        &mut self,
        device: &mut Device,
        side: Player,
        level: Level,
    ) -> Result<(), ActionError> {
        let before = self.session.seat(side).level().ok_or(ActionError::Unavailable)?;
        ActionError::unless(self.session.result().is_none())?;
        let level = device.players.data().ratings.resolve(self.session.saved.variant, level);
        if self.session.has_person() {
            device.update_player(|data| {
                data.choices.level = level;
                if !data.choices.setup.opponent.is_person() {
                    data.choices.setup.opponent = Seat::Computer { level };
                }
            });
        }
        self.commit(device, |game| {
            let computer_has_moved = game.moves().len() > side.index();
            if computer_has_moved && level.strength != before.strength {
                game.note_help();
                let weakest = game.saved.weakest.get_or_insert(before.strength);
                *weakest = before.strength.min(*weakest);
            }
            game.saved.seats[side.index()] = Seat::Computer { level };
        });
        Ok(())
    }
}

/// The first move is not timed, so it earns no increment.
fn play_on_the_clock(game: &mut Session, legal: Move) {
    let (mover, is_timed) = (game.position().to_move(), timekeeping::has_started(game));
    game.play(legal);
    if let Some(clock) = game.saved.clock.as_mut().filter(|_| is_timed) {
        clock.add_increment(mover);
    }
}
