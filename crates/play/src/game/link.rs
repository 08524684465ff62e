//! A game as other devices know it.

use ninefold_record::{Link, Record};
use ninefold_rules::{Game, Player};

use super::{GameId, Session};
use crate::saves::digest;

impl Session {
    /// The id that this game has on other devices.
    pub(crate) fn shared_id(&self) -> GameId {
        self.saved.shared_id.unwrap_or(self.saved.id)
    }

    /// The start, the moves and the result alone.
    pub(crate) fn bare_record(&self) -> Record {
        let mut record = Record::starting_at(*self.position_after(0))
            .expect("a session starts on the empty board or from a written position");
        for played in self.moves() {
            record.play(played).expect("a session's moves are legal");
        }
        if let Some(outcome) = self.result() {
            record.declare(outcome).expect("a session's result agrees with its moves");
        }
        record
    }

    pub(crate) fn link(&self) -> Link {
        let record = self.bare_record();
        // A study's link begins a game of its own, whose moves must not come back into the study.
        let id = match self.saved.study_title() {
            Some(_) => digest(format!("{} {record}", self.id()).as_bytes()),
            None => self.shared_id().0,
        };
        Link { id, sender: self.sender(), record }
    }

    /// Where the sender's side is not known, it is the friend's turn.
    pub(crate) fn sender(&self) -> Player {
        self.own_side().or(self.last_to_act()).unwrap_or(self.position().to_move().opponent())
    }
}

impl GameId {
    /// Both devices derive a rematch's id, so two friends who each ask for one get the same game.
    pub(crate) fn of_rematch(self) -> Self {
        digest(format!("rematch {self}").as_bytes()).into()
    }
}
