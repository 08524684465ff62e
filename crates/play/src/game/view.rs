use ninefold_rules::{Game, Mark, Player, Position};
use serde::Serialize;
use ts_rs::TS;

use super::{Ending, GameId, Level, Seat, Session, Stop};
use crate::App;
use crate::board_view::BoardView;
use crate::coaching::Advice;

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
    /// Who made, or will make, the first of `moves`.
    pub opener: Player,
    pub moves: Vec<String>,
    pub result: Option<GameResult>,
    pub thinking: bool,
    /// `None` unless two computers play.
    pub paused: Option<bool>,
    pub advice: Option<Advice>,
    pub can_hint: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_resign: bool,
    /// Neither side can make a line any more.
    pub can_agree_draw: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    pub player: Player,
    /// `None` in Wild games.
    pub mark: Option<Mark>,
    pub name: Option<String>,
    /// `None` for a person.
    pub level: Option<Level>,
    /// The highest named level that the computer reaches, and by how much it is passed.
    pub stop: Option<(Stop, u8)>,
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
                name: match self.seat(player) {
                    Seat::Person { name } => name.clone(),
                    Seat::Computer { .. } => None,
                },
                level,
                stop: level.map(|Level { strength, .. }| {
                    let stop = Stop::reached_by(strength);
                    (stop, strength.get() - stop.strength().get())
                }),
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
            },
        }))
    }
}

impl App {
    pub(crate) fn game_view(&self) -> GameView {
        let session = &self.session;
        GameView {
            id: session.saved.id,
            revision: self.revision,
            board: session.board(),
            seats: session.seat_views(),
            near: session.own_side().unwrap_or(Player::First),
            opener: session.position_after(0).to_move(),
            moves: session.saved.moves.clone(),
            result: session.result_view(),
            thinking: self.game_task().is_some()
                && !matches!(self.advice, Some(Advice::Warning { .. })),
            paused: (!session.has_person()).then(|| self.is_paused()),
            advice: self.advice.clone(),
            can_hint: self.can_hint(),
            can_undo: session.can_undo(),
            can_redo: session.can_redo(),
            can_resign: self.resigning_player().is_some(),
            can_agree_draw: self.can_agree_draw(),
        }
    }
}
