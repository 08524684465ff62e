//! Fits a game from outside into the library, where it never overwrites or shortens another.

use std::collections::HashSet;
use std::iter::{once_with, successors};

use ninefold_record::Record;
use ninefold_rules::{Game, Player};
use serde::Serialize;
use ts_rs::TS;

use crate::device::Device;
use crate::game::{Ending, GameId, Seat, Session};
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
    /// A saved game took its further moves.
    Continued,
    /// It was saved already.
    Known,
    /// The saved game has gone further.
    Outdated,
    /// The saved game with its id went another way, so it was added beside that one.
    Branched,
}

/// Also returns the id that the game has here.
pub(crate) fn merge(
    mut incoming: Session,
    source: Source,
    live: &mut LiveGame,
    device: &mut Device,
) -> (GameId, Merged) {
    match find_place(&incoming, source, live, device) {
        Place::Kept(mut kept, merged) => {
            let (id, before) = (kept.id(), kept.saved.clone());
            update(&mut kept, incoming, source, merged, device.now());
            if kept.saved != before {
                live.put_back(device, *kept);
            }
            (id, merged)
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
            (id, if beside.is_some() { Merged::Branched } else { Merged::Added })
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
    if merged == Merged::Continued {
        continue_as(kept, &incoming, source, now);
    }
    let (saved, theirs) = (&mut kept.saved, incoming.saved);
    if matches!(merged, Merged::Continued | Merged::Known) && saved.own_side.is_some() {
        saved.draw_offer = saved.draw_offer.or(theirs.draw_offer);
    }
    if source == Source::Library {
        saved.imported &= theirs.imported;
        saved.assisted |= theirs.assisted;
        saved.own_side = saved.own_side.or(theirs.own_side);
        let explored: HashSet<_> = saved.variations.iter().cloned().collect();
        let lines = theirs.variations.into_iter();
        saved.variations.extend(lines.filter(|line| !explored.contains(line)));
    }
    for (seat, other) in saved.seats.iter_mut().zip(theirs.seats) {
        if *seat == Seat::PERSON && other.name().is_some() {
            *seat = other;
        }
    }
    let named: HashSet<_> = saved.tags.iter().map(|(name, _)| name.clone()).collect();
    saved.tags.extend(theirs.tags.into_iter().filter(|(name, _)| !named.contains(name)));
    kept.saved.imported |= !kept.is_worth_keeping();
}

fn continue_as(kept: &mut Session, incoming: &Session, source: Source, now: u64) {
    kept.rewind(kept.saved.moves.len().min(incoming.moves().len()));
    incoming.moves().skip(kept.saved.moves.len()).for_each(|played| kept.play(played));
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
