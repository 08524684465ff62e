//! The app without its window.
//!
//! [`App`] is a state machine: an [`Action`] goes in, whatever it changed is written to a
//! [`Storage`], and then a [`View`] and some [`Effect`]s come out. It never searches; it asks for a
//! [`Job`] and is later given the [`Answer`]. [`Host`] runs an `App` with a thread for those jobs.

mod action;
mod app;
pub mod board_view;
pub mod catalogue;
pub mod coaching;
mod deprecated;
mod device;
mod environment;
mod error;
pub mod friend;
mod front;
pub mod game;
mod host;
mod job;
pub mod ladder;
pub mod lessons;
pub mod library;
mod live;
pub mod players;
pub mod preferences;
mod profile;
pub mod puzzles;
mod query;
pub mod saves;
mod schedule;
mod searcher;
pub mod study;
mod variant_view;
mod view;

pub use action::Action;
pub use app::App;
pub use deprecated::*;
pub use environment::{Environment, Stopwatch};
pub use error::ActionError;
pub use front::{Activity, FrontView};
pub use host::Host;
pub use job::{Answer, Job, Task};
pub use query::{Query, Reply};
pub use saves::Storage;
pub use schedule::Effect;
pub use searcher::{Searcher, Worker};
pub use view::View;
