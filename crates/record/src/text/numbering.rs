//! Move numbers are a check that no move was lost.

use ninefold_rules::{Game, Player, Position};

use super::token::{Kind, Role, Token};

/// Follows each habit until it fails: a number for each pair that X opens, one for each move, and
/// one for each pair from the first move, whoever makes it, as uttt.org counts.
#[derive(Clone, Copy)]
pub struct Numbering {
    /// 1 when the second player starts.
    skipped: u32,
    /// The numbers of the first move by each habit, while it still fits.
    first: [Option<u32>; 3],
    /// A game from a written position may go on counting from anywhere.
    starts_anywhere: bool,
    previous: Option<u32>,
}

impl Numbering {
    pub fn new(start: &Position) -> Self {
        Self {
            skipped: u32::from(start.to_move() == Player::Second),
            first: [Some(1); 3],
            starts_anywhere: *start != Position::start(start.variant()),
            previous: None,
        }
    }

    pub fn is_used(&self) -> bool {
        self.previous.is_some()
    }

    /// Takes `number` as standing after `played` moves, or returns the number that belongs there.
    pub fn accept(&mut self, number: u32, played: u32) -> Result<(), u32> {
        let steps = [(played + self.skipped) / 2, played, played / 2];
        // Within a pair stands only its own number again, as in `3. 5-1 3... 1-2`.
        let opens_pair = played == 0 || (played + self.skipped).is_multiple_of(2);
        let follows = [
            opens_pair || self.previous == Some(number),
            self.previous.map_or(played == 0, |previous| number == previous + 1),
            played.is_multiple_of(2) || self.previous == Some(number),
        ];
        let fitting = [0, 1, 2].map(|habit| {
            let first = number.checked_sub(steps[habit]).filter(|_| follows[habit]);
            let is_free = !self.is_used() && (self.starts_anywhere || number == 0);
            first.filter(|_| is_free || first == self.first[habit])
        });
        if fitting == [None; 3] {
            let habit = [0, 2].into_iter().find(|&pairs| self.first[pairs].is_some()).unwrap_or(1);
            return Err(self.first[habit].unwrap_or(1) + steps[habit]);
        }
        (self.first, self.previous) = (fitting, Some(number));
        Ok(())
    }

    /// Whether `number` would open a new pair, or a new move, here.
    pub fn expects(mut self, number: u32, played: u32) -> bool {
        self.accept(number, played).is_ok()
            && [(played + self.skipped).is_multiple_of(2), true, played.is_multiple_of(2)]
                .into_iter()
                .zip(self.first)
                .any(|(opens, habit)| opens && habit.is_some())
    }
}

/// Whether lines of columns start with 1, 2, 3 and so on, like a table with undotted numbers.
pub fn looks_like_table(tokens: &[Token], value: impl Fn(&Token) -> Option<u32>) -> bool {
    let tokens: Vec<_> = tokens.iter().filter(|token| token.role == Role::Moves).collect();
    let rows: Vec<_> = tokens.chunk_by(|_, next| !next.starts_line).collect();
    let width = rows.first().map_or(0, |row| row.len());
    let is_numbered = |(row, number): (&&[&Token], u32)| match row[0].kind {
        Kind::Digits => row.len() > 1 && value(row[0]) == Some(number),
        kind => matches!(kind, Kind::Result(_)),
    };
    matches!((width, rows.len()), (2, 3..) | (3, 2..)) && rows.iter().zip(1..).all(is_numbered)
}
