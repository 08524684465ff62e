//! A game's variations and notes: in a record, and when two copies meet.

use std::collections::{BTreeSet, HashSet};

use ninefold_record::{Note, Record};

use crate::game::{SavedGame, Session};

pub(super) fn for_record(game: &Session) -> Vec<Note> {
    let saved = game.saved();
    let lines: BTreeSet<_> = saved.variations.iter().chain(saved.notes.keys()).collect();
    let note = |line: &String| {
        let mut position = *game.position_after(0);
        let moves = line.split_whitespace().map(|text| position.play_text(text).ok());
        let moves: Vec<_> = moves.collect::<Option<_>>()?;
        let text = saved.notes.get(line).cloned().unwrap_or_default();
        let is_played = game.moves().take(moves.len()).eq(moves.iter().copied());
        (!text.is_empty() || !is_played).then_some(Note { line: moves, text })
    };
    lines.into_iter().filter_map(note).collect()
}

pub(super) fn take_from_record(saved: &mut SavedGame, record: &Record) {
    let mut branches = BTreeSet::new();
    for note in &record.notes {
        let moves: Vec<_> = note.line.iter().map(|&it| record.variant().move_text(it)).collect();
        let line = moves.join(" ");
        if !record.moves().starts_with(&note.line) {
            branches.insert(line.clone());
        }
        add(saved, line, note.text.clone());
    }
    // In this order a line stands just before those that go on from it, which hold it.
    let mut branches = branches.into_iter().peekable();
    while let Some(line) = branches.next() {
        if !branches.peek().is_some_and(|next| next.starts_with(&line)) {
            saved.variations.push(line);
        }
    }
}

pub(super) fn merge(saved: &mut SavedGame, theirs: &mut SavedGame) {
    let explored: HashSet<_> = saved.variations.iter().cloned().collect();
    let (played, lines) = (saved.moves.join(" "), theirs.variations.drain(..));
    saved.variations.extend(lines.filter(|line| !explored.contains(line) && *line != played));
    for (line, text) in std::mem::take(&mut theirs.notes) {
        add(saved, line, text);
    }
}

/// Of two texts on one position, the one that holds the other stays, or else both do.
fn add(saved: &mut SavedGame, line: String, text: String) {
    if text.is_empty() {
        return;
    }
    let own = saved.notes.entry(line).or_default();
    if text.contains(own.as_str()) {
        *own = text;
    } else if !own.contains(&text) {
        own.extend(["\n", &text]);
    }
}
