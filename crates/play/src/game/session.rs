use ninefold_rules::{Game, Move, Outcome, Player, Position, Variant};
use serde::Deserialize;

use super::{Ending, GameId, SavedGame, Seat};
use crate::board_view::BoardView;
use crate::saves::Saves;

/// A saved game whose moves have been checked, with every position that it passed through.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "SavedGame")]
pub struct Session {
    pub(crate) saved: SavedGame,
    start: Position,
    /// Each move, with the position after it.
    line: Vec<(Move, Position)>,
}

impl TryFrom<SavedGame> for Session {
    type Error = String;

    fn try_from(saved: SavedGame) -> Result<Self, String> {
        let start = match &saved.start {
            Some(text) => {
                Position::from_text(saved.variant, text).map_err(|why| why.to_string())?
            }
            None => Position::start(saved.variant),
        };
        let mut position = start;
        let mut line = Vec::with_capacity(saved.moves.len());
        for (index, text) in saved.moves.iter().chain(&saved.undone).enumerate() {
            let played = position.play_text(text);
            let played = played.map_err(|why| format!("move {}, {text}: {why}", index + 1))?;
            line.push((played, position));
        }
        line.truncate(saved.moves.len());
        Ok(Self { saved, start, line })
    }
}

impl Session {
    pub fn new(id: GameId, variant: Variant, seats: [Seat; 2], now: u64) -> Self {
        let saved = SavedGame::new(id, variant, seats, now);
        Self { saved, start: Position::start(variant), line: Vec::new() }
    }

    pub(crate) fn load(saves: &mut Saves, id: GameId) -> Option<Self> {
        let mut session: Self = saves.load(&id.document())?;
        // The file's name decides, or a copied file would be saved over its original.
        session.saved.id = id;
        Some(session)
    }

    pub(crate) fn store(&self, saves: &mut Saves) {
        saves.store(&self.saved.id.document(), &self.saved);
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn id(&self) -> GameId {
        self.saved.id
    }

    /// The moves played so far.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + '_ {
        self.line.iter().map(|&(played, _)| played)
    }

    pub fn position(&self) -> &Position {
        self.position_after(self.line.len())
    }

    /// The position after `plies` moves, which must have been played.
    pub fn position_after(&self, plies: usize) -> &Position {
        plies.checked_sub(1).map_or(&self.start, |index| &self.line[index].1)
    }

    pub fn board(&self) -> BoardView {
        let board = BoardView::new(self.position(), self.moves().last());
        if self.saved.ending.is_some() { board.ended() } else { board }
    }

    pub fn result(&self) -> Option<Outcome> {
        self.position().outcome().or(self.saved.ending.map(|ending| match ending {
            Ending::Resigned { by } | Ending::OutOfTime { by } => Outcome::Win(by.opponent()),
            Ending::AgreedDraw => Outcome::Draw,
        }))
    }

    /// `None` once the game is over.
    pub fn to_move(&self) -> Option<Player> {
        self.result().is_none().then(|| self.position().to_move())
    }

    pub(crate) fn can_pause(&self) -> bool {
        !self.has_person() || self.saved.clock.is_some() && self.result().is_none()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.saved.paused && self.can_pause()
    }

    pub(crate) fn is_dead_draw(&self) -> bool {
        self.result().is_none() && self.position().is_dead_draw()
    }

    /// How many moves came before the last one that a person made.
    pub fn before_last_persons_move(&self) -> Option<usize> {
        (0..self.line.len()).rfind(|&ply| self.seat(self.position_after(ply).to_move()).is_person())
    }

    /// Whether leaving this game would lose something that a person did.
    pub fn is_worth_keeping(&self) -> bool {
        let is_invitation = self.remote_side().is_some() && self.saved.unsent_from.is_none();
        self.saved.imported
            || is_invitation
            || self.has_person()
                && (self.before_last_persons_move().is_some()
                    || self.has_undone_moves()
                    || self.saved.ending.is_some()
                    || self.saved.start.is_some())
    }

    pub fn has_undone_moves(&self) -> bool {
        !self.saved.undone.is_empty()
    }

    /// From now on a win or a draw says nothing of the player's own strength.
    pub(crate) fn note_help(&mut self) {
        self.saved.assisted = true;
    }

    /// Plays a legal move. What was undone can still be redone if this move was its first.
    pub(crate) fn play(&mut self, legal: Move) {
        let text = self.saved.variant.move_text(legal);
        if self.saved.undone.first() == Some(&text) {
            self.saved.undone.remove(0);
        } else {
            self.saved.undone.clear();
        }
        let mover = self.position().to_move();
        self.saved.draw_offer.take_if(|by| *by != mover);
        self.line.push((legal, self.position().after(legal)));
        self.saved.moves.push(text);
        self.saved.review = None;
    }

    /// Takes back a resignation, or else goes back to a person's turn.
    pub(crate) fn undo(&mut self) {
        self.note_help();
        self.saved.paused |= !self.has_person();
        (self.saved.draw_offer, self.saved.rating_change) = (None, None);
        if self.saved.ending.take().is_some() {
            self.saved.edits.taken_back.push((self.line.len(), String::new()));
        } else if let Some(plies) = self.undo_target() {
            let taken_back = self.rewind(plies);
            self.saved.edits.taken_back.push((plies, taken_back.join(" ")));
            self.saved.undone.splice(0..0, taken_back);
        }
        self.saved.review = None;
    }

    /// Goes back to the position after `plies` moves, and returns the moves that came later.
    pub(crate) fn rewind(&mut self, plies: usize) -> Vec<String> {
        self.line.truncate(plies);
        self.saved.review = None;
        self.saved.moves.split_off(plies)
    }

    /// Plays undone moves again, up to a person's next turn.
    pub(crate) fn redo(&mut self) {
        while let Some(Ok(next)) =
            self.saved.undone.first().map(|text| self.position().parse_move(text))
        {
            self.play(next);
            if self.computer_to_move().is_none() || !self.has_person() {
                break;
            }
        }
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        if self.has_person() {
            self.before_last_persons_move()
        } else {
            self.line.len().checked_sub(1)
        }
    }
}
