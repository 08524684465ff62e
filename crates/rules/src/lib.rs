//! The rules of every Ninefold game: positions, legal moves, outcomes and notation.
//!
//! [`Ultimate`] and [`Grid`] are `Copy` bitboards behind the [`Game`] trait, for code that is
//! generic and fast. [`Position`] holds either, for code that learns the game at run time.
//! [`GAMES`] is the table of games, and a [`Setup`] is a position that is yet to be checked.
//!
//! ```
//! use ninefold_rules::{Game, Outcome, Player, Position, Variant};
//!
//! let variant: Variant = "4x4+gravity".parse()?;
//! let mut position = Position::start(variant);
//! for column in "1 2 1 2 1 2 1".split(' ') {
//!     position.play_text(column)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Win(Player::First)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod game;
mod grid;
mod moves;
mod notation;
mod player;
mod position;
mod position_text;
mod setup;
mod symmetry;
mod table;
pub mod three_by_three;
mod ultimate;
mod variant;

pub use error::{GridError, IllegalMove, MoveError, PositionError, VariantError};
pub use game::Game;
pub use grid::{Grid, Square};
pub use moves::{Move, MoveSet};
pub use player::{Mark, Outcome, Player};
pub use position::Position;
pub use setup::Setup;
pub use symmetry::Symmetry;
pub use table::{GAMES, GameRow, GridSize, Tuning};
pub use ultimate::{BoardState, Ultimate};
pub use variant::{GridRules, HouseRules, Variant};
