//! An exact solver for the grid games, Four in a Row and Ultimate endgames.
//!
//! Every answer is proven. A search that its [`Budget`] ends says so, and what it learned stays in
//! the table for the next question.
//!
//! ```
//! use ninefold_rules::Position;
//! use ninefold_solver::{Budget, Solver, Value, Verdict};
//!
//! let position = Position::start("3x3+wild".parse()?);
//! let solution = Solver::new(1 << 20).solve(&position, Budget::UNLIMITED)?;
//! assert_eq!(solution.value, Value { verdict: Verdict::Win, plies: 7 });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod budget;
mod every_move;
mod history;
mod inquiry;
mod intuition;
mod score;
mod search;
mod solver;
mod spaces;
mod table;
mod value;

pub use book::{Book, BookMaker, BookPlan, DamagedBook, Practice};
pub use budget::{Budget, OutOfBudget};
pub use every_move::MoveValue;
pub use solver::{Solution, Solver};
pub use value::{Value, Verdict};
