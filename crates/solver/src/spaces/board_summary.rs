//! What matters of one small Ultimate board to the player who holds some of its cells.

use std::sync::LazyLock;

use ninefold_rules::three_by_three::{FULL, LINES};

/// More moves than any line of boards can need, and small enough for three to fit a byte.
pub const NEVER: u8 = 42;

#[derive(Clone, Copy)]
pub struct Summary {
    /// The player's cells that lie on a line still open to them.
    pub useful: u16,
    /// The fewest moves that win the board: 0 if it is won, and [`NEVER`] if it cannot be.
    pub needed: u8,
    /// How near the player is to winning the board, from 0 to 255.
    pub strength: u8,
}

pub struct Summaries {
    /// A set of cells as a number in base three.
    ternary: [u16; 512],
    table: Vec<Summary>,
}

pub static SUMMARIES: LazyLock<Summaries> = LazyLock::new(|| {
    let ternary = std::array::from_fn(|cells| {
        (0..9).map(|cell| (cells as u16 >> cell & 1) * 3_u16.pow(cell)).sum()
    });
    let holding = |number: u16, digit: u16| {
        (0..9).map(|cell| u16::from(number / 3_u16.pow(cell) % 3 == digit) << cell).sum()
    };
    let table = (0..3_u16.pow(9)).map(|number| summarise(holding(number, 1), holding(number, 2)));
    Summaries { ternary, table: table.collect() }
});

impl Summaries {
    #[inline]
    pub fn of(&self, own: u16, empty: u16) -> Summary {
        let digits = |cells: u16| usize::from(self.ternary[usize::from(cells & FULL)]);
        self.table[digits(own) + 2 * digits(empty)]
    }
}

fn summarise(own: u16, empty: u16) -> Summary {
    let open = || LINES.into_iter().filter(move |line| line & !(own | empty) == 0);
    let lacking = |line: u16| (line & empty).count_ones() as u8;
    let missed: f32 =
        open().map(|line| [0.0, 0.55, 0.87, 0.96][usize::from(lacking(line))]).product();
    Summary {
        useful: open().fold(0, |cells, line| cells | line) & own,
        needed: open().map(lacking).min().unwrap_or(NEVER),
        strength: (255.0 * (1.0 - missed)) as u8,
    }
}
