//! Changes to a saved game's lines and notes. A line is its moves from the start, joined by spaces.

use crate::game::SavedGame;

/// Whether `line` is `beginning`, or goes on from it.
fn follows(line: &str, beginning: &str) -> bool {
    beginning.is_empty()
        || line.strip_prefix(beginning).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

fn without_last_move(line: &str) -> &str {
    line.rsplit_once(' ').map_or("", |(before, _)| before)
}

/// Adds a line, unless another holds it. A study's main line grows by one that goes on from it.
pub(super) fn add(saved: &mut SavedGame, line: &str) {
    let main = saved.moves.join(" ");
    if follows(&main, line) || saved.variations.iter().any(|other| follows(other, line)) {
        return;
    }
    saved.variations.retain(|shorter| !follows(line, shorter));
    if saved.study_title().is_some() && saved.ending.is_none() && without_last_move(line) == main {
        set_main(saved, line);
    } else {
        saved.variations.push(line.to_owned());
    }
}

/// Removes the last move of `line` and all that follows it, with their notes. Only a study's main
/// line can lose moves.
pub(super) fn cut(saved: &mut SavedGame, line: &str) {
    saved.variations.retain(|other| !follows(other, line));
    saved.notes.retain(|other, _| !follows(other, line));
    if saved.study_title().is_some() && follows(&saved.moves.join(" "), line) {
        set_main(saved, without_last_move(line));
    }
    add(saved, without_last_move(line));
}

/// Swaps a variation with the main line.
pub(super) fn promote(saved: &mut SavedGame, line: &str) {
    let former = saved.moves.join(" ");
    saved.variations.retain(|other| !follows(line, other));
    set_main(saved, line);
    add(saved, &former);
}

/// A blank text is no note.
pub(super) fn annotate(saved: &mut SavedGame, line: &str, text: &str) {
    match text.trim() {
        "" => saved.notes.remove(line),
        text => saved.notes.insert(line.to_owned(), text.to_owned()),
    };
    add(saved, line);
}

fn set_main(saved: &mut SavedGame, line: &str) {
    let former =
        std::mem::replace(&mut saved.moves, line.split_whitespace().map(str::to_owned).collect());
    let stayed = former.iter().zip(&saved.moves).take_while(|(old, new)| old == new).count();
    // This is how an import knows an earlier copy for the same study.
    if stayed < former.len() || saved.ending.is_some() {
        saved.edits.taken_back.push((stayed, former[stayed..].join(" ")));
    }
    (saved.ending, saved.review) = (None, None);
    saved.undone.clear();
}
