//! Play with a friend elsewhere, by messages that hold a link or a move in words.

mod letter;
mod words;

use ninefold_record::LinkError;
use ninefold_rules::{Game, Player};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::letter::Letter;
use crate::board_view::BoardView;
use crate::device::Device;
use crate::error::{ActionError, LibraryError};
use crate::game::{GameId, Seat, Session};
use crate::library::merge::{Source, foresee};
use crate::library::{Arrival, Library, Merged, sides};
use crate::live::LiveGame;

/// In bytes. It holds a long copied chat.
pub const LONGEST_MESSAGE: usize = 200_000;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FriendAction {
    /// The game as it stands is about to leave in a message, so it can no longer be taken back.
    Send,
    /// The friend's message. A link is followed at once, and a move in words is only proposed.
    Reply {
        text: String,
    },
    /// Plays the proposed move for the friend.
    Confirm {
        revision: u64,
    },
    Discard,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FriendView {
    pub side: Player,
    /// It is the friend's turn, or the game is over, and they have not been told.
    pub must_send: bool,
    pub link: String,
    /// A legal answer, to show how one is written.
    pub example: Option<String>,
    /// A move in words, with the board after it.
    pub proposal: Option<(String, BoardView)>,
}

pub(crate) fn view(live: &LiveGame, device: &Device) -> Option<FriendView> {
    let game = live.session();
    let side = game.remote_side()?;
    let (position, variant) = (game.position(), game.saved.variant);
    let player = game.player_at(side.opponent()).and_then(|id| device.players.person(id));
    let own_name = game.seat(side.opponent()).name();
    let letter = Letter {
        link: game.link(),
        from: player.and_then(|it| it.name.as_deref()).or(own_name).map(str::to_owned),
        offers_draw: game.awaits_friend() && game.saved.draw_offer == Some(side.opponent()),
    };
    let shown = |it| (variant.move_text(it), BoardView::new(&position.after(it), Some(it)));
    Some(FriendView {
        side,
        must_send: game.saved.unsent_from.is_some() && game.to_move() != Some(side.opponent()),
        link: letter.to_string(),
        example: game.awaits_friend().then(|| words::example(position)),
        proposal: live.proposal().map(shown),
    })
}

pub(crate) fn act(
    action: FriendAction,
    library: &mut Library,
    live: &mut LiveGame,
    device: &mut Device,
) -> Result<(), ActionError> {
    match action {
        FriendAction::Send => {
            ActionError::unless(live.session().remote_side().is_some())?;
            note_sent(live.session().id(), live, device);
        }
        FriendAction::Reply { text } => take_reply(&text, library, live, device)?,
        FriendAction::Confirm { revision } => {
            live.check_revision(revision)?;
            let proposed = live.proposal().ok_or(ActionError::Unavailable)?;
            live.commit(device, |game| {
                game.play(proposed);
                game.saved.unsent_from = None;
            });
        }
        FriendAction::Discard => live.propose(None),
    }
    Ok(())
}

/// A game's link is leaving. An open game of two strangers becomes one with a friend elsewhere.
pub(crate) fn note_sent(id: GameId, live: &mut LiveGame, device: &mut Device) {
    let Ok(mut game) = live.find(device, id) else { return };
    if game.result().is_some() && game.remote_side().is_none() {
        return;
    }
    let sender = game.sender();
    sides::remember(&mut device.saves, [(GameId(game.link().id), sender)]);
    if game.saved.study_title().is_some() {
        return;
    }
    let is_friends_seat = game.is_between_people() && game.player_at(sender.opponent()).is_none();
    if is_friends_seat && game.remote_side().is_none() {
        (game.saved.own_side, game.saved.clock, game.saved.draw_offer) = (Some(sender), None, None);
        game.saved.undone.clear();
        if game.saved.players[sender.index()].is_none() {
            device.players.seat_player(&mut game.saved, sender, device.players.active());
        }
    }
    game.saved.unsent_from = None;
    live.put_back(device, game);
}

/// Whether a pasted text is one of the app's messages, or a bare answer to the game on show.
pub(crate) fn recognises(text: &str, live: &LiveGame, shows_game: bool) -> bool {
    let game = live.session();
    letter::is_message(text)
        || shows_game && game.awaits_friend() && words::is_bare_move(text, game.position())
}

/// For text that the system hands over, where a refusal can only be told through the view.
pub(crate) fn take_pasted(
    text: &str,
    library: &mut Library,
    live: &mut LiveGame,
    device: &mut Device,
) {
    let reason = match take_reply(text, library, live, device) {
        Ok(()) => return,
        Err(ActionError::Library { reason }) => reason,
        Err(reason) => LibraryError::Reply { reason: reason.into() },
    };
    library.report(Arrival::Refused { reason });
}

fn take_reply(
    text: &str,
    library: &mut Library,
    live: &mut LiveGame,
    device: &mut Device,
) -> Result<(), ActionError> {
    ninefold_record::check_size(text.len() as u64).map_err(LibraryError::from)?;
    let letters = match Letter::find_all(text) {
        Ok(letters) => letters,
        Err(LinkError::NoLink) => return propose(text, live),
        Err(reason) => return Err(LibraryError::Link { reason }.into()),
    };
    let (game, source, merged) = newest(letters, live, device);
    let is_own = matches!(source, Source::Link { own_side } if Some(own_side) != game.to_move());
    let answer = letter::without_messages(text);
    // An answer in words, with one's own message quoted beside it.
    let is_answered = merged == Merged::Known
        && is_own
        && game.result().is_none()
        && !matches!(words::read(&answer, game.position()), Err(ActionError::NoMoveInReply { .. }));
    if is_answered {
        words::read(&answer, game.position())?;
    }
    library.open_one(game, source, live, device);
    if is_answered && propose(&answer, live).is_ok() {
        library.withdraw_report();
    }
    Ok(())
}

fn propose(text: &str, live: &mut LiveGame) -> Result<(), ActionError> {
    ActionError::unless(live.session().awaits_friend())?;
    live.propose(Some(words::read(text, live.session().position())?));
    Ok(())
}

/// Of a chat's links, in whichever order it quotes them, the one that brings the most news.
fn newest(letters: Vec<Letter>, live: &LiveGame, device: &mut Device) -> (Session, Source, Merged) {
    let own_sides = sides::load(&mut device.saves);
    let weighed = letters.into_iter().map(|letter| {
        let (game, source) = seat(&letter, &own_sides, live, device);
        let merged = foresee(&game, source, live, device);
        (game, source, merged)
    });
    let news = |(game, _, merged): &(Session, Source, Merged)| {
        let rank = match merged {
            Merged::Outdated => 0,
            Merged::Known => 1,
            Merged::Added | Merged::Branched => 2,
            Merged::Continued => 3,
        };
        (rank, game.moves().len(), game.result().is_some(), game.saved.draw_offer.is_some())
    };
    weighed.max_by_key(news).expect("a text without a link is an error")
}

/// The game in a letter, with this device's player in their seat.
fn seat(
    letter: &Letter,
    own_sides: &sides::Sides,
    live: &LiveGame,
    device: &mut Device,
) -> (Session, Source) {
    let (id, sender) = (GameId(letter.link.id), letter.link.sender);
    let mut game = Session::imported(&letter.link.record, id, device.now());
    let earlier = own_sides.iter().find(|(earlier, _)| earlier.of_rematch() == id);
    let known_side = own_sides.get(&id).copied().or(earlier.map(|(_, side)| side.opponent()));
    let own_side = known_side.unwrap_or(sender.opponent());
    match earlier.and_then(|(&earlier, _)| live.find(device, earlier).ok()) {
        Some(last) if last.remote_side() == Some(own_side) => game.saved.follow(&last),
        // A game that arrives finished is one to look at, not one that was played here.
        _ if known_side.is_none() && game.result().is_some() => {}
        _ => {
            game.saved.own_side = Some(own_side);
            device.players.seat_player(&mut game.saved, own_side, device.players.active());
        }
    }
    if let (None, Some(name)) = (game.seat(sender).name(), &letter.from) {
        game.saved.seats[sender.index()] = Seat::named(name);
    }
    game.saved.draw_offer = letter.offers_draw.then_some(sender);
    (game, Source::Link { own_side })
}
