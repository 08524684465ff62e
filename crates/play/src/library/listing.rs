use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::summary::Summary;
use super::{LibraryError, Score, calendar};
use crate::App;
use crate::board_view::BoardView;
use crate::catalogue::Family;
use crate::game::{GameId, GameResult, SeatView};

const LONGEST_PAGE: usize = 100;

/// What is `None` or empty lets every game pass.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GameFilter")]
pub struct Filter {
    pub status: Option<Status>,
    pub family: Option<Family>,
    pub against_computer: Option<bool>,
    pub score: Option<Score>,
    /// Part of a player's name, in any letter case.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GameStatus")]
pub enum Status {
    Unfinished,
    Finished,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    /// The games in the library.
    pub total: usize,
    /// Those that pass the filter.
    pub matching: usize,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GameEntry")]
pub struct Entry {
    pub id: GameId,
    pub board: BoardView,
    pub seats: [SeatView; 2],
    pub result: Option<GameResult>,
    /// The result for the owner of this device, if it is known which side that was.
    pub score: Option<Score>,
    pub moves: usize,
    pub updated: u64,
    pub is_assisted: bool,
    pub is_on_board: bool,
}

impl Filter {
    pub(super) fn apply<'a>(&self, games: &'a [Summary]) -> impl Iterator<Item = &'a Summary> {
        let name = self.name.trim().to_lowercase();
        games.iter().filter(move |game| {
            self.status.is_none_or(|status| game.is_finished == (status == Status::Finished))
                && self.family.is_none_or(|family| family == game.variant.into())
                && self.against_computer.is_none_or(|wanted| wanted == game.has_computer)
                && self.score.is_none_or(|wanted| game.result.is_some_and(|own| own.1 == wanted))
                && game.names.contains(&name)
        })
    }
}

impl App {
    /// Reads only the games that it returns.
    pub(super) fn listing(&mut self, filter: &Filter, offset: usize, count: usize) -> Listing {
        let games = self.library.index.games();
        let total = games.len();
        let ids: Vec<_> = filter.apply(games).map(|game| game.id).collect();
        let page = ids.iter().skip(offset).take(count.min(LONGEST_PAGE));
        let entries = page.filter_map(|&id| self.entry(id).ok()).collect();
        Listing { total, matching: ids.len(), entries }
    }

    pub(super) fn entry(&mut self, id: GameId) -> Result<Entry, LibraryError> {
        let session = self.saved_game(id)?;
        let own_side = session.own_contest().map(|(side, _)| side);
        let seats = session.seat_views();
        Ok(Entry {
            id,
            board: session.board(),
            seats: seats.map(|seat| SeatView { is_you: own_side == Some(seat.player), ..seat }),
            result: session.result_view(),
            score: session.own_result().map(|(_, score)| score),
            moves: session.moves().len(),
            updated: session.saved.updated.min(calendar::LATEST),
            is_assisted: session.saved.assisted,
            is_on_board: id == self.session.saved.id,
        })
    }
}
