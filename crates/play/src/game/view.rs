use ninefold_engine::ladder::Rung;
use ninefold_rules::{Game, Mark, Player, Position};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Advice, ClockView, Ending, GameId, Level, PlayerId, RatingChange, SeatKind, Session, Stop,
};
use crate::board_view::BoardView;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub id: GameId,
    /// Goes back with a move, so that one chosen on an older board is refused.
    pub revision: u64,
    pub board: BoardView,
    /// The first player's, then the second's.
    pub seats: [SeatView; 2],
    /// The side shown nearest to the player.
    pub near: Player,
    /// In every other rematch between two people the sides trade colours, so that each keeps theirs.
    pub swaps_colours: bool,
    /// Who made, or will make, the first of `moves`.
    pub opener: Player,
    pub moves: Vec<String>,
    pub result: Option<GameResult>,
    pub rating_change: Option<RatingChange>,
    /// A move was taken back, help was given, or the level was changed.
    pub is_assisted: bool,
    pub thinking: bool,
    pub clock: Option<ClockView>,
    /// `None` unless two computers play, or clocks are in use.
    pub paused: Option<bool>,
    pub advice: Option<Advice>,
    /// It is the turn of someone at this device.
    pub can_move: bool,
    pub can_hint: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_resign: bool,
    /// The sides that someone at this device may resign for.
    pub resigners: Vec<Player>,
    /// The sides that may offer a draw now.
    pub draw_offerers: Vec<Player>,
    /// Who has offered a draw that is not answered yet.
    pub draw_offer: Option<Player>,
    /// Neither side can make a line any more.
    pub can_agree_draw: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    pub player: Player,
    pub kind: SeatKind,
    /// `None` in Wild games.
    pub mark: Option<Mark>,
    pub name: Option<String>,
    /// One of this device's players, with their avatar, where it has several.
    pub person: Option<(PlayerId, u8)>,
    /// `None` for a person.
    pub level: Option<Level>,
    /// The highest named level that the computer reaches, and by how much it is passed.
    pub stop: Option<(Stop, u8)>,
    /// From 1 to 12, where the computer is an opponent on this game's ladder.
    pub rung: Option<u8>,
    /// The person who plays against the computer, or against a friend by link.
    pub is_you: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GameResult {
    /// `None` for a draw.
    pub winner: Option<Player>,
    pub reason: ResultReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ResultReason {
    Line,
    /// The loser completed a line.
    MisereLine,
    MostBoards,
    NoLine,
    Resignation,
    Agreement,
    /// The loser's time ran out.
    Time,
}

impl GameResult {
    /// The result that the moves have reached.
    pub fn of(position: &Position) -> Option<Self> {
        let winner = position.outcome()?.winner();
        let reason = match position {
            _ if winner.is_none() => ResultReason::NoLine,
            Position::Grid(game) if game.rules().misere => ResultReason::MisereLine,
            Position::Ultimate(game) if game.winning_lines().next().is_none() => {
                ResultReason::MostBoards
            }
            _ => ResultReason::Line,
        };
        Some(Self { winner, reason })
    }
}

impl Session {
    pub fn seat_views(&self) -> [SeatView; 2] {
        let you = self.own_side();
        Player::BOTH.map(|player| {
            let level = self.seat(player).level();
            SeatView {
                player,
                mark: (!self.saved.variant.is_wild()).then_some(player.mark()),
                kind: self.seat_kind(player),
                name: self
                    .seat(player)
                    .name()
                    .and_then(|name| super::clean_name(name, super::LONGEST_NAME)),
                person: None,
                level,
                stop: level.map(|Level { strength, .. }| {
                    let stop = Stop::reached_by(strength);
                    (stop, strength.get() - stop.strength().get())
                }),
                rung: level.and_then(|level| level.rung(self.saved.variant)).map(Rung::get),
                is_you: you == Some(player),
            }
        })
    }

    pub fn result_view(&self) -> Option<GameResult> {
        GameResult::of(self.position()).or(self.saved.ending.map(|ending| GameResult {
            winner: self.result().and_then(|outcome| outcome.winner()),
            reason: match ending {
                Ending::Resigned { .. } => ResultReason::Resignation,
                Ending::AgreedDraw => ResultReason::Agreement,
                Ending::OutOfTime { .. } => ResultReason::Time,
            },
        }))
    }
}
