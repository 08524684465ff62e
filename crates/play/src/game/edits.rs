//! What was changed in a game after it was played, so that of two copies the later can be told.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Edits {
    /// How often the players were named.
    pub renamed: u32,
    /// Each time: how many moves stayed, and those that went. None went with an ending.
    pub taken_back: Vec<(usize, String)>,
}

impl Edits {
    /// Whether a game with these edits, which now has `moves`, took back an `earlier` copy's moves
    /// or its ending. A copy that has gone on by itself is no such earlier one.
    pub(crate) fn replace(&self, moves: &[String], earlier: (&Self, &[String], bool)) -> bool {
        let (edits, earlier_moves, had_ending) = earlier;
        let Some(since) = self.taken_back.strip_prefix(&edits.taken_back[..]) else { return false };
        let mut line: Vec<&str> = moves.iter().map(String::as_str).collect();
        since.iter().rev().any(|(stayed, went)| {
            line.truncate(*stayed);
            line.extend(went.split_whitespace());
            let passed_through =
                line.get(..earlier_moves.len()).is_some_and(|it| it == earlier_moves);
            passed_through && (!had_ending || went.is_empty() && line.len() == earlier_moves.len())
        })
    }

    /// Reads what `Display` writes.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let mut parts = text.split(';');
        let renamed = parts.next()?.parse().ok()?;
        let taken_back = parts.map(|part| {
            let (stayed, went) = part.split_once(':')?;
            Some((stayed.parse().ok()?, went.to_owned()))
        });
        Some(Self { renamed, taken_back: taken_back.collect::<Option<_>>()? })
    }
}

impl fmt::Display for Edits {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.renamed)?;
        self.taken_back.iter().try_for_each(|(stayed, went)| write!(formatter, ";{stayed}:{went}"))
    }
}
