//! Solving puzzles, and the progress that is saved.

mod view;

use ninefold_puzzles::{Attempt, Consequence, Day, Progress, Puzzle, Reply, Selection, daily};
use ninefold_rules::{Game, Move, Position};
use rand::Rng;
use serde::Deserialize;
use ts_rs::TS;

pub use self::view::{PuzzleOverview, PuzzlePhase, PuzzleView};
use crate::saves::Saves;
use crate::{ActionError, App, Task};

/// The name that the progress is saved under.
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

pub(crate) struct Puzzles {
    progress: Progress,
    sitting: Option<Sitting>,
}

/// The puzzle on the screen.
struct Sitting {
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

impl Puzzles {
    pub fn load(saves: &mut Saves) -> Self {
        Self { progress: saves.load(DOCUMENT).unwrap_or_default(), sitting: None }
    }

    pub fn close(&mut self) {
        self.sitting = None;
    }

    pub fn is_open(&self) -> bool {
        self.sitting.is_some()
    }

    pub fn task(&self) -> Option<Task> {
        match self.sitting.as_ref()? {
            Sitting { attempt, phase: Phase::Checking(tried), .. } => {
                Some(Task::Try { attempt: Box::new(attempt.clone()), tried: *tried })
            }
            _ => None,
        }
    }
}

impl Sitting {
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

impl App {
    pub(crate) fn act_on_puzzles(&mut self, action: PuzzleAction) -> Result<(), ActionError> {
        match action {
            PuzzleAction::Open { selection, today } => {
                let today = Day(today.into());
                let puzzle = match selection {
                    Some(selection) => {
                        self.puzzles.progress.next(selection, self.random.next_u64())
                    }
                    None => Some(daily(today)),
                };
                let attempt = Attempt::new(puzzle.ok_or(ActionError::Unavailable)?.clone());
                let phase = Phase::Choosing { hint: None };
                self.puzzles.sitting =
                    Some(Sitting { attempt, selection, today, phase, rating_change: 0 });
            }
            PuzzleAction::Close => self.puzzles.close(),
            action => {
                self.puzzles.sitting.as_mut().ok_or(ActionError::Unavailable)?.act(action)?;
                self.record_attempt();
            }
        }
        Ok(())
    }

    pub(crate) fn take_puzzle_reply(&mut self, attempt: Attempt, reply: Reply) {
        let Some(sitting) = &mut self.puzzles.sitting else { return };
        let Phase::Checking(tried) = sitting.phase else { return };
        sitting.phase = match reply {
            Reply::Correct { .. } => Phase::Choosing { hint: None },
            Reply::Solved { .. } => Phase::Solved,
            Reply::Wrong(refutation) => {
                let line = [vec![tried], refutation.line].concat();
                let playback = Playback { from: attempt.position(), line, shown: 1 };
                Phase::Refuting(playback, refutation.consequence)
            }
        };
        sitting.attempt = attempt;
        self.record_attempt();
    }

    /// Keeps the puzzles that a review found in the player's game.
    pub(crate) fn add_own_puzzles(&mut self, found: Vec<Puzzle>) {
        let progress = &mut self.puzzles.progress;
        if found.into_iter().fold(false, |is_new, puzzle| progress.add_own(puzzle) | is_new) {
            self.saves.store(DOCUMENT, progress);
        }
    }

    fn record_attempt(&mut self) {
        let Puzzles { progress, sitting: Some(sitting) } = &mut self.puzzles else { return };
        let before = progress.clone();
        sitting.rating_change += progress.record_on(&sitting.attempt, sitting.today);
        if *progress != before {
            self.saves.store(DOCUMENT, progress);
        }
    }
}
