//! Solving puzzles, and the progress that is saved.

mod view;

use ninefold_puzzles::{Attempt, Consequence, Day, Reply, Selection, daily};
use ninefold_rules::{Game, Move, Position};
use serde::Deserialize;
use ts_rs::TS;

pub(crate) use self::view::overview;
pub use self::view::{PuzzleOverview, PuzzlePhase, PuzzleView};
use crate::device::Device;
use crate::error::ActionError;
use crate::game::{GameId, SavedGame, Seat, Session};
use crate::job::{Answer, Task};
use crate::saves::digest;

/// The name that format 1 saved the progress under.
pub const DOCUMENT: &str = "puzzles";

/// `today` counts days since 1970 in the player's own time zone, which only the webview knows.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PuzzleAction {
    /// Opens a puzzle at the player's level, or without a selection the daily one.
    Open {
        selection: Option<Selection>,
        today: u16,
    },
    Close,
    Try {
        #[serde(rename = "move")]
        text: String,
    },
    Hint,
    GiveUp,
    /// Shows the next move of a refutation or of the solution.
    Advance,
    /// Goes back to the position before a wrong try.
    Retry,
}

/// The puzzle on the screen.
pub(crate) struct OpenPuzzle {
    attempt: Attempt,
    selection: Option<Selection>,
    today: Day,
    phase: Phase,
    rating_change: i32,
}

enum Phase {
    Choosing { hint: Option<Move> },
    Checking(Move),
    Refuting(Playback, Consequence),
    Revealing(Playback),
    Solved,
}

/// Moves that appear one at a time.
struct Playback {
    from: Position,
    line: Vec<Move>,
    shown: usize,
}

impl OpenPuzzle {
    pub fn task(&self) -> Option<Task> {
        let Phase::Checking(tried) = self.phase else { return None };
        Some(Task::Try { attempt: Box::new(self.attempt.clone()), tried })
    }

    pub fn game_id(&self) -> GameId {
        digest(format!("puzzle {}", self.attempt.puzzle().id()).as_bytes()).into()
    }

    /// The game that leads to the puzzle, with the right moves that have been found since.
    pub fn game(&self) -> Session {
        let puzzle = self.attempt.puzzle();
        let (variant, start) = (puzzle.variant(), puzzle.start());
        let moves = puzzle.moves().iter().chain(self.attempt.played());
        let saved = SavedGame {
            start: start.to_text().filter(|_| start != Position::start(variant)),
            moves: moves.map(|&played| variant.move_text(played)).collect(),
            ..SavedGame::new(self.game_id(), variant, [Seat::PERSON; 2], 0)
        };
        saved.try_into().expect("a puzzle's moves are legal")
    }

    fn record(&mut self, device: &mut Device) {
        self.rating_change +=
            device.update_player(|data| data.puzzles.record_on(&self.attempt, self.today));
    }

    fn act(&mut self, action: PuzzleAction) -> Result<(), ActionError> {
        let from = self.attempt.position();
        self.phase = match (action, &mut self.phase) {
            (PuzzleAction::Try { text }, Phase::Choosing { .. }) => {
                Phase::Checking(from.parse_move(&text)?)
            }
            (PuzzleAction::Hint, Phase::Choosing { .. }) => {
                Phase::Choosing { hint: self.attempt.hint() }
            }
            (PuzzleAction::GiveUp, Phase::Choosing { .. } | Phase::Refuting(..)) => {
                Phase::Revealing(Playback { from, line: self.attempt.give_up().to_vec(), shown: 0 })
            }
            (PuzzleAction::Advance, phase) => {
                if let Phase::Refuting(playback, _) | Phase::Revealing(playback) = phase {
                    playback.shown = playback.line.len().min(playback.shown + 1);
                }
                return Ok(());
            }
            (PuzzleAction::Retry, Phase::Refuting(..)) => Phase::Choosing { hint: None },
            _ => return Err(ActionError::Unavailable),
        };
        Ok(())
    }
}

impl Playback {
    fn position(&self) -> Position {
        self.line[..self.shown].iter().fold(self.from, |position, &played| position.after(played))
    }
}

pub(crate) fn act(
    action: PuzzleAction,
    open: &mut Option<OpenPuzzle>,
    device: &mut Device,
) -> Result<(), ActionError> {
    match action {
        PuzzleAction::Open { selection, today } => {
            let today = Day(today.into());
            let puzzle = match selection {
                Some(chosen) => device.players.data().puzzles.next(chosen, device.random.u64(..)),
                None => Some(daily(today)),
            };
            let attempt = Attempt::new(puzzle.ok_or(ActionError::Unavailable)?.clone());
            let phase = Phase::Choosing { hint: None };
            *open = Some(OpenPuzzle { attempt, selection, today, phase, rating_change: 0 });
        }
        PuzzleAction::Close => *open = None,
        action => {
            let puzzle = open.as_mut().ok_or(ActionError::Unavailable)?;
            puzzle.act(action)?;
            puzzle.record(device);
        }
    }
    Ok(())
}

pub(crate) fn take(answer: Answer, open: &mut Option<OpenPuzzle>, device: &mut Device) {
    let (Answer::Tried(attempt, reply), Some(puzzle)) = (answer, open) else { return };
    let Phase::Checking(tried) = puzzle.phase else { return };
    puzzle.phase = match reply {
        Reply::Correct { .. } => Phase::Choosing { hint: None },
        Reply::Solved { .. } => Phase::Solved,
        Reply::Wrong(refutation) => {
            let line = [vec![tried], refutation.line].concat();
            let playback = Playback { from: attempt.position(), line, shown: 1 };
            Phase::Refuting(playback, refutation.consequence)
        }
    };
    puzzle.attempt = *attempt;
    puzzle.record(device);
}
