//! Fits a game from outside into the library, where it overwrites only its own earlier state.

use std::collections::HashSet;
use std::iter::{once_with, successors};

use ninefold_record::Record;
use ninefold_rules::{Game, Player};
use serde::Serialize;
use ts_rs::TS;

use super::notes;
use crate::device::Device;
use crate::game::{Edits, Ending, GameId, SavedGame, Seat, Session};
use crate::ladder;
use crate::live::LiveGame;
use crate::saves::digest;

/// A branch may lie beyond the place of a game that has been deleted.
const FREE_PLACES_SEARCHED: usize = 3;
const BRANCHES_THAT_CAN_CONTINUE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// The player's own library, from another device or before a deletion.
    Library,
    Record,
    /// One record without an id. A saved game that has gone on from it is another game.
    Snippet,
    Link {
        own_side: Player,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Merged {
    Added,
    /// A saved game took its further moves, or those played after a take-back.
    Continued,
    /// It was saved already.
    Known,
    /// The saved game has gone further.
    Outdated,
    /// The saved game with its id went another way, so it was added beside that one.
    Branched,
}

/// A saved game around a merge that changed it.
pub(crate) struct Change {
    /// `None` for a game that was added.
    pub before: Option<SavedGame>,
    pub after: SavedGame,
}

/// Also returns the id that the game has here.
pub(crate) fn merge(
    incoming: Session,
    source: Source,
    live: &mut LiveGame,
    device: &mut Device,
) -> (GameId, Merged) {
    let (id, merged, _) = merge_noting(incoming, source, live, device);
    (id, merged)
}

pub(crate) fn merge_noting(
    mut incoming: Session,
    source: Source,
    live: &mut LiveGame,
    device: &mut Device,
) -> (GameId, Merged, Option<Change>) {
    match find_place(&incoming, source, live, device) {
        Place::Kept(mut kept, merged) => {
            let (id, before) = (kept.id(), kept.saved.clone());
            update(&mut kept, incoming, source, merged, device.now());
            if kept.saved == before {
                return (id, merged, None);
            }
            let change = Change { before: Some(before), after: kept.saved.clone() };
            live.put_back(device, *kept);
            (id, merged, Some(change))
        }
        Place::Free { id, beside } => {
            let shared_id = incoming.shared_id();
            incoming.saved.id = id;
            incoming.saved.shared_id =
                (id != shared_id && source != Source::Snippet).then_some(shared_id);
            if let (Source::Link { .. }, Some(trunk)) = (source, &beside)
                && trunk.remote_side().is_some()
            {
                let (saved, trunk) = (&mut incoming.saved, &trunk.saved);
                (saved.own_side, saved.players) = (trunk.own_side, trunk.players);
                (saved.seats, saved.series) = (trunk.seats.clone(), trunk.series);
            }
            incoming.saved.imported |= !incoming.is_worth_keeping();
            incoming.store(&mut device.saves);
            ladder::count_game(device, &incoming);
            let merged = if beside.is_some() { Merged::Branched } else { Merged::Added };
            (id, merged, Some(Change { before: None, after: incoming.saved }))
        }
    }
}

/// What [`merge`] would say, with nothing changed.
pub(crate) fn foresee(
    incoming: &Session,
    source: Source,
    live: &LiveGame,
    device: &mut Device,
) -> Merged {
    match find_place(incoming, source, live, device) {
        Place::Kept(_, merged) => merged,
        Place::Free { beside: Some(_), .. } => Merged::Branched,
        Place::Free { beside: None, .. } => Merged::Added,
    }
}

enum Place {
    /// Another state of the same game is saved.
    Kept(Box<Session>, Merged),
    /// `beside` has the same id in links, and went another way.
    Free { id: GameId, beside: Option<Box<Session>> },
}

fn find_place(incoming: &Session, source: Source, live: &LiveGame, device: &mut Device) -> Place {
    let record = incoming.bare_record();
    let is_export = matches!(source, Source::Library | Source::Record);
    let (mut free, mut beside) = (Vec::new(), None);
    for id in places(incoming.shared_id(), &record) {
        if free.len() == FREE_PLACES_SEARCHED {
            break;
        }
        match live.find(device, id) {
            Ok(kept) => {
                let known = kept.bare_record();
                let merged = match (record.extends(&known), known.extends(&record)) {
                    (true, true) => Some(Merged::Known),
                    _ if is_export && took_back(incoming, &kept) => Some(Merged::Continued),
                    _ if is_export && took_back(&kept, incoming) => Some(Merged::Outdated),
                    (true, false) => Some(Merged::Continued),
                    _ if source == Source::Snippet => continue,
                    (false, true) => Some(Merged::Outdated),
                    (false, false) => crossed(&kept, incoming),
                };
                match merged {
                    Some(merged) => return Place::Kept(kept.into(), merged),
                    None => _ = beside.get_or_insert(kept.into()),
                }
            }
            Err(_) if device.saves.is_untouchable(&id.document()) => {}
            Err(_) => free.push(id),
        }
    }
    Place::Free { id: free[0], beside }
}

/// Whether `later` came from `earlier` by taking something back. What a friend has been sent
/// cannot be, so their games have only ever gone on.
fn took_back(later: &Session, earlier: &Session) -> bool {
    let (new, old) = (&later.saved, &earlier.saved);
    let is_comparable = later.position_after(0) == earlier.position_after(0)
        && later.remote_side().or(earlier.remote_side()).is_none();
    // Format 1 remembered only the moves that could still be redone.
    let is_undone =
        new.edits.taken_back.is_empty() && later.has_undone_moves() && new.updated >= old.updated;
    let undone = Edits { taken_back: vec![(new.moves.len(), new.undone.join(" "))], renamed: 0 };
    let is_ahead = !is_undone || old.moves.len() > new.moves.len();
    let edits = if is_undone { &undone } else { &new.edits };
    is_comparable
        && is_ahead
        && edits.replace(&new.moves, (&old.edits, &old.moves, old.ending.is_some()))
}

/// One friend can end a game while the other's move, or own ending, is on its way. Both devices
/// then let the same one stand: the earlier, and of two at once the mover's resignation first.
fn crossed(kept: &Session, incoming: &Session) -> Option<Merged> {
    let (ours, theirs) = (&kept.saved.moves, &incoming.saved.moves);
    let is_same_game = kept.position_after(0) == incoming.position_after(0)
        && ours.len().abs_diff(theirs.len()) <= 1
        && (ours.starts_with(theirs) || theirs.starts_with(ours));
    let precedence = |game: &Session| {
        let rank = match game.saved.ending {
            Some(Ending::Resigned { by }) => u8::from(by != game.position().to_move()),
            _ => 2,
        };
        (game.moves().len(), rank)
    };
    let merged =
        if precedence(incoming) < precedence(kept) { Merged::Continued } else { Merged::Outdated };
    (kept.remote_side().is_some() && is_same_game).then_some(merged)
}

fn update(kept: &mut Session, incoming: Session, source: Source, merged: Merged, now: u64) {
    let is_later = source == Source::Library && incoming.saved.updated > kept.saved.updated;
    if merged == Merged::Continued {
        continue_as(kept, &incoming, source, now);
    }
    let (saved, mut theirs) = (&mut kept.saved, incoming.saved);
    if matches!(merged, Merged::Continued | Merged::Known) && saved.own_side.is_some() {
        saved.draw_offer = saved.draw_offer.or(theirs.draw_offer);
    }
    if source == Source::Library {
        saved.imported &= theirs.imported;
        saved.assisted |= theirs.assisted;
        saved.own_side = saved.own_side.or(theirs.own_side);
    }
    notes::merge(saved, &mut theirs);
    take_names(saved, &theirs, is_later);
    if merged != Merged::Outdated && theirs.edits.taken_back.starts_with(&saved.edits.taken_back) {
        saved.edits.taken_back = theirs.edits.taken_back;
    }
    let named: HashSet<_> = saved.tags.iter().map(|(name, _)| name.clone()).collect();
    saved.tags.extend(theirs.tags.into_iter().filter(|(name, _)| !named.contains(name)));
    kept.saved.imported |= !kept.is_worth_keeping();
}

/// The names that were given last stay. Where that cannot be told, a name fills a gap.
fn take_names(saved: &mut SavedGame, theirs: &SavedGame, is_later: bool) {
    let order = theirs.edits.renamed.cmp(&saved.edits.renamed);
    for (seat, other) in saved.seats.iter_mut().zip(&theirs.seats) {
        let is_better =
            order.is_eq() && other.name().is_some() && (is_later || *seat == Seat::PERSON);
        if seat.is_person() && other.is_person() && (order.is_gt() || is_better) {
            *seat = other.clone();
        }
    }
    if let Some(title) = theirs.study_title()
        && saved.study_title().is_some_and(|own| order.is_gt() || order.is_eq() && own.is_empty())
    {
        saved.set_study_title(title);
    }
    saved.edits.renamed = saved.edits.renamed.max(theirs.edits.renamed);
}

fn continue_as(kept: &mut Session, incoming: &Session, source: Source, now: u64) {
    let shared =
        kept.moves().zip(incoming.moves()).take_while(|(ours, theirs)| ours == theirs).count();
    let is_rewound = !kept.rewind(shared).is_empty();
    incoming.moves().skip(shared).for_each(|played| kept.play(played));
    if is_rewound {
        kept.saved.undone.clone_from(&incoming.saved.undone);
    }
    let is_between_people = kept.is_between_people();
    let (saved, theirs) = (&mut kept.saved, &incoming.saved);
    (saved.ending, saved.unsent_from) = (theirs.ending, theirs.unsent_from);
    if source == Source::Library {
        (saved.updated, saved.clock) = (theirs.updated, theirs.clock);
        saved.rated |= theirs.rated;
        return;
    }
    saved.updated = now;
    match source {
        // Anyone may have made the computer's moves.
        _ if !is_between_people => kept.note_help(),
        Source::Link { own_side } => {
            saved.own_side.get_or_insert(own_side);
            saved.clock = None;
        }
        _ => {}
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
