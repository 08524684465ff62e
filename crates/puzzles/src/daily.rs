use serde::{Deserialize, Serialize};

use crate::{Grade, Puzzle, catalogue};

/// A calendar day, as days since 1 January 1970. Take it from the player's own clock and zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    /// `None` for a date that the calendar does not have.
    pub fn from_date(year: u16, month: u8, day: u8) -> Option<Self> {
        let leap_years_until = |year: i32| year / 4 - year / 100 + year / 400;
        let year = i32::from(year);
        let february = 28 + leap_years_until(year) - leap_years_until(year - 1);
        let months = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        let (length, earlier) = months.get(..month.into())?.split_last()?;
        let new_year = 365 * (year - 1970) + leap_years_until(year - 1) - leap_years_until(1969);
        let day = i32::from(day);
        (1..=*length).contains(&day).then(|| Self(new_year + earlier.iter().sum::<i32>() + day - 1))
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

/// Days in a row on which the daily puzzle was finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Streak {
    last: Option<Day>,
    length: u32,
    best: u32,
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

    pub(crate) fn extend(&mut self, today: Day) {
        // Travel can put the date back by a day, which must not count twice or end the streak.
        if self.last.is_some_and(|last| last == today || last.previous() == today) {
            return;
        }
        self.length = self.length(today).saturating_add(1);
        self.best = self.best.max(self.length);
        self.last = Some(today);
    }
}
