//! One number for a grid position and all its images. Positions of one shape get numbers close
//! together, which is what keeps a book's file small.

use ninefold_rules::{Game, Grid, Position, Square, Symmetry};

/// With more marks, a key would not fit [`BITS`]. No such position is slow to solve.
const MOST_MARKS: u32 = 30;
const MARKS_SHIFT: u32 = 51;
pub const BITS: u32 = 56;

/// The count of marks, then which squares hold them, then which of them are the mover's.
pub fn of(position: &Position) -> Option<u64> {
    let Position::Grid(grid) = position else { return None };
    let marks = position.marks_placed();
    if marks > MOST_MARKS {
        return None;
    }
    let images = Symmetry::of(position.variant()).iter().map(|symmetry| symmetry.map_grid(grid));
    let least = images.map(|image| shape(&image) << marks | colours(&image)).min()?;
    Some(u64::from(marks) << MARKS_SHIFT | least)
}

fn shape(grid: &Grid) -> u64 {
    if !grid.rules().gravity {
        return gather(grid.occupied(), grid.squares());
    }
    let height = |column: u8| (grid.occupied() >> (column * Square::STRIDE)).trailing_ones();
    (0..grid.rules().width()).fold(0, |shape, column| shape * 7 + u64::from(height(column)))
}

fn colours(grid: &Grid) -> u64 {
    let mover = grid.to_move();
    let [own, other] =
        [mover, mover.opponent()].map(|side| gather(grid.marks(side.mark()), grid.occupied()));
    if grid.rules().wild { own.min(other) } else { own }
}

/// The bits of `set` that lie on `squares`, moved together.
fn gather(set: u64, squares: u64) -> u64 {
    Square::all_in(squares).fold(0, |gathered, square| gathered << 1 | set >> square.bit() & 1)
}
