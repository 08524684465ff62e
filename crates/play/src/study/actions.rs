use ninefold_rules::{Game, Position};

use super::review::Reviewing;
use super::{Study, StudyAction, StudyMode, begin, editor, lines, tree_of};
use crate::device::Device;
use crate::error::ActionError;
use crate::game::{LONGEST_NAME, SavedGame, Seat, Session, clean_name};
use crate::job::Answer;
use crate::live::LiveGame;

/// In characters.
const LONGEST_NOTE: usize = 2000;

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
        StudyAction::Begin { variant, text, keep } => {
            let record = begin::read(&text, variant)?;
            let id = if keep { begin::id_of(&record) } else { device.new_game_id() };
            let kept = live.find(device, id).ok();
            let is_saved = kept.is_some();
            let session = kept.unwrap_or_else(|| begin::study_of(&record, id, device));
            let study = open.insert(Study::new(session, is_saved));
            if keep {
                let line = record.move_texts().join(" ");
                study.change(live, device, &line, |saved| lines::add(saved, &line))?;
            }
        }
        StudyAction::Close => *open = None,
        StudyAction::Edit { change } => editor::change(change, &mut device.saves)?,
        StudyAction::PlayAgainst { position, setup, arrangement } => {
            let start =
                Position::from_text(setup.variant, &position).map_err(ActionError::bad_request)?;
            ActionError::unless(start.outcome().is_none())?;
            live.start_from(device, start, &setup, arrangement)?;
        }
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
        answer => study.take_review(answer, live, device),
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
                let played =
                    self.session.saved.variant.move_text(self.position().parse_move(&text)?);
                let line = format!("{} {played}", self.tree.line_to(node));
                let line = line.trim_start();
                self.change(live, device, line, |saved| lines::add(saved, line))?;
                if self.mode == StudyMode::Review && !self.tree.is_in_game(self.cursor) {
                    self.set_mode(StudyMode::Analysis, live, device);
                }
            }
            StudyAction::Seek { line } => self.seek(&line).ok_or(ActionError::Unavailable)?,
            StudyAction::DropVariation => {
                let shared = self.tree.path(self.line_end).into_iter();
                let branching = shared.take_while(|&node| self.tree.is_in_game(node)).count();
                if let Some(node) = self.tree.branch_of(self.line_end) {
                    self.cut(node, live, device)?;
                }
                self.go_to_ply(branching);
            }
            StudyAction::Cut { node } => self.cut(node, live, device)?,
            StudyAction::Promote => {
                ActionError::unless(self.is_study() && !self.tree.is_in_game(self.line_end))?;
                let (line, shown) =
                    (self.tree.line_to(self.line_end), self.tree.line_to(self.cursor));
                self.change(live, device, &shown, |saved| lines::promote(saved, &line))?;
            }
            StudyAction::Note { node, text } => {
                self.has_node(node)?;
                ActionError::unless(
                    text.chars().count() <= LONGEST_NOTE || self.shortens_note(node, &text),
                )?;
                let (line, shown) = (self.tree.line_to(node), self.tree.line_to(self.cursor));
                self.change(live, device, &shown, |saved| lines::annotate(saved, &line, &text))?;
            }
            StudyAction::Name { title } => {
                ActionError::unless(self.is_study())?;
                let title = clean_name(&title, LONGEST_NAME).unwrap_or_default();
                self.change(live, device, &self.tree.line_to(self.cursor), |saved| {
                    saved.set_study_title(&title);
                    saved.edits.renamed = saved.edits.renamed.saturating_add(1);
                })?;
            }
            StudyAction::PlayOn { node } => self.play_on(node, live, device)?,
            _ => return Err(ActionError::Unavailable),
        }
        Ok(())
    }

    fn set_mode(&mut self, mode: StudyMode, live: &mut LiveGame, device: &mut Device) {
        self.mode = mode;
        if mode == StudyMode::Review {
            self.begin_review(device);
        }
        if mode != StudyMode::Replay && self.are_values_help() {
            live.amend(device, self.session.id(), Session::note_help);
        }
    }

    /// An imported note may be longer than one that is typed here.
    fn shortens_note(&self, node: usize, text: &str) -> bool {
        let note = self.session.saved.notes.get(&self.tree.line_to(node));
        note.is_some_and(|note| text.len() <= note.len())
    }

    fn cut(
        &mut self,
        node: usize,
        live: &mut LiveGame,
        device: &mut Device,
    ) -> Result<(), ActionError> {
        self.has_node(node)?;
        ActionError::unless(self.is_study() || !self.tree.is_in_game(node))?;
        let (parent, _) = self.tree.nodes[node].origin.ok_or(ActionError::Unavailable)?;
        let line = self.tree.line_to(node);
        self.change(live, device, &self.tree.line_to(parent), |saved| lines::cut(saved, &line))
    }

    /// Changes the game as it is stored, which an import or a link may have added to since it was
    /// opened, and then shows the end of the line `shown`.
    fn change(
        &mut self,
        live: &mut LiveGame,
        device: &mut Device,
        shown: &str,
        change: impl FnOnce(&mut SavedGame),
    ) -> Result<(), ActionError> {
        let stored = live.find(device, self.session.id()).ok().map(|game| game.saved);
        let mut saved = stored.clone().unwrap_or_else(|| self.session.saved.clone());
        change(&mut saved);
        let is_changed = stored.is_none_or(|stored| stored != saved);
        if is_changed && self.is_study() {
            saved.updated = device.now();
        }
        let session = Session::try_from(saved).map_err(ActionError::bad_request)?;
        self.is_saved |= self.is_study();
        if is_changed && self.is_saved {
            live.put_back(device, session.clone());
        }
        let (before, line_end) = (*self.position(), self.tree.line_to(self.line_end));
        let evaluation = self.evaluation.take();
        if session.saved.moves != self.session.saved.moves {
            self.reviewing = Reviewing::new(&session);
        }
        (self.tree, self.session) = (tree_of(&session), session);
        self.go_to_ply(0);
        self.line_end =
            self.tree.find(&line_end).map_or(self.line_end, |end| self.tree.line_end(end));
        self.go_to(self.tree.find(shown).unwrap_or_default());
        self.evaluation = evaluation.filter(|_| before == *self.position());
        Ok(())
    }

    pub(super) fn keep_review(&self, live: &mut LiveGame, device: &mut Device) {
        if !self.is_saved {
            return;
        }
        live.amend(device, self.session.id(), |Session { saved, .. }| {
            // A link can have extended the game since the study was opened.
            if saved.moves == self.session.saved.moves {
                saved.review =
                    self.reviewing.review.as_ref().and_then(|it| serde_json::to_value(it).ok());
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
        let has_players = self.is_saved && !self.is_study() && studied.has_person();
        if !has_players || studied.remote_side().is_some() {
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
