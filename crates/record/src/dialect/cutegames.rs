//! The PGN of the match runner cutegames: plain moves under the tags of chess.

use crate::Tag;
use crate::fold::Span;

/// Turns its tags into Ninefold's, and returns the number of moves that they promise.
pub fn translate(tags: &mut Vec<(Tag, Span)>) -> Option<usize> {
    let find = |tags: &[(Tag, Span)], name: &str| {
        tags.iter().position(|(tag, _)| tag.name.eq_ignore_ascii_case(name))
    };
    let start = find(tags, "FEN")?;
    if tags[start].0.value.trim().eq_ignore_ascii_case("startpos") {
        tags.remove(start);
    } else {
        find(tags, "White")?;
    }
    for (colour, mark) in [("White", "X"), ("Black", "O")] {
        if let (Some(index), None) = (find(tags, colour), find(tags, mark)) {
            mark.clone_into(&mut tags[index].0.name);
        }
    }
    // It would be wrong after the next move.
    let (count, _) = tags.remove(find(tags, "PlyCount")?);
    count.value.trim().parse().ok()
}
