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
pub mod game;
mod host;
mod job;
pub mod lessons;
pub mod library;
pub mod preferences;
mod profile;
pub mod puzzles;
mod query;
pub mod saves;
mod schedule;
pub mod study;
mod view;
mod workshop;

pub use action::{Action, ActionError};
pub use app::{App, Surroundings};
pub use host::Host;
pub use job::{Answer, Job, Task};
pub use query::{Query, Reply};
pub use saves::Storage;
pub use schedule::Effect;
pub use view::View;
pub use workshop::Workshop;
