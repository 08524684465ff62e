use std::collections::BTreeMap;

use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use crate::{Grade, Puzzle, catalogue};

const EPOCH: Date = date(1970, 1, 1);

/// A calendar day, as days since 1 January 1970. Take it from the player's own clock and zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    /// `None` for a date that the calendar does not have.
    pub fn from_date(year: u16, month: u8, day: u8) -> Option<Self> {
        let date = Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?);
        Some(Self((date.ok()? - EPOCH).get_days()))
    }

    const fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

/// The same Medium or Hard puzzle for everyone on a day. All of them come before any repeats.
pub fn daily(day: Day) -> &'static Puzzle {
    let suits = |puzzle: &&Puzzle| matches!(puzzle.grade(), Grade::Medium | Grade::Hard);
    let mut puzzles: Vec<_> = catalogue().iter().filter(suits).collect();
    // Ids are hashes, so this shuffles the games and lengths.
    puzzles.sort_by_key(|puzzle| puzzle.id());
    puzzles[day.0.rem_euclid(puzzles.len() as i32) as usize]
}

/// The latest days in a row on which the daily puzzle was won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Streak {
    pub(crate) last: Option<Day>,
    pub(crate) length: u32,
    pub(crate) best: u32,
}

impl Streak {
    /// The streak lasts until a whole day has gone by without its puzzle.
    pub fn length(&self, today: Day) -> u32 {
        if self.last >= Some(today.previous()) { self.length } else { 0 }
    }

    pub const fn best(&self) -> u32 {
        self.best
    }

    pub fn is_done(&self, today: Day) -> bool {
        self.last == Some(today)
    }
}

/// What became of a day's puzzle, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "bindings", derive(ts_rs::TS))]
pub enum DailyResult {
    /// The player asked for the solution, so playing it again adds nothing to the streak.
    Revealed,
    Won,
}

/// Each day's result. Streaks are read off it, so no change of the clock can undo one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Diary(pub BTreeMap<Day, DailyResult>);

impl Diary {
    pub fn note(&mut self, day: Day, result: DailyResult) {
        let best = self.0.entry(day).or_insert(result);
        *best = result.max(*best);
    }

    /// The first and last day of each unbroken row of wins, in order.
    fn rows(&self) -> Vec<(Day, Day)> {
        let mut rows: Vec<(Day, Day)> = Vec::new();
        for (&day, _) in self.0.iter().filter(|&(_, &result)| result == DailyResult::Won) {
            match rows.last_mut() {
                Some((_, last)) if *last == day.previous() => *last = day,
                _ => rows.push((day, day)),
            }
        }
        rows
    }

    /// The row that reaches yesterday, today or, as travel can put the date back, tomorrow.
    pub fn length(&self, today: Day) -> u32 {
        let is_alive =
            |&(first, last): &(Day, Day)| first.previous() <= today && last >= today.previous();
        self.rows().into_iter().filter(is_alive).map(days_in).max().unwrap_or(0)
    }

    /// `best` is a record that may be older than the diary.
    pub fn streak(&self, best: u32) -> Streak {
        let rows = self.rows();
        Streak {
            last: rows.last().map(|&(_, last)| last),
            length: rows.last().copied().map_or(0, days_in),
            best: rows.into_iter().map(days_in).fold(best, u32::max),
        }
    }
}

fn days_in((first, last): (Day, Day)) -> u32 {
    last.0.abs_diff(first.0) + 1
}
