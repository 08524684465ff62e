use ninefold_rules::Player;
use serde::Deserialize;
use ts_rs::TS;

use super::{Arrangement, Level, Setup};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GameAction {
    /// A move in notation, chosen on the view with this revision.
    Play {
        #[serde(rename = "move")]
        text: String,
        revision: u64,
    },
    Undo,
    Redo,
    /// Resigns for the only person at this device. Of two, it means the one to move.
    Resign,
    ResignAs {
        player: Player,
    },
    /// The offer stands until the other side moves or answers.
    OfferDraw {
        player: Player,
    },
    /// Accepts an offer, or ends a game that neither side can win.
    AgreeDraw,
    DeclineDraw,
    /// The same game again, with sides swapped.
    Rematch,
    /// The same game against the opponent that the ladder suggests.
    NextOpponent,
    /// `Start`, with nothing else arranged.
    New {
        setup: Setup,
    },
    /// Starts a game, and remembers the choices for the next.
    Start {
        setup: Setup,
        arrangement: Arrangement,
    },
    SetLevel {
        player: Player,
        level: Level,
    },
    /// Holds or releases a game with clocks, or between two computers.
    Pause {
        paused: bool,
    },
}
