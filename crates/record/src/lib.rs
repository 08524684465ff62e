//! Game records and share links: strict in what is written, forgiving in what is read.
//!
//! Reading has three steps. `text` cuts a text into each game's tags and tokens, a `dialect` that
//! their shape points to turns the tokens into moves, and `replay` checks every one by the rules.
//!
//! ```
//! use ninefold_record::{Link, read_text};
//! use ninefold_rules::Player;
//!
//! let games = read_text("Our game\n> 1) 55 51\n> 2) 1–5", None)?;
//! assert_eq!(games[0].move_texts(), ["5-5", "5-1", "1-5"]);
//!
//! let link = Link { id: 7, sender: Player::First, record: games[0].clone() };
//! assert_eq!(Link::find(&format!("Your turn: {link}!"))?, link);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod dialect;
mod encoding;
mod error;
mod file_kind;
mod fold;
mod games;
mod header;
mod limits;
mod link;
mod names;
mod note;
mod read;
mod record;
mod replay;
mod tag;
mod text;
mod wide_sheet;
mod write;

pub use dialect::Dialect;
pub use encoding::decode;
pub use error::{LinkError, MoveProblem, PositionProblem, ReadError};
pub use file_kind::is_json;
pub use games::Games;
pub use limits::{GAME_LIMIT, Part, SIZE_LIMIT, check_game_count, check_size};
pub use link::Link;
pub use names::variant_named;
pub use note::Note;
pub use read::{Choice, Found, Question, Reading, read_bytes, read_games, read_text};
pub use record::Record;
pub use tag::{ID_TAG, Tag};
pub use write::{result_text, write_all};
