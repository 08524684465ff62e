//! A game: who sits at it, its moves, and what can be done with it.

mod action;
mod advice;
mod clock;
mod edits;
mod link;
mod name;
mod saved;
mod seat;
mod seating;
mod session;
mod setup;
mod stars;
mod view;

pub use action::GameAction;
pub use advice::Advice;
pub use clock::{Clock, ClockView, TimeControl};
pub use edits::Edits;
pub use name::LONGEST_NAME;
pub(crate) use name::clean_name;
pub use saved::{Ending, GameId, RatingChange, SavedGame, Series};
pub use seat::{Level, PlayerId, Seat, Stop};
pub use seating::SeatKind;
pub use session::Session;
pub use setup::{Arrangement, Company, Setup, Starter};
pub use stars::{Goal, Stars};
pub use view::{GameResult, GameView, ResultReason, SeatView};
