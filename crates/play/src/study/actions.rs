use ninefold_rules::Game;

use super::{Study, StudyAction, StudyMode};
use crate::device::Device;
use crate::error::ActionError;
use crate::game::{SavedGame, Seat, Session};
use crate::job::Answer;
use crate::live::LiveGame;

pub(crate) fn act(
    action: StudyAction,
    open: &mut Option<Study>,
    live: &mut LiveGame,
    device: &mut Device,
) -> Result<(), ActionError> {
    match action {
        StudyAction::Open { game, mode } => {
            open.insert(Study::new(live.find(device, game)?, true)).set_mode(mode, live, device);
        }
        StudyAction::OpenText { text } => {
            let shown = open.as_ref().map_or(live.session(), |study| &study.session);
            let study = Study::new(session_of_text(&text, shown, device)?, false);
            open.insert(study).set_mode(StudyMode::Analysis, live, device);
        }
        StudyAction::Close => *open = None,
        action => open.as_mut().ok_or(ActionError::Unavailable)?.act(action, live, device)?,
    }
    Ok(())
}

pub(crate) fn take(
    answer: Answer,
    open: &mut Option<Study>,
    live: &mut LiveGame,
    device: &mut Device,
) {
    let Some(study) = open else { return };
    match answer {
        Answer::Evaluation { evaluation, is_last } => {
            study.evaluation = Some((evaluation, is_last))
        }
        Answer::ReviewProgress(progress) => study.progress = Some(progress),
        Answer::Review(review, puzzles) => {
            study.review = Some(review);
            study.go_to_turning_point();
            study.keep(live, device);
            device.update_player(|data| {
                puzzles.into_iter().for_each(|it| _ = data.puzzles.add_own(it))
            });
        }
        _ => {}
    }
}

impl Study {
    fn act(
        &mut self,
        action: StudyAction,
        live: &mut LiveGame,
        device: &mut Device,
    ) -> Result<(), ActionError> {
        match action {
            StudyAction::SetMode { mode } => self.set_mode(mode, live, device),
            StudyAction::GoTo { node } => {
                self.has_node(node)?;
                if self.tree.is_in_game(node) { self.go_to_ply(node) } else { self.go_to(node) }
            }
            StudyAction::Step { plies } => self.step(plies),
            StudyAction::Play { node, text } => {
                if node != self.cursor {
                    return Err(ActionError::Stale);
                }
                let child = self.tree.child(node, self.position().parse_move(&text)?);
                self.go_to(child);
                if self.mode == StudyMode::Review && !self.tree.is_in_game(child) {
                    self.set_mode(StudyMode::Analysis, live, device);
                }
                self.keep(live, device);
            }
            StudyAction::DropVariation => {
                self.drop_variation();
                self.keep(live, device);
            }
            StudyAction::PlayOn { node } => self.play_on(node, live, device)?,
            _ => return Err(ActionError::Unavailable),
        }
        Ok(())
    }

    fn set_mode(&mut self, mode: StudyMode, live: &mut LiveGame, device: &mut Device) {
        (self.mode, self.progress) = (mode, None);
        if mode == StudyMode::Review {
            self.go_to_turning_point();
        }
        // The engine's opinion of a game that is still going is help.
        if mode != StudyMode::Replay && self.session.result().is_none() && self.is_saved {
            live.amend(device, self.session.id(), Session::note_help);
        }
    }

    /// Saves what the study has added to its game.
    fn keep(&self, live: &mut LiveGame, device: &mut Device) {
        if !self.is_saved {
            return;
        }
        live.amend(device, self.session.id(), |Session { saved, .. }| {
            saved.variations = self.tree.variations();
            // A link can have extended the game since the study was opened.
            if saved.moves == self.session.saved.moves {
                saved.review = self.review.as_ref().and_then(|it| serde_json::to_value(it).ok());
            }
        });
    }

    fn play_on(
        &self,
        node: usize,
        live: &mut LiveGame,
        device: &mut Device,
    ) -> Result<(), ActionError> {
        self.has_node(node)?;
        let position = self.tree.nodes[node].position;
        ActionError::unless(position.outcome().is_none())?;
        let (studied, mover) = (&self.session, position.to_move());
        let seats = studied.saved.seats.clone();
        let mut saved = SavedGame {
            start: studied.saved.start.clone(),
            moves: self.tree.move_texts(node),
            players: studied.saved.players,
            // A second try at a known position says little about the player's strength.
            assisted: true,
            rated: true,
            ..SavedGame::new(device.new_game_id(), position.variant(), seats, device.now())
        };
        if !self.is_saved || !studied.has_person() || studied.remote_side().is_some() {
            let level = device.players.data().choices.level;
            (saved.seats, saved.players) = ([Seat::PERSON; 2], [None; 2]);
            saved.seats[mover.opponent().index()] = Seat::Computer { level };
            device.players.seat_player(&mut saved, mover, device.players.active());
        }
        live.switch_to(device, saved.try_into().map_err(ActionError::bad_request)?);
        Ok(())
    }
}

/// A text that does not name its game is taken to be of the one on show.
fn session_of_text(
    text: &str,
    shown: &Session,
    device: &mut Device,
) -> Result<Session, ActionError> {
    let records = ninefold_record::read_text(text, None).or_else(|reason| {
        ninefold_record::read_text(text, Some(shown.saved.variant))
            .or(Err(ActionError::Unreadable { reason }))
    })?;
    let record = records.first().ok_or(ActionError::Unavailable)?;
    let blank =
        SavedGame::new(device.new_game_id(), record.variant(), [Seat::PERSON; 2], device.now());
    let saved = SavedGame { start: record.start_text(), moves: record.move_texts(), ..blank };
    saved.try_into().map_err(ActionError::bad_request)
}
