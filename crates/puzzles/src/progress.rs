use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Attempt, Day, Puzzle, PuzzleId, Selection, Streak, by_id, catalogue, daily};

const FIRST_RATING: u16 = 800;
const LOWEST_RATING: f64 = 400.0;
/// Puzzles are served this far below the player's rating, so that about two in three are solved.
const ENCOURAGEMENT: u16 = 120;
/// The next puzzle is one of this many that are nearest to the player's level.
const CANDIDATES: usize = 12;

/// How a puzzle went, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "bindings", derive(ts_rs::TS), ts(rename = "PuzzleStanding"))]
pub enum Standing {
    Failed,
    SolvedWithHint,
    Solved,
}

/// Everything about puzzles that is saved for a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    rating: u16,
    /// The best attempt at each puzzle.
    standings: BTreeMap<PuzzleId, Standing>,
    latest: Option<PuzzleId>,
    streak: Streak,
    own: Vec<Puzzle>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            rating: FIRST_RATING,
            standings: BTreeMap::new(),
            latest: None,
            streak: Streak::default(),
            own: Vec::new(),
        }
    }
}

impl Progress {
    pub const fn rating(&self) -> u16 {
        self.rating
    }

    pub const fn streak(&self) -> &Streak {
        &self.streak
    }

    /// `None` for a puzzle not yet tried.
    pub fn standing(&self, id: PuzzleId) -> Option<Standing> {
        self.standings.get(&id).copied()
    }

    /// With or without a hint.
    pub fn solved(&self, selection: Selection) -> usize {
        let is_solved = |puzzle: &&Puzzle| self.standing(puzzle.id()) > Some(Standing::Failed);
        self.puzzles(selection).filter(is_solved).count()
    }

    /// Those that were failed and have not been solved since.
    pub fn failed(&self, selection: Selection) -> usize {
        let is_failed = |puzzle: &&Puzzle| self.standing(puzzle.id()) == Some(Standing::Failed);
        self.puzzles(selection).filter(is_failed).count()
    }

    /// The player's own puzzles of a game count towards that game's selection too.
    pub fn puzzles(&self, selection: Selection) -> impl Iterator<Item = &Puzzle> {
        let given = if selection == Selection::Own { &[] } else { catalogue() };
        given.iter().chain(&self.own).filter(move |puzzle| selection.includes(puzzle.variant()))
    }

    /// A puzzle of the catalogue or of the player's own.
    pub fn puzzle(&self, id: PuzzleId) -> Option<&Puzzle> {
        self.puzzles(Selection::All).find(|puzzle| puzzle.id() == id)
    }

    /// Keeps a puzzle from the player's game, and says whether it is new.
    pub fn add_own(&mut self, puzzle: Puzzle) -> bool {
        let is_new = self.puzzle(puzzle.id()).is_none();
        if is_new {
            self.own.push(puzzle);
        }
        is_new
    }

    /// Notes how an attempt stands, and returns the change of rating. Call it after every move:
    /// only the first result at a puzzle of the catalogue is rated, since the player has seen their
    /// own before.
    pub fn record(&mut self, attempt: &Attempt) -> i32 {
        let (puzzle, Some(standing)) = (attempt.puzzle(), attempt.standing()) else { return 0 };
        let before = self.rating;
        if self.standing(puzzle.id()).is_none() && by_id(puzzle.id()).is_some() {
            self.rate(puzzle, standing);
        }
        let best = self.standings.entry(puzzle.id()).or_insert(standing);
        *best = standing.max(*best);
        self.latest = Some(puzzle.id());
        i32::from(self.rating) - i32::from(before)
    }

    /// As [`record`](Self::record). If this is `day`'s puzzle and the player has won it, after
    /// however many tries, the streak grows.
    pub fn record_on(&mut self, attempt: &Attempt, day: Day) -> i32 {
        if attempt.is_over() && !attempt.gave_up() && attempt.puzzle().id() == daily(day).id() {
            self.streak.extend(day);
        }
        self.record(attempt)
    }

    /// A puzzle near the player's level: a new one while there are any, then one that was failed.
    /// `None` only for an empty selection.
    pub fn next(&self, selection: Selection, seed: u64) -> Option<&Puzzle> {
        let staleness =
            |puzzle: &Puzzle| (self.latest == Some(puzzle.id()), self.standing(puzzle.id()));
        let freshest = self.puzzles(selection).map(staleness).min()?;
        let mut candidates: Vec<_> =
            self.puzzles(selection).filter(|puzzle| staleness(puzzle) == freshest).collect();
        let level = self.rating.saturating_sub(ENCOURAGEMENT);
        candidates.sort_by_key(|puzzle| (puzzle.rating().abs_diff(level), puzzle.id()));
        candidates.truncate(CANDIDATES);
        Some(candidates[(seed % candidates.len() as u64) as usize])
    }

    /// Elo's update, in large steps at first so that the level is found soon.
    fn rate(&mut self, puzzle: &Puzzle, standing: Standing) {
        let rating = f64::from(self.rating);
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle.rating()) - rating) / 400.0));
        let surprise = match standing {
            Standing::Failed => -expected,
            Standing::SolvedWithHint => return,
            Standing::Solved => 1.0 - expected,
        };
        let step = (240.0 / (1.0 + self.standings.len() as f64 / 12.0)).max(40.0);
        self.rating = (rating + step * surprise).round().max(LOWEST_RATING) as u16;
    }
}
