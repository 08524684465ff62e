//! The game on the board: who sits at it, its moves, and what can be done with it.

mod actions;
mod saved;
mod seat;
mod session;
mod setup;
mod view;

pub use actions::GameAction;
pub use saved::{Ending, GameId, SavedGame};
pub use seat::{Level, Seat, Stop};
pub use session::Session;
pub use setup::{Setup, Starter};
pub use view::{GameResult, GameView, ResultReason, SeatView};
