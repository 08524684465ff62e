use std::time::Duration;

use ninefold_rules::{Game, IllegalMove, Move, Player, Variant};
use rand::Rng;
use serde::Deserialize;
use ts_rs::TS;

use super::{Ending, GameId, Level, Seat, Session, Setup, Starter};
use crate::preferences::Preferences;
use crate::profile::Profile;
use crate::{ActionError, App, Task};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GameAction {
    /// A move in notation, chosen on the view with this revision.
    Play {
        #[serde(rename = "move")]
        text: String,
        revision: u64,
    },
    Undo,
    Redo,
    Resign,
    /// Ends a game that neither side can win.
    AgreeDraw,
    /// The same game again, with sides swapped.
    Rematch,
    New {
        setup: Setup,
    },
    SetLevel {
        player: Player,
        level: Level,
    },
    /// Holds or releases a game between two computers.
    Pause {
        paused: bool,
    },
}

impl App {
    pub(crate) fn act_on_game(&mut self, action: GameAction) -> Result<(), ActionError> {
        match action {
            GameAction::Play { text, revision } => {
                let chosen = self.persons_move(&text, revision)?;
                self.play_move(chosen);
                self.judge_in_coach_mode();
            }
            GameAction::Undo => {
                ActionError::unless(self.session.can_undo())?;
                self.paused = true;
                self.change_game(Session::undo);
            }
            GameAction::Redo => {
                ActionError::unless(self.session.can_redo())?;
                self.change_game(Session::redo);
            }
            GameAction::Resign => {
                let by = self.resigning_player().ok_or(ActionError::Unavailable)?;
                self.change_game(|session| session.saved.ending = Some(Ending::Resigned { by }));
            }
            GameAction::AgreeDraw => {
                ActionError::unless(self.can_agree_draw())?;
                self.change_game(|session| session.saved.ending = Some(Ending::AgreedDraw));
            }
            GameAction::Rematch => {
                let [first, second] = self.session.saved.seats.clone();
                self.profile.you_started_last ^= true;
                self.start_game(self.session.saved.variant, [second, first]);
            }
            GameAction::New { setup } => self.start_from_setup(setup),
            GameAction::SetLevel { player, level } => self.set_level(player, level)?,
            GameAction::Pause { paused } => {
                ActionError::unless(!self.session.has_person())?;
                self.paused = paused;
            }
        }
        Ok(())
    }

    pub(crate) fn game_task(&self) -> Option<Task> {
        let level = self.session.computer_to_move().filter(|_| !self.is_paused())?;
        let (least, most) = Preferences::THINK_MILLISECONDS.into_inner();
        let think_milliseconds = self.preferences.think_milliseconds.clamp(least, most);
        Some(Task::Move {
            revision: self.revision,
            position: *self.session.position(),
            strength: level.strength,
            think_time: Duration::from_millis(think_milliseconds.into()),
        })
    }

    pub(crate) fn play_move(&mut self, legal: Move) {
        self.change_game(|session| session.play(legal));
    }

    /// Puts another game on the board. The one that was there stays saved if it is worth keeping.
    pub(crate) fn switch_to(&mut self, session: Session) {
        let left = std::mem::replace(&mut self.session, session);
        self.paused = self.session.has_undone_moves();
        self.revision += 1;
        self.advice = None;
        self.profile.current = None;
        self.store_game();
        if left.saved.id != self.session.saved.id && !left.is_worth_keeping() {
            self.saves.remove(&left.saved.id.document());
        }
    }

    /// Changes the game on the board, and saves it.
    pub(crate) fn change_game(&mut self, change: impl FnOnce(&mut Session)) {
        change(&mut self.session);
        self.session.saved.updated = self.now();
        self.revision += 1;
        self.advice = None;
        let is_newly_rated = self.rate_finished_game();
        self.store_game();
        if is_newly_rated {
            self.saves.store(Profile::DOCUMENT, &self.profile);
        }
    }

    /// Saves something about any game that leaves its position as it is.
    pub(crate) fn amend_game(&mut self, id: GameId, amend: impl FnOnce(&mut Session)) {
        let Ok(mut session) = self.saved_game(id) else { return };
        let before = session.saved.clone();
        amend(&mut session);
        if session.saved == before {
            return;
        }
        if id == self.session.saved.id {
            self.session = session;
            self.store_game();
        } else {
            session.store(&mut self.saves);
        }
    }

