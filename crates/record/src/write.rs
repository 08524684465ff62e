use std::fmt;

use ninefold_rules::{Game, Outcome, Player};

use crate::{Record, tag};

pub fn result_text(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(Player::First)) => "1-0",
        Some(Outcome::Win(Player::Second)) => "0-1",
        Some(Outcome::Draw) => "½-½",
        None => "*",
    }
}

/// Many games as one text.
pub fn write_all<'a>(records: impl IntoIterator<Item = &'a Record>) -> String {
    records.into_iter().map(Record::to_string).collect::<Vec<_>>().join("\n")
}

impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (variant, start) = (self.variant().to_string(), self.start_text());
        let known = [
            ("Variant", Some(&variant)),
            ("Position", start.as_ref()),
            ("X", self.names[0].as_ref()),
            ("O", self.names[1].as_ref()),
            ("Date", self.date.as_ref()),
        ];
        let known = known.into_iter().filter_map(|(name, value)| Some((name, value?)));
        for (name, value) in known.chain(self.tags.iter().map(|tag| (tag.name(), &tag.value))) {
            tag::write(formatter, name, value)?;
        }
        let result = result_text(self.outcome());
        tag::write(formatter, "Result", result)?;
        writeln!(formatter)?;

        let mut notes: Vec<_> =
            self.notes.iter().map(|note| (note.branch_point(self), note)).collect();
        notes.sort_by_key(|&(played, _)| played);
        let mut notes = notes.into_iter().peekable();
        let mut write_notes = |formatter: &mut fmt::Formatter<'_>, played: usize| {
            std::iter::from_fn(|| notes.next_if(|&(after, _)| after == played))
                .try_for_each(|(_, note)| note.write(formatter, self))
        };
        write_notes(formatter, 0)?;

        let skipped = self.start().to_move().index();
        for (ply, notation) in (skipped..).zip(self.move_texts()) {
            if ply % 2 == 0 {
                write!(formatter, "{}. ", ply / 2 + 1)?;
            } else if ply == skipped {
                write!(formatter, "1... ")?;
            }
            write!(formatter, "{notation} ")?;
            write_notes(formatter, ply - skipped + 1)?;
        }
        writeln!(formatter, "{result}")
    }
}
