//! Cuts a text, as people type and forward it, into the tags and tokens of each game. Nothing here
//! knows a rule: the dialects give the tokens their meaning.

mod draft;
mod line;
mod numbering;
mod scan;
mod token;

pub use draft::Draft;
pub use numbering::{Numbering, looks_like_table};
pub use scan::Scanner;
pub use token::{Kind, Role, Token, result};
