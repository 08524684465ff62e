//! Help around a game: hints, coach mode's warnings, the key moment, and habits across games.

mod habits;
mod moment;
mod show;

use ninefold_coach::{Sight, area_around};
use ninefold_engine::{Rating, Strength};
use ninefold_rules::{Game, Move, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::habits::Habit;
pub(crate) use self::habits::{habit, note_habits};
pub use self::moment::KeyMoment;
pub use self::show::{LinePart, LineStep};
pub(crate) use self::show::{steps, steps_of_lesson};
use crate::device::Device;
use crate::error::ActionError;
pub use crate::game::Advice;
use crate::game::Session;
use crate::job::{Answer, Task};
use crate::live::LiveGame;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum CoachAction {
    Hint,
    /// Puts a hint away, or plays on after a warning.
    Dismiss,
    /// Looks for the key moment of the finished game.
    SumUp,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct CoachView {
    /// Where to look for the hinted move. Empty where that would narrow nothing down.
    pub area: Vec<String>,
    pub moment: Option<KeyMoment>,
}

/// The summing-up of the game on the board. It is quick to make again, so it is not saved.
#[derive(Default)]
pub(crate) struct Coaching {
    /// The revision that it was asked for.
    revision: Option<u64>,
    is_summed_up: bool,
    moment: Option<KeyMoment>,
}

impl Coaching {
    pub fn act(
        &mut self,
        action: CoachAction,
        live: &mut LiveGame,
        device: &mut Device,
    ) -> Result<(), ActionError> {
        match action {
            CoachAction::Hint => {
                ActionError::unless(live.session().check_turn().is_ok())?;
                live.commit(device, |game| {
                    _ = game.saved.advice.get_or_insert(Advice::FindingHint)
                });
            }
            CoachAction::Dismiss => live.commit(device, |game| game.saved.advice = None),
            CoachAction::SumUp => {
                ActionError::unless(live.session().result().is_some())?;
                if !self.is_for(live) {
                    *self = Self { revision: Some(live.revision()), ..Self::default() };
                }
            }
        }
        Ok(())
    }

    pub fn task(&self, live: &LiveGame) -> Option<Task> {
        let (revision, game) = (live.revision(), live.session());
        match live.advice() {
            Some(Advice::FindingHint) => Some(Task::Hint { revision, position: *game.position() }),
            Some(Advice::Judging) => {
                let (ply, played) = game.moves().enumerate().last()?;
                Some(Task::Judge { revision, position: *game.position_after(ply), played })
            }
            None if self.is_for(live) && !self.is_summed_up && game.has_person() => {
                let (start, moves) = (*game.position_after(0), game.moves().collect());
                Some(Task::SumUp { revision, start, moves })
            }
            _ => None,
        }
    }

    pub fn take(&mut self, answer: Answer, live: &mut LiveGame, device: &mut Device) {
        let sight = sight_in(live.session(), device);
        match answer {
            Answer::Hint(hint) => live.commit(device, |game| {
                game.note_help();
                game.saved.advice = Some(Advice::Hint { hint });
            }),
            Answer::Judgement(judgement) => live.commit(device, |game| {
                game.saved.advice =
                    sight.warning(judgement).map(|lesson| Advice::Warning { lesson });
            }),
            Answer::SummedUp(review) => {
                self.is_summed_up = true;
                self.moment = KeyMoment::of(live.session(), &review, sight);
                note_habits(live.session(), &review, device);
            }
            _ => {}
        }
    }

    pub fn view(&self, live: &LiveGame) -> CoachView {
        let position = live.session().position();
        let hinted = match live.advice() {
            Some(Advice::Hint { hint }) => position.parse_move(&hint.notation).ok(),
            _ => None,
        };
        let moment = self.moment.clone().filter(|_| self.is_for(live));
        CoachView { area: area(position, hinted), moment }
    }

    fn is_for(&self, live: &LiveGame) -> bool {
        self.revision == Some(live.revision())
    }
}

/// The hint or the warning, played out.
pub(crate) fn show(live: &LiveGame) -> Vec<LineStep> {
    let game = live.session();
    match (live.advice(), game.moves().enumerate().last()) {
        (Some(Advice::Hint { hint }), _) => show::steps_of_hint(game.position(), hint),
        (Some(Advice::Warning { lesson }), Some((ply, played))) => {
            steps_of_lesson(game.position_after(ply), played, lesson)
        }
        _ => Vec::new(),
    }
}

/// How deep the active player can be expected to look. Until they have a rating in this game, the
/// opponent that they chose says something, though a newcomer may well pick the strongest.
pub(crate) fn sight_in(game: &Session, device: &Device) -> Sight {
    let variant = game.saved.variant;
    let rated = device.players.data().ratings.get(variant).map(|rating| rating.strength(variant));
    let chosen = game.person_against_computer().map(|(_, it)| it.strength.min(Strength::MEDIUM));
    Sight::at(rated.or(chosen).unwrap_or_else(|| Rating::default().strength(variant)))
}

/// The moves among which to look for a hinted one, unless that is all of them.
pub(crate) fn area(position: &Position, hinted: Option<Move>) -> Vec<String> {
    let area = hinted.map(|hinted| area_around(position, hinted));
    let narrower = area.filter(|&area| area != position.legal_moves()).unwrap_or_default();
    narrower.map(|legal| position.variant().move_text(legal)).collect()
}
