//! Help during a game: hints, and coach mode's warning after a blunder.

use ninefold_coach::Verdict;
use serde::Deserialize;
use ts_rs::TS;

use crate::device::Device;
use crate::error::ActionError;
pub use crate::game::Advice;
use crate::job::{Answer, Task};
use crate::live::LiveGame;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum CoachAction {
    Hint,
    /// Puts a hint away, or plays on after a warning.
    Dismiss,
}

pub(crate) fn act(
    action: CoachAction,
    live: &mut LiveGame,
    device: &mut Device,
) -> Result<(), ActionError> {
    match action {
        CoachAction::Hint => {
            ActionError::unless(live.session().check_turn().is_ok())?;
            live.commit(device, |game| _ = game.saved.advice.get_or_insert(Advice::FindingHint));
        }
        CoachAction::Dismiss => live.commit(device, |game| game.saved.advice = None),
    }
    Ok(())
}

pub(crate) fn task(live: &LiveGame) -> Option<Task> {
    let (revision, session) = (live.revision(), live.session());
    match live.advice()? {
        Advice::FindingHint => Some(Task::Hint { revision, position: *session.position() }),
        Advice::Judging => {
            let (ply, played) = session.moves().enumerate().last()?;
            Some(Task::Judge { revision, position: *session.position_after(ply), played })
        }
        Advice::Hint { .. } | Advice::Warning { .. } => None,
    }
}

pub(crate) fn take(answer: Answer, live: &mut LiveGame, device: &mut Device) {
    live.commit(device, |game| match answer {
        Answer::Hint(hint) => {
            game.note_help();
            game.saved.advice = Some(Advice::Hint { hint });
        }
        Answer::Judgement(judgement) => {
            let lesson = judgement.lesson.filter(|_| judgement.verdict == Verdict::Blunder);
            game.saved.advice = lesson.map(|lesson| Advice::Warning { lesson });
        }
        _ => {}
    });
}
