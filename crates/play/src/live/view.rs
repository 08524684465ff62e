use ninefold_rules::{Game, Player};

use super::LiveGame;
use crate::device::Device;
use crate::game::{Advice, GameView};

impl LiveGame {
    pub fn view(&self, device: &Device) -> GameView {
        let session = &self.session;
        let is_swapped = session.is_between_people() && session.series().is_swapped;
        let began_series = if is_swapped { Player::Second } else { Player::First };
        let is_judging = self.advice() == Some(&Advice::Judging);
        let can_move = session.check_turn().is_ok();
        GameView {
            id: session.id(),
            revision: self.revision,
            board: session.board(),
            seats: device.players.seat_views(session),
            near: session.own_side().unwrap_or(began_series),
            // A friend's messages name the sides by colour, so theirs must be the usual ones.
            swaps_colours: is_swapped && session.remote_side().is_none(),
            opener: session.position_after(0).to_move(),
            moves: session.saved.moves.clone(),
            result: session.result_view(),
            rating_change: session.saved.rating_change,
            is_assisted: session.saved.assisted,
            thinking: self.task(device).is_some()
                || is_judging && session.computer_to_move().is_some(),
            clock: self.clock_view(device),
            paused: session.can_pause().then(|| session.is_paused()),
            advice: self.advice().cloned(),
            can_move,
            can_hint: can_move,
            can_undo: session.can_undo(),
            can_redo: session.can_redo(),
            can_resign: session.resigners().next().is_some(),
            resigners: session.resigners().collect(),
            draw_offerers: Player::BOTH
                .into_iter()
                .filter(|&it| session.can_offer_draw(it))
                .collect(),
            draw_offer: session.saved.draw_offer.filter(|_| session.result().is_none()),
            can_agree_draw: session.is_dead_draw(),
        }
    }
}
