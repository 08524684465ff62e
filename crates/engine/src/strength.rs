use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A place on the dial from Easy to Expert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Strength(u8);

impl Strength {
    pub const EASY: Self = Self(0);
    pub const MEDIUM: Self = Self(35);
    pub const HARD: Self = Self(70);
    pub const EXPERT: Self = Self(100);

    /// The stops that have names.
    pub const LEVELS: [(&str, Self); 4] = [
        ("easy", Self::EASY),
        ("medium", Self::MEDIUM),
        ("hard", Self::HARD),
        ("expert", Self::EXPERT),
    ];

    /// The level with this name, in any letter case.
    pub fn named(text: &str) -> Option<Self> {
        Self::LEVELS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|it| it.1)
    }

    /// `None` above 100.
    pub const fn new(dial: u8) -> Option<Self> {
        if dial <= Self::EXPERT.0 { Some(Self(dial)) } else { None }
    }

    pub const fn get(self) -> u8 {
        self.0
    }
}

impl From<Strength> for u8 {
    fn from(strength: Strength) -> Self {
        strength.0
    }
}

impl TryFrom<u8> for Strength {
    type Error = &'static str;

    fn try_from(dial: u8) -> Result<Self, Self::Error> {
        Self::new(dial).ok_or("a strength is from 0 to 100")
    }
}

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub strength: Strength,
    /// Expert's time for a move. The other strengths go by work.
    pub think_time: Duration,
    /// Expert's threads. The other strengths use one.
    pub threads: usize,
}

impl Opponent {
    pub const DEFAULT_THINK_TIME: Duration = Duration::from_secs(1);

    /// With the default thinking time, on one thread.
    pub const fn at(strength: Strength) -> Self {
        Self { strength, think_time: Self::DEFAULT_THINK_TIME, threads: 1 }
    }
}