    pub(crate) fn new_game_id(&mut self) -> GameId {
        self.random.next_u64().into()
    }

    pub(crate) fn start_game(&mut self, variant: Variant, mut seats: [Seat; 2]) {
        for seat in &mut seats {
            if let Seat::Computer { level } = seat {
                *level = self.resolved(variant, *level);
            }
        }
        let session = Session::new(self.new_game_id(), variant, seats, self.now());
        self.switch_to(session);
    }

    pub(super) fn is_paused(&self) -> bool {
        self.paused && !self.session.has_person()
    }

    pub(super) fn can_agree_draw(&self) -> bool {
        self.session.result().is_none() && self.session.position().is_dead_draw()
    }

    /// The person to move, or the only person.
    pub(super) fn resigning_player(&self) -> Option<Player> {
        let mover = self.session.position().to_move();
        [mover, mover.opponent()]
            .into_iter()
            .find(|&player| self.session.seat(player).is_person())
            .filter(|_| self.session.result().is_none() && self.session.is_worth_keeping())
    }

    /// The game comes before the pointer to it, so that a kill in between leaves none dangling.
    fn store_game(&mut self) {
        self.session.store(&mut self.saves);
        if self.profile.current != Some(self.session.saved.id) {
            self.profile.current = Some(self.session.saved.id);
            self.saves.store(Profile::DOCUMENT, &self.profile);
        }
    }

    fn persons_move(&self, text: &str, revision: u64) -> Result<Move, ActionError> {
        if self.session.result().is_some() {
            Err(ActionError::Illegal { reason: IllegalMove::GameOver })
        } else if self.session.computer_to_move().is_some() {
            Err(ActionError::ComputersTurn)
        } else if revision != self.revision {
            Err(ActionError::Stale)
        } else {
            Ok(self.session.position().parse_move(text)?)
        }
    }

    fn start_from_setup(&mut self, setup: Setup) {
        let you_start = match setup.starter {
            Starter::You => true,
            Starter::Opponent => false,
            Starter::Alternate => !self.profile.you_started_last,
        };
        let (variant, seats) = (setup.variant, setup.seats(you_start));
        self.profile.you_started_last = you_start;
        self.profile.setup = setup;
        self.start_game(variant, seats);
    }

    fn set_level(&mut self, player: Player, level: Level) -> Result<(), ActionError> {
        let before = self.session.seat(player).level().ok_or(ActionError::Unavailable)?;
        ActionError::unless(self.session.result().is_none())?;
        let level = self.resolved(self.session.saved.variant, level);
        if self.session.has_person() && !self.profile.setup.opponent.is_person() {
            self.profile.setup.opponent = Seat::Computer { level };
            self.saves.store(Profile::DOCUMENT, &self.profile);
        }
        self.change_game(|session| {
            let computer_has_moved = session.moves().len() > player.index();
            session.saved.assisted |= computer_has_moved && level.strength != before.strength;
            session.saved.seats[player.index()] = Seat::Computer { level };
        });
        Ok(())
    }

    /// Gives an adaptive level the strength that makes an even game now.
    fn resolved(&self, variant: Variant, level: Level) -> Level {
        let even = || self.profile.rating(variant).strength(variant);
        Level { strength: if level.adaptive { even() } else { level.strength }, ..level }
    }

    /// Says whether the rating changed. Help spoils a win or a draw as evidence, but not a loss.
    fn rate_finished_game(&mut self) -> bool {
        let (Some(outcome), Some((person, level))) =
            (self.session.result(), self.session.person_against_computer())
        else {
            return false;
        };
        let score = outcome.winner().map_or(0.5, |winner| f32::from(winner == person));
        let saved = &mut self.session.saved;
        if saved.rated || saved.start.is_some() || saved.assisted && score > 0.0 {
            return false;
        }
        saved.rated = true;
        let rating = self.profile.rating(saved.variant).after(saved.variant, level.strength, score);
        self.profile.ratings.insert(saved.variant.to_string(), rating);
        true
    }
}
