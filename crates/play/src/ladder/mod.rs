//! The ladder as a player climbs it: their stars in each game, and who to play next.

mod earlier;
mod view;

pub(crate) use self::earlier::{count_earlier_games, count_game};
pub(crate) use self::view::next_rung;
pub use self::view::{Ladder, LadderResult, RungView};
