use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::summary::Summary;
use super::{LibraryError, Score, TextExport, calendar};
use crate::board_view::BoardView;
use crate::catalogue::Family;
use crate::device::Device;
use crate::game::{GameId, GameResult, LONGEST_NAME, SeatView, clean_name};
use crate::live::LiveGame;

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
    /// Part of a player's name or a study's title, in any letter case.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GameStatus")]
pub enum Status {
    Unfinished,
    Finished,
    Study,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    /// The games in the library.
    pub total: usize,
    /// Those that pass the filter.
    pub matching: usize,
    pub has_studies: bool,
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
    /// For a game that is known only by its record's date: midday of that day, in UTC.
    pub day: Option<u64>,
    /// The title, if it is a study.
    pub study: Option<String>,
    pub forms: Vec<TextExport>,
    pub is_assisted: bool,
    pub is_on_board: bool,
}

impl Filter {
    pub(super) fn apply<'a>(&self, games: &'a [Summary]) -> impl Iterator<Item = &'a Summary> {
        let name = self.name.trim().to_lowercase();
        games.iter().filter(move |game| {
            self.status.is_none_or(|status| match status {
                Status::Unfinished => !game.is_finished && !game.is_study,
                Status::Finished => game.is_finished,
                Status::Study => game.is_study,
            }) && self.family.is_none_or(|family| family == game.variant.into())
                && self.against_computer.is_none_or(|wanted| wanted == game.has_computer)
                && self.score.is_none_or(|wanted| game.result.is_some_and(|own| own.1 == wanted))
                && game.names.contains(&name)
        })
    }
}

impl Listing {
    /// Reads only the games that it returns.
    pub(super) fn new(
        games: &[Summary],
        filter: &Filter,
        offset: usize,
        count: usize,
        live: &LiveGame,
        device: &mut Device,
    ) -> Self {
        let ids: Vec<_> = filter.apply(games).map(|game| game.id).collect();
        let page = ids.iter().skip(offset).take(count.min(LONGEST_PAGE));
        let entries = page.filter_map(|&id| Entry::new(id, live, device).ok()).collect();
        let has_studies = games.iter().any(|game| game.is_study);
        Self { total: games.len(), matching: ids.len(), has_studies, entries }
    }
}

impl Entry {
    pub(super) fn new(
        id: GameId,
        live: &LiveGame,
        device: &mut Device,
    ) -> Result<Self, LibraryError> {
        let session = live.find(device, id)?;
        let is_own = session.own_contest().is_some();
        let seats = device.players.seat_views(&session);
        Ok(Self {
            id,
            board: session.board(),
            seats: seats.map(|seat| SeatView { is_you: seat.is_you && is_own, ..seat }),
            result: session.result_view(),
            score: session.own_result().map(|(_, score)| score),
            moves: session.moves().len(),
            updated: session.saved.updated.min(calendar::LATEST),
            day: session.stated_day(),
            study: session
                .saved
                .study_title()
                .map(|it| clean_name(it, LONGEST_NAME).unwrap_or_default()),
            forms: TextExport::allowed_by(&session),
            is_assisted: session.saved.assisted,
            is_on_board: id == live.session().id(),
        })
    }
}
