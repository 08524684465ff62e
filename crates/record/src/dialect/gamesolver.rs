//! `connect4.gamesolver.org/?pos=4453`: the columns of Four in a Row, from 1.

use ninefold_rules::{Position, Variant};

use super::links::{Query, Site};
use crate::Record;
use crate::replay::{Fault, Replay};

pub(super) const SITE: Site = Site {
    host: "connect4.gamesolver.org",
    parameters: &["pos"],
    symbols: b"",
    variant: Variant::FOUR_IN_A_ROW,
    read,
};

fn read(query: &Query, variant: Variant) -> Result<Replay, Fault> {
    let mut replay = Replay::new(Position::start(variant));
    for column in query.get("pos").unwrap_or_default().chars().map(String::from) {
        replay.play_text(query.span, &column).map_err(|fault| fault.quoting(&column))?;
    }
    Ok(replay)
}

impl Record {
    /// A Four in a Row game as solvers take it, such as `4453`. Fewer than three digits would be
    /// read back as something else.
    pub fn to_columns(&self) -> Option<String> {
        let is_whole = self.start() == Position::start(Variant::FOUR_IN_A_ROW);
        (is_whole && self.moves().len() >= 3).then(|| self.move_texts().concat())
    }
}
