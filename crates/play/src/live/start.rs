//! How a game comes onto the board, and who is seated at it.

use ninefold_rules::{Game, Player, Position};

use super::LiveGame;
use crate::device::Device;
use crate::error::ActionError;
use crate::game::{Arrangement, Clock, Company, Seat, Session, Setup, Starter};
use crate::ladder;
use crate::players::PlayerAction;

/// What a player meets who has no game to go back to.
pub(super) fn first_game(device: &mut Device) -> Session {
    new_game(device, &Setup::default(), Arrangement::default(), Player::First)
}

impl LiveGame {
    /// Starts a game that the player did not set up, and so leaves their choices alone.
    pub fn start(&mut self, device: &mut Device, setup: &Setup) {
        let you = if setup.starter == Starter::Opponent { Player::Second } else { Player::First };
        let game = new_game(device, setup, Arrangement::default(), you);
        self.switch_to(device, game);
    }

    /// Starts a game from any position, where the setup's starter makes the next move.
    pub fn start_from(
        &mut self,
        device: &mut Device,
        start: Position,
        setup: &Setup,
        arrangement: Arrangement,
    ) -> Result<(), ActionError> {
        arrangement.clock.into_iter().flatten().try_for_each(|control| control.check())?;
        let mover = start.to_move();
        let you = if setup.starter == Starter::Opponent { mover.opponent() } else { mover };
        let mut saved = new_game(device, setup, arrangement, you).saved;
        if start != Position::start(setup.variant) {
            // A chosen position says little about the player's strength.
            (saved.start, saved.assisted, saved.rated) = (Some(start.to_string()), true, true);
        }
        self.switch_to(device, saved.try_into().map_err(ActionError::bad_request)?);
        Ok(())
    }

    /// Starts a game with the active player's last choices.
    pub fn start_afresh(&mut self, device: &mut Device) {
        let choices = device.players.data().choices.clone();
        let game = new_game(device, &choices.setup, choices.arrangement, Player::First);
        self.switch_to(device, game);
    }

    /// Changes the players. Whoever takes the device finds their own game on the board.
    pub fn change_players(
        &mut self,
        device: &mut Device,
        action: PlayerAction,
    ) -> Result<(), ActionError> {
        let was_active = device.players.active();
        device.players.act(&mut device.saves, &mut device.random, action)?;
        let active = device.players.active();
        let seats =
            |game: &Session, id| Player::BOTH.iter().any(|&it| game.player_at(it) == Some(id));
        if active == was_active || seats(&self.session, active) {
            return Ok(());
        }
        let left = self.session.is_worth_keeping().then(|| self.session.id());
        device.players.update(&mut device.saves, was_active, |data| data.left_game = left);
        let own = device.players.data().left_game.and_then(|id| self.find(device, id).ok());
        match own.filter(|game| game.result().is_none()) {
            Some(game) => self.switch_to(device, game),
            None => self.start_afresh(device),
        }
        Ok(())
    }

    pub(super) fn start_chosen(
        &mut self,
        device: &mut Device,
        setup: Setup,
        arrangement: Arrangement,
    ) -> Result<(), ActionError> {
        arrangement.clock.into_iter().flatten().try_for_each(|control| control.check())?;
        let you_start = match setup.starter {
            Starter::You => true,
            Starter::Opponent => false,
            Starter::Alternate => !device.players.data().choices.you_started_last,
        };
        let you = if you_start { Player::First } else { Player::Second };
        let game = new_game(device, &setup, arrangement, you);
        self.switch_to(device, game);
        device.update_player(|data| {
            let choices = &mut data.choices;
            choices.level = setup.opponent.level().unwrap_or(choices.level);
            (choices.setup, choices.arrangement) = (setup, arrangement);
            choices.you_started_last = you_start;
        });
        Ok(())
    }

    pub(super) fn start_next_opponent(&mut self, device: &mut Device) -> Result<(), ActionError> {
        ladder::count_earlier_games(device);
        let (variant, player) = (self.session.saved.variant, device.players.data());
        let opponent = Seat::computer(ladder::next_rung(&player.stars, variant).strength());
        let setup = Setup { variant, you: Seat::PERSON, opponent, ..player.choices.setup };
        // Clocks that were set for another kind of game would come as a surprise.
        let clock = player.choices.arrangement.clock.filter(|_| self.session.saved.clock.is_some());
        self.start_chosen(device, setup, Arrangement { clock, ..Arrangement::default() })
    }

    pub(super) fn start_rematch(&mut self, device: &mut Device) {
        let last = &self.session;
        let id = match last.remote_side() {
            Some(_) => last.shared_id().of_rematch(),
            None => device.new_game_id(),
        };
        // The friend may have asked for it first.
        let game = self.find(device, id).unwrap_or_else(|_| {
            let mut game = Session::new(id, last.saved.variant, [Seat::PERSON; 2], device.now());
            game.saved.follow(last);
            game.saved.unsent_from = game.remote_side().map(|_| 0);
            resolve_levels(device, &mut game);
            game
        });
        device.update_player(|data| data.choices.you_started_last ^= true);
        self.switch_to(device, game);
    }
}

fn new_game(device: &mut Device, setup: &Setup, arrangement: Arrangement, you: Player) -> Session {
    let seats =
        setup.seats(you == Player::First).map(|seat| seat.name().map_or(seat.clone(), Seat::named));
    let mut game = Session::new(device.new_game_id(), setup.variant, seats, device.now());
    let active = device.players.active();
    device.players.seat_player(&mut game.saved, you, active);
    match arrangement.company {
        Company::Player { id } if id != active => {
            device.players.seat_player(&mut game.saved, you.opponent(), id);
        }
        Company::Friend if game.is_between_people() => {
            (game.saved.own_side, game.saved.unsent_from) = (Some(you), Some(0));
        }
        _ => {}
    }
    // A person who plays the computer from the opponent's seat is still the active player.
    if game.own_side() == Some(you.opponent()) && game.saved.players == [None; 2] {
        device.players.seat_player(&mut game.saved, you.opponent(), active);
    }
    if let (Some([yours, theirs]), None) = (arrangement.clock, game.remote_side()) {
        let controls = if you == Player::First { [yours, theirs] } else { [theirs, yours] };
        game.saved.clock = Some(Clock::new(controls));
    }
    resolve_levels(device, &mut game);
    game
}

fn resolve_levels(device: &mut Device, game: &mut Session) {
    let player = game.own_side().and_then(|side| game.player_at(side));
    let player = player.unwrap_or(device.players.active());
    let ratings = device.players.data_of(&mut device.saves, player).ratings;
    for seat in &mut game.saved.seats {
        if let Seat::Computer { level } = seat {
            *level = ratings.resolve(game.saved.variant, *level);
        }
    }
}
