//! What a step asks for, as a test on the position, so that every move that meets it is accepted.

use ninefold_rules::three_by_three::LINES;
use ninefold_rules::{Game, Mark, Move, Outcome, Position, Ultimate};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    WinBoard,
    /// Of the boards that can be won, win one that lies on the most big lines.
    WinBestBoard,
    /// Have a board to win on the next turn, whatever the reply.
    WinBoardNext,
    /// Fill a board without a line.
    DrawBoard,
    /// Send the opponent to this board, from 0.
    Send(u8),
    GiveNoFreeMove,
    /// Leave the opponent no board to win with the reply.
    GiveNoBoard,
    /// Lose neither by this move nor by the reply.
    Survive,
    WinNow,
    /// Force a win with this many moves, this one included. The reply to the last may end the game.
    WinWithin(u8),
}

/// Why a legal move does not meet a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Miss {
    NoLine,
    NotFilled,
    /// The board that was won lies on only this many big lines.
    LesserBoard {
        lines: usize,
    },
    /// The opponent was sent to this board, from 0.
    SentElsewhere {
        board: u8,
    },
    GaveFreeMove,
    GaveBoard,
    NoBoardNext,
    GaveGame,
    /// The move completed a line in Misère.
    OwnLine,
    /// The reply takes the square that a line was waiting for.
    GaveSquare,
    Escaped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// `None` when the goal is met.
    pub miss: Option<Miss>,
    /// The moves after the judged one that show why.
    pub sequel: Vec<Move>,
}

impl Judgement {
    const MET: Self = Self { miss: None, sequel: Vec::new() };

    fn missed(miss: Miss, reply: Option<Move>) -> Self {
        Self { miss: Some(miss), sequel: reply.into_iter().collect() }
    }

    fn met_if(is_met: bool, miss: Miss) -> Self {
        if is_met { Self::MET } else { Self::missed(miss, None) }
    }
}

impl Goal {
    /// Judges a legal move.
    pub fn judge(self, position: &Position, tried: Move) -> Judgement {
        let after = position.after(tried);
        let target = ultimate(&after).and_then(Ultimate::target);
        match self {
            Self::WinBoard => Judgement::met_if(wins_board(position, tried), Miss::NoLine),
            Self::WinBestBoard if !wins_board(position, tried) => {
                Judgement::missed(Miss::NoLine, None)
            }
            Self::WinBestBoard => {
                let lines = lines_through(tried.board());
                let is_best = board_wins(position).all(|win| lines_through(win.board()) <= lines);
                Judgement::met_if(is_best, Miss::LesserBoard { lines })
            }
            Self::WinBoardNext => judge_board_next(&after),
            Self::DrawBoard => {
                let drawn = |position| ultimate(position).map(Ultimate::drawn_boards);
                Judgement::met_if(drawn(&after) != drawn(position), Miss::NotFilled)
            }
            Self::Send(wanted) => Judgement::met_if(
                target == Some(wanted),
                target.map_or(Miss::GaveFreeMove, |board| Miss::SentElsewhere { board }),
            ),
            Self::GiveNoFreeMove => Judgement::met_if(target.is_some(), Miss::GaveFreeMove),
            Self::GiveNoBoard => board_wins(&after)
                .next()
                .map_or(Judgement::MET, |reply| Judgement::missed(Miss::GaveBoard, Some(reply))),
            Self::Survive => sudden_loss(&after).unwrap_or(Judgement::MET),
            Self::WinNow => Judgement::met_if(wins_now(position, tried), Miss::NoLine),
            Self::WinWithin(moves) => {
                sudden_loss(&after).unwrap_or_else(|| judge_forced_win(&after, moves))
            }
        }
    }
}

fn ultimate(position: &Position) -> Option<&Ultimate> {
    match position {
        Position::Ultimate(game) => Some(game),
        Position::Grid(_) => None,
    }
}

fn lines_through(board: u8) -> usize {
    LINES.into_iter().filter(|line| line >> board & 1 == 1).count()
}

fn wins_board(position: &Position, legal: Move) -> bool {
    let mover = position.to_move();
    ultimate(position)
        .is_some_and(|game| game.after(legal).won_boards(mover) != game.won_boards(mover))
}

fn board_wins(position: &Position) -> impl Iterator<Item = Move> {
    position.legal_moves().filter(|&legal| wins_board(position, legal))
}

fn wins_now(position: &Position, legal: Move) -> bool {
    position.after(legal).outcome() == Some(Outcome::Win(position.to_move()))
}

fn judge_board_next(after: &Position) -> Judgement {
    let win_after = |reply: Move| board_wins(&after.after(reply)).next();
    if let Some(escape) = after.legal_moves().find(|&reply| win_after(reply).is_none()) {
        return Judgement::missed(Miss::NoBoardNext, Some(escape));
    }
    let example = after.legal_moves().find_map(|reply| Some(vec![reply, win_after(reply)?]));
    Judgement { miss: None, sequel: example.unwrap_or_default() }
}

/// How the player who has just moved loses at once, if they do.
fn sudden_loss(after: &Position) -> Option<Judgement> {
    if after.outcome() == Some(Outcome::Win(after.to_move())) {
        return Some(Judgement::missed(Miss::OwnLine, None));
    }
    let reply = after.legal_moves().find(|&reply| wins_now(after, reply))?;
    Some(Judgement::missed(Miss::GaveGame, Some(reply)))
}

fn judge_forced_win(after: &Position, moves: u8) -> Judgement {
    if let Some(sequel) = forced_finish(after, moves - 1) {
        return Judgement { miss: None, sequel };
    }
    let escape =
        after.legal_moves().find(|&reply| finish_against(after, reply, moves - 1).is_none());
    let takes_square = match (after, escape) {
        (Position::Grid(game), Some(reply)) if game.rules().gravity => {
            game.completing(Mark::X) >> reply.square().bit() & 1 == 1
        }
        _ => false,
    };
    Judgement::missed(if takes_square { Miss::GaveSquare } else { Miss::Escaped }, escape)
}

/// The longest defence against the player who has just moved, if `moves` more are sure to win.
fn forced_finish(after: &Position, moves: u8) -> Option<Vec<Move>> {
    if let Some(outcome) = after.outcome() {
        return (outcome == Outcome::Win(after.to_move().opponent())).then(Vec::new);
    }
    let finishes = after.legal_moves().map(|reply| finish_against(after, reply, moves));
    finishes.collect::<Option<Vec<_>>>()?.into_iter().max_by_key(Vec::len)
}

/// `reply`, and then the quickest sure win against it within `moves`.
fn finish_against(after: &Position, reply: Move, moves: u8) -> Option<Vec<Move>> {
    let next = after.after(reply);
    if let Some(outcome) = next.outcome() {
        return (outcome == Outcome::Win(next.to_move())).then(|| vec![reply]);
    }
    let left = moves.checked_sub(1)?;
    next.legal_moves()
        .filter_map(|own| Some([vec![reply, own], forced_finish(&next.after(own), left)?].concat()))
        .min_by_key(Vec::len)
}
