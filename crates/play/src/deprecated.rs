//! Names that released programs use.

#[deprecated(note = "renamed to `Environment`")]
pub type Surroundings = crate::environment::Environment;

#[deprecated(note = "renamed to `Searcher`")]
pub type Workshop = crate::searcher::Searcher;
