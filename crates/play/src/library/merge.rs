//! Fits a game from outside into the library, where it never overwrites or shortens another.

use std::collections::HashSet;
use std::iter::{once_with, successors};

use ninefold_record::Record;
use ninefold_rules::Player;
use serde::Serialize;
use ts_rs::TS;

use super::name_of;
use crate::App;
use crate::game::{GameId, Seat, Session};
use crate::saves::digest;

/// A branch may lie beyond the place of a game that has been deleted.
const FREE_PLACES_SEARCHED: usize = 3;
const BRANCHES_THAT_CAN_CONTINUE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// The player's own library, from another device or before a deletion.
    Library,
    Record,
    /// One record without an id. A saved game that has gone on from it is another game.
    Snippet,
    Link {
        sender: Player,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Merged {
    Added,
    /// A saved game took its further moves.
    Continued,
    /// It was saved already.
    Known,
    /// The saved game has gone further.
    Outdated,
    /// The saved game with its id went another way, so it was added beside that one.
    Branched,
}

impl App {
    /// Also returns the id that the game has here.
    pub(super) fn merge(&mut self, mut incoming: Session, source: Source) -> (GameId, Merged) {
        let record = incoming.bare_record();
        let shared_id = incoming.shared_id();
        let (mut free, mut has_branched) = (Vec::new(), false);
        for id in places(shared_id, &record) {
            if free.len() == FREE_PLACES_SEARCHED {
                break;
            }
            match self.saved_game(id) {
                Ok(kept) => {
                    let known = kept.bare_record();
                    let merged = match (record.extends(&known), known.extends(&record)) {
                        (true, true) => Some(Merged::Known),
                        (true, false) => Some(Merged::Continued),
                        (false, true) if source != Source::Snippet => Some(Merged::Outdated),
                        (false, _) => None,
                    };
                    if let Some(merged) = merged {
                        self.update(kept, incoming, source, merged);
                        return (id, merged);
                    }
                    has_branched = source != Source::Snippet;
                }
                Err(_) if self.saves.is_untouchable(&id.document()) => {}
                Err(_) => free.push(id),
            }
        }
        incoming.saved.id = free[0];
        let is_moved = free[0] != shared_id && source != Source::Snippet;
        incoming.saved.shared_id = is_moved.then_some(shared_id);
        // A game that arrives finished is one to look at, not one that was played here.
        if let (Source::Link { sender }, None) = (source, incoming.result()) {
            incoming.saved.own_side = Some(sender.opponent());
        }
        incoming.saved.imported |= !incoming.is_worth_keeping();
        incoming.store(&mut self.saves);
        (incoming.saved.id, if has_branched { Merged::Branched } else { Merged::Added })
    }

    fn update(&mut self, mut kept: Session, incoming: Session, source: Source, merged: Merged) {
        let before = kept.saved.clone();
        if merged == Merged::Continued {
            incoming.moves().skip(before.moves.len()).for_each(|played| kept.play(played));
            let has_computer = !before.seats.iter().all(Seat::is_person);
            let saved = &mut kept.saved;
            saved.ending = incoming.saved.ending;
            if source == Source::Library {
                saved.updated = incoming.saved.updated;
                saved.rated |= incoming.saved.rated;
            } else {
                saved.updated = self.now();
                // Anyone may have made the computer's moves.
                saved.assisted |= has_computer;
            }
            if let (Source::Link { sender }, false) = (source, has_computer) {
                saved.own_side.get_or_insert(sender.opponent());
            }
        }
        let (saved, theirs) = (&mut kept.saved, incoming.saved);
        if source == Source::Library {
            saved.imported &= theirs.imported;
            saved.assisted |= theirs.assisted;
            saved.own_side = saved.own_side.or(theirs.own_side);
            let explored: HashSet<_> = before.variations.iter().collect();
            let lines = theirs.variations.into_iter();
            saved.variations.extend(lines.filter(|line| !explored.contains(line)));
        }
        for (seat, other) in saved.seats.iter_mut().zip(theirs.seats) {
            if *seat == Seat::PERSON && name_of(&other).is_some() {
                *seat = other;
            }
        }
        let named: HashSet<_> = before.tags.iter().map(|(name, _)| name).collect();
        saved.tags.extend(theirs.tags.into_iter().filter(|(name, _)| !named.contains(name)));
        kept.saved.imported |= !kept.is_worth_keeping();
        if kept.saved != before {
            self.put_back(kept);
        }
    }
}

/// The ids under which a game and its branches are saved. They are derived rather than random, so
/// that a branch finds its place again. The later ones depend on the moves too, or a file of games
/// with one id would take quadratic time.
fn places(shared_id: GameId, record: &Record) -> impl Iterator<Item = GameId> {
    let from =
        |first| successors(Some(first), |id: &GameId| Some(digest(&id.0.to_le_bytes()).into()));
    let own = once_with(move || digest(format!("{shared_id}{record}").as_bytes()).into());
    from(shared_id).take(BRANCHES_THAT_CAN_CONTINUE).chain(own.flat_map(from))
}
