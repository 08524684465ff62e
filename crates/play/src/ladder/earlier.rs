//! Stars for games that were not finished before the ladder's eyes.

use crate::device::Device;
use crate::game::{GameId, Session};
use crate::profile::Profile;

/// Reads every saved game, once in a device's life. It waits until stars are first needed, so that
/// a large library does not hold up the start.
pub(crate) fn count_earlier_games(device: &mut Device) {
    if device.profile.has_counted_stars {
        return;
    }
    let Some(names) = device.saves.list(GameId::FOLDER) else { return };
    for id in names.iter().filter_map(|name| GameId::try_from(name.clone()).ok()) {
        // A game that the coach still holds is settled when it is let go.
        let game = Session::load(&mut device.saves, id);
        if let Some(game) = game.filter(|game| game.saved().advice.is_none()) {
            count_game(device, &game);
        }
    }
    device.profile.has_counted_stars = true;
    if !names.is_empty() {
        device.saves.store(Profile::DOCUMENT, &device.profile);
    }
}

/// Gives a game's player its stars, if they lack any.
pub(crate) fn count_game(device: &mut Device, game: &Session) {
    let earns = game.stars().is_some_and(|(_, stars)| !stars.is_empty());
    if let Some(player) = game.own_side().and_then(|side| game.player_at(side)).filter(|_| earns) {
        device.players.update(&mut device.saves, player, |data| data.stars.enter(game));
    }
}
