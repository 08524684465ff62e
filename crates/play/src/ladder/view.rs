use ninefold_engine::ladder::Rung;
use ninefold_rules::Variant;
use serde::Serialize;
use ts_rs::TS;

use crate::device::Device;
use crate::game::{Goal, Level, Session, Stars, Stop};
use crate::players::StarBook;

/// One opponent in one game.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RungView {
    /// From 1 to 12.
    pub rung: u8,
    /// What seats this opponent.
    pub level: Level,
    /// For the rungs that are Easy, Medium, Hard and Expert.
    pub stop: Option<Stop>,
    pub stars: Stars,
    pub goals: [Goal; 3],
}

/// A player's standing in one game.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Ladder {
    /// From the weakest up.
    pub rungs: Vec<RungView>,
    /// The rung to suggest.
    pub next: u8,
}

/// What the finished game on the board means for the ladder.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LadderResult {
    /// With all the stars that the player has for it.
    pub opponent: RungView,
    /// Those that this game was the first to earn.
    pub new_stars: Stars,
    /// The opponent to go on to, after a game that was good enough.
    pub next: Option<u8>,
}

impl RungView {
    fn new(book: &StarBook, variant: Variant, rung: Rung) -> Self {
        Self {
            rung: rung.get(),
            level: Level { strength: rung.strength(), adaptive: false },
            stop: Stop::ALL.into_iter().find(|stop| stop.strength() == rung.strength()),
            stars: book.get(variant, rung),
            goals: Goal::against(rung, variant),
        }
    }
}

impl Ladder {
    pub(crate) fn new(book: &StarBook, variant: Variant) -> Self {
        Self {
            rungs: Rung::ladder(variant).map(|rung| RungView::new(book, variant, rung)).collect(),
            next: next_rung(book, variant).get(),
        }
    }
}

impl LadderResult {
    pub(crate) fn of(game: &Session, device: &Device) -> Option<Self> {
        let ((rung, earned), variant) = (game.stars()?, game.saved().variant);
        let (side, level) = game.person_against_computer()?;
        let is_on_the_ladder = level.rung(variant).is_some();
        let new_stars = game.saved().new_stars;
        // Adaptive and the dial earn stars too, but only a new one is worth a word.
        if game.player_at(side) != Some(device.players.active())
            || !is_on_the_ladder && new_stars.is_empty()
        {
            return None;
        }
        // A game from before there were stars may not have been counted yet.
        let mut book = device.players.data().stars.clone();
        book.enter(game);
        let next = next_rung(&book, variant);
        Some(Self {
            opponent: RungView::new(&book, variant, rung),
            new_stars,
            next: (is_on_the_ladder && earned.0[0] && next != rung).then_some(next.get()),
        })
    }
}

/// The rung above the highest that is beaten. From the top, the lowest with a star still to win.
pub(crate) fn next_rung(book: &StarBook, variant: Variant) -> Rung {
    let stars = |rung: &Rung| book.get(variant, *rung).0;
    let beaten = Rung::ladder(variant).rfind(|rung| stars(rung)[0]);
    (Rung::ladder(variant).find(|&rung| Some(rung) > beaten))
        .or_else(|| Rung::ladder(variant).find(|rung| stars(rung).contains(&false)))
        .unwrap_or(Rung::EXPERT)
}
