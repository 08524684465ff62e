//! Game records and share links: strict in what is written, forgiving in what is read.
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
mod draft;
mod encoding;
mod error;
mod fold;
mod line;
mod link;
mod numbering;
mod read;
mod record;
mod replay;
mod scan;
mod tag;
mod token;
mod write;

pub use encoding::decode;
pub use error::{LinkError, MoveProblem, PositionProblem, ReadError};
pub use link::Link;
pub use read::{SIZE_LIMIT, check_size, read_bytes, read_text};
pub use record::Record;
pub use tag::Tag;
pub use write::{result_text, write_all};
