//! What can be said of a move from the rules alone, without search.

use ninefold_rules::{Game, Move, Outcome, Player, Position};

use crate::{Fault, Reason, grid, ultimate};

/// Everything that speaks for a legal move, the most telling first.
pub fn reasons_by_rule(position: &Position, legal: Move) -> Vec<Reason> {
    let is_forced = position.legal_moves().len() == 1;
    match (position.after(legal).outcome(), position) {
        _ if wins_at_once(position, legal) => vec![Reason::WinsGame],
        _ if is_forced => vec![Reason::OnlyMove],
        (Some(Outcome::Draw), _) => vec![Reason::DrawsGame],
        (Some(Outcome::Win(_)), _) => Vec::new(),
        (None, Position::Ultimate(game)) => ultimate::reasons(game, legal),
        (None, Position::Grid(game)) => grid::reasons(game, legal),
    }
}

/// Everything that `played` does wrong and `better` does not, the most telling first.
pub fn faults_by_rule(position: &Position, played: Move, better: Move) -> Vec<Fault> {
    if wins_at_once(position, played) {
        return Vec::new();
    }
    if wins_at_once(position, better) {
        return vec![Fault::MissesWinningMove];
    }
    match position {
        _ if loses_at_once(position, better) => Vec::new(),
        Position::Ultimate(game) => ultimate::faults(game, played, better),
        Position::Grid(game) => grid::faults(game, played, better),
    }
}

/// How soon a move ends the game or lets it end, for its player. Greater is better.
pub(crate) fn prospect(position: &Position, legal: Move) -> i8 {
    match position.after(legal) {
        _ if wins_at_once(position, legal) => 1,
        _ if loses_at_once(position, legal) => -2,
        after if winning_move(&after).is_some() => -1,
        _ => 0,
    }
}

/// Whether a move misses a win in one, or loses at once where another move would not.
pub(crate) fn overlooks_the_end(position: &Position, played: Move) -> bool {
    let own = prospect(position, played);
    match own {
        1 => false,
        0 => winning_move(position).is_some(),
        _ => position.legal_moves().any(|other| prospect(position, other) > own),
    }
}

/// Whether, after a move, the opponent can win with their next move or the one after it.
pub(crate) fn allows_win_in_two(position: &Position, played: Move) -> bool {
    fn is_lost(position: &Position, player: Player, plies: u8) -> bool {
        let goes_wrong = |legal| is_lost(&position.after(legal), player, plies - 1);
        match position.outcome() {
            Some(outcome) => outcome == Outcome::Win(player.opponent()),
            None if plies == 0 => false,
            None if position.to_move() == player => position.legal_moves().all(goes_wrong),
            None => position.legal_moves().any(goes_wrong),
        }
    }
    // In Misère the loser makes the last move.
    is_lost(&position.after(played), position.to_move(), 4)
}

pub(crate) fn wins_at_once(game: &impl Game, legal: Move) -> bool {
    game.after(legal).outcome() == Some(Outcome::Win(game.to_move()))
}

pub(crate) fn loses_at_once(game: &impl Game, legal: Move) -> bool {
    game.after(legal).outcome() == Some(Outcome::Win(game.to_move().opponent()))
}

pub(crate) fn winning_move(game: &impl Game) -> Option<Move> {
    game.legal_moves().find(|&legal| wins_at_once(game, legal))
}

/// Whether the game goes on and every move satisfies `holds`.
pub(crate) fn every_move(game: &impl Game, holds: impl FnMut(Move) -> bool) -> bool {
    game.outcome().is_none() && game.legal_moves().all(holds)
}
