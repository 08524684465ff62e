//! Help during a game: hints, and coach mode's warning after a blunder.

use ninefold_coach::{Hint, Judgement, Lesson, Verdict};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ActionError, App, Task};

/// What the coach is doing about the position on the board. Any change of the game ends it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Advice {
    FindingHint,
    Hint {
        hint: Hint,
    },
    /// The computer waits while the last move is judged, and while a warning stands.
    Judging,
    Warning {
        lesson: Lesson,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum CoachAction {
    Hint,
    /// Puts a hint away, or plays on after a warning.
    Dismiss,
}

impl App {
    pub(crate) fn act_on_coach(&mut self, action: CoachAction) -> Result<(), ActionError> {
        match action {
            CoachAction::Hint => {
                ActionError::unless(self.can_hint())?;
                self.advice.get_or_insert(Advice::FindingHint);
            }
            CoachAction::Dismiss => self.advice = None,
        }
        Ok(())
    }

    pub(crate) fn can_hint(&self) -> bool {
        self.session.result().is_none() && self.session.computer_to_move().is_none()
    }

    /// Follows a person's move.
    pub(crate) fn judge_in_coach_mode(&mut self) {
        if self.preferences.coach_mode && self.session.person_against_computer().is_some() {
            self.advice = Some(Advice::Judging);
        }
    }

    pub(crate) fn coaching_task(&self) -> Option<Task> {
        let (revision, session) = (self.revision, &self.session);
        match self.advice.as_ref()? {
            Advice::FindingHint => Some(Task::Hint { revision, position: *session.position() }),
            Advice::Judging => {
                let (ply, played) = session.moves().enumerate().last()?;
                Some(Task::Judge { revision, position: *session.position_after(ply), played })
            }
            Advice::Hint { .. } | Advice::Warning { .. } => None,
        }
    }

    pub(crate) fn take_hint(&mut self, hint: Hint) {
        self.advice = Some(Advice::Hint { hint });
        self.amend_game(self.session.saved.id, |session| session.saved.assisted = true);
    }

    pub(crate) fn take_judgement(&mut self, judgement: Judgement) {
        let lesson = judgement.lesson.filter(|_| judgement.verdict == Verdict::Blunder);
        self.advice = lesson.map(|lesson| Advice::Warning { lesson });
    }
}
