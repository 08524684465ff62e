//! The games of a text, one at a time: its tags, its dialect, and then its result and notes.

use ninefold_rules::{Game, Variant};

use crate::dialect::{self, Passage, Settled};
use crate::fold::Span;
use crate::header::Header;
use crate::limits::check_game_count;
use crate::read::{Choice, Question, Reading};
use crate::replay::Replay;
use crate::text::{Draft, Scanner};
use crate::{Dialect, Note, Part, ReadError, Record, result_text};

/// Why the reading of a text ended early.
pub(crate) enum Stop {
    Refused(ReadError),
    Asks(Question),
}

impl From<ReadError> for Stop {
    fn from(error: ReadError) -> Self {
        Self::Refused(error)
    }
}

/// Games that have all been checked. They are kept as their text and read again when they are
/// wanted, so that any number of them takes little more memory than that.
#[derive(Clone, Debug)]
pub struct Games {
    text: String,
    choice: Choice,
    keeps_notes: bool,
    count: usize,
}

impl Games {
    /// Gives the text back with a refusal, and the number of games before the fault.
    pub(crate) fn check(
        text: String,
        choice: Choice,
        keeps_notes: bool,
    ) -> Result<Self, (String, Stop, usize)> {
        let mut count = 0;
        let checked = Reader::new(&text, choice, keeps_notes).try_for_each(|games| {
            count += games?.len();
            Ok(check_game_count(count)?)
        });
        match checked {
            Ok(()) if count == 0 => Err((text, ReadError::NoGame.into(), 0)),
            Ok(()) => Ok(Self { text, choice, keeps_notes, count }),
            Err(stop) => Err((text, stop, count)),
        }
    }

    /// At least 1.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn iter(&self) -> impl Iterator<Item = Record> + '_ {
        Reader::new(&self.text, self.choice, self.keeps_notes).map_while(Result::ok).flatten()
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }
}

struct Reader<'a> {
    text: &'a str,
    choice: Choice,
    drafts: Scanner<'a>,
    has_read_any: bool,
    /// Whether the game before was written as programs do, with its result in a tag and at its end.
    follows_whole_record: bool,
}

impl Iterator for Reader<'_> {
    type Item = Result<Vec<Record>, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.drafts.next()?.map_err(Stop::from).and_then(|draft| self.read(&draft)))
    }
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, choice: Choice, keeps_notes: bool) -> Self {
        let drafts = Scanner::new(text, keeps_notes);
        Self { text, choice, drafts, has_read_any: false, follows_whole_record: false }
    }

    fn read(&mut self, draft: &Draft) -> Result<Vec<Record>, Stop> {
        let text = self.text;
        if !draft.has_game() && draft.tags.is_empty() {
            // A move among words deserves a better answer than that there is none.
            let words = Passage { text, draft, start: None, tagged: None };
            let stray = dialect::read(&words, None).err().filter(|_| !self.has_read_any);
            return stray.map_or(Ok(Vec::new()), |fault| Err(fault.in_text(text).into()));
        }
        let is_unclosed = draft.is_last && self.follows_whole_record && !draft.is_closed();
        let cut_short = || ReadError::CutShort { line: draft.ending().line(text) };
        if !draft.is_closed() && draft.is_exported() || is_unclosed && !draft.has_game() {
            return Err(cut_short().into());
        }
        (self.has_read_any, self.follows_whole_record) = (true, draft.is_whole_record());

        let assumed = match self.choice.variant.or(draft.titled) {
            None => self.grid_of(draft)?,
            known => known,
        };
        let header = Header::read(text, draft.tags.clone(), assumed)?;
        let passage = Passage { text, draft, start: header.start, tagged: header.variant };
        let games = match dialect::read(&passage, self.choice.dialect) {
            Ok(Settled::Games(games)) => games,
            Ok(Settled::Open(readings)) => {
                return Err(Stop::Asks(question(passage.place().line(text), readings)));
            }
            Err(fault) => return Err(fault.in_text(text).into()),
        };
        let last = &games[games.len() - 1];
        if let Some(words) = draft.unread.filter(|_| !draft.has_game()) {
            return Err(last.not_a_move(words).in_text(text).into());
        }
        let stops_early = header.result.is_some() && last.position().outcome().is_none();
        let lacks_moves = header.move_count.is_some_and(|count| last.record.moves().len() < count);
        if is_unclosed && stops_early || lacks_moves {
            return Err(cut_short().into());
        }
        let comments = if games.len() == 1 { &draft.comments[..] } else { &[] };
        // Tags describe one game, and would be multiplied by a list.
        let mut header = Some(header);
        Ok(games
            .into_iter()
            .map(|game| self.finish(game, header.take(), comments))
            .collect::<Result<_, _>>()?)
    }

    /// The one game that a grid's position and the moves from it can be of.
    fn grid_of(&self, draft: &Draft) -> Result<Option<Variant>, Stop> {
        let (text, grids) = (self.text, Header::grids(&draft.tags));
        let attempt = |&variant: &Variant| {
            let start = Header::start_in(variant, &draft.tags)?;
            let passage = Passage { text, draft, start: Some(start), tagged: None };
            let Ok(Settled::Games(games)) = dialect::read(&passage, self.choice.dialect) else {
                return None;
            };
            Some((Dialect::Record, games))
        };
        let readings: Vec<_> = grids.iter().filter_map(attempt).collect();
        match &readings[..] {
            // Reading it as the first will say what is wrong.
            [] => Ok(grids.first().copied()),
            [(_, games)] => Ok(Some(games[0].record.variant())),
            _ => Err(Stop::Asks(question(draft.ending().line(text), readings))),
        }
    }

    fn finish(
        &self,
        Replay { mut record, places, mut results, .. }: Replay,
        header: Option<Header>,
        comments: &[Span],
    ) -> Result<Record, ReadError> {
        if let Some(header) = header {
            results.extend(header.result);
            (record.names, record.date, record.tags) = (header.names, header.date, header.others);
        }
        for (outcome, span) in results {
            record.declare(outcome).map_err(|_| ReadError::WrongResult {
                line: span.line(self.text),
                written: result_text(Some(outcome)).to_owned(),
                actual: result_text(record.outcome()).to_owned(),
            })?;
        }
        let mut length = 0;
        for &span in comments {
            let comment = span.in_text(self.text);
            length += comment.chars().count() + "{}".len();
            Part::Comments.check(length, || span.line(self.text))?;
            let note = Note::read(comment, &record, places.partition_point(|&place| place < span));
            match record.notes.last_mut() {
                Some(last) if last.line == note.line => {
                    let both_speak = !last.text.is_empty() && !note.text.is_empty();
                    last.text.extend([if both_speak { "\n" } else { "" }, &note.text]);
                }
                _ => record.notes.push(note),
            }
        }
        Ok(record)
    }
}

fn question(line: u32, readings: Vec<(Dialect, Vec<Replay>)>) -> Question {
    let readings = readings.into_iter().map(|(dialect, mut games)| Reading {
        dialect,
        games: games.len(),
        first: games.swap_remove(0).record,
    });
    Question { line, readings: readings.collect() }
}
