//! Ultimate positions as text: nine boards joined by `/`, the side to move, the board to play in or
//! `-`, and under `+open` the nine owners.

use std::fmt;

use crate::three_by_three::has_line;
use crate::{Game, HouseRules, Player, Position, PositionError, Ultimate, Variant};

impl Position {
    /// Reads a written position, which only Ultimate has.
    pub fn from_text(variant: Variant, text: &str) -> Result<Self, PositionError> {
        match variant {
            Variant::Ultimate(rules) => Ultimate::from_text(rules, text).map(Self::Ultimate),
            Variant::Grid(_) => Err(PositionError::NotUltimate),
        }
    }

    /// The written position, which only Ultimate has.
    pub fn to_text(&self) -> Option<String> {
        match self {
            Self::Ultimate(game) => Some(game.to_string()),
            Self::Grid(_) => None,
        }
    }
}

impl Ultimate {
    /// Reads a position in either letter case. The numbers of marks are not compared, so that
    /// composed positions can be studied.
    pub fn from_text(rules: HouseRules, text: &str) -> Result<Self, PositionError> {
        let lower = text.to_ascii_lowercase();
        let (boards, side, target, owners) = match lower.split_whitespace().collect::<Vec<_>>()[..]
        {
            [boards, side, target] => (boards, side, target, None),
            [boards, side, target, owners] => (boards, side, target, Some(owners)),
            _ => return Err(PositionError::Fields),
        };
        let cells = read_boards(boards)?;
        let to_move = match side {
            "x" => Player::First,
            "o" => Player::Second,
            _ => return Err(PositionError::Side(side.to_owned())),
        };
        let target = match *target.as_bytes() {
            [b'-'] => None,
            [digit @ b'1'..=b'9'] => Some(digit - b'1'),
            _ => return Err(PositionError::Target(target.to_owned())),
        };
        let owners = owners
            .map(|field| read_nine(field).ok_or_else(|| PositionError::Owners(field.to_owned())))
            .transpose()?;
        let won = won_boards(rules, &cells, owners)?;
        if won.into_iter().all(has_line) {
            return Err(PositionError::TwoWinners);
        }
        Ok(Self::assemble(rules, cells, won, to_move, target))
    }
}

impl fmt::Display for Ultimate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boards: Vec<String> = (0..9)
            .map(|board| write_nine(Player::BOTH.map(|player| self.cells(player, board))))
            .collect();
        let side = if self.to_move() == Player::First { 'x' } else { 'o' };
        let target = self.target().map_or('-', |board| char::from(b'1' + board));
        write!(formatter, "{} {side} {target}", boards.join("/"))?;
        if self.rules().open {
            let owners = write_nine(Player::BOTH.map(|player| self.won_boards(player)));
            write!(formatter, " {owners}")?;
        }
        Ok(())
    }
}

fn read_boards(text: &str) -> Result<[[u16; 9]; 2], PositionError> {
    let count = text.split('/').count();
    if count != 9 {
        return Err(PositionError::BoardCount(count));
    }
    let mut cells = [[0; 9]; 2];
    for (board, marks) in text.split('/').enumerate() {
        [cells[0][board], cells[1][board]] =
            read_nine(marks).ok_or(PositionError::Cells(board as u8 + 1))?;
    }
    Ok(cells)
}

fn won_boards(
    rules: HouseRules,
    cells: &[[u16; 9]; 2],
    owners: Option<[u16; 2]>,
) -> Result<[u16; 2], PositionError> {
    let mut won = [0; 2];
    for board in 0..9_u8 {
        let lines = cells.map(|held| has_line(held[usize::from(board)]));
        let stated = owners.map(|owners| owners.map(|owned| owned >> board & 1 == 1));
        let owner = match (lines, stated) {
            ([true, true], Some(stated)) if rules.open && stated.contains(&true) => stated,
            ([true, true], _) => return Err(PositionError::TwoLines(board + 1)),
            (_, Some(stated)) if stated != lines => {
                return Err(PositionError::WrongOwner(board + 1));
            }
            _ => lines,
        };
        for (boards, owns) in won.iter_mut().zip(owner) {
            *boards |= u16::from(owns) << board;
        }
    }
    Ok(won)
}

fn read_nine(text: &str) -> Option<[u16; 2]> {
    let symbols: [u8; 9] = text.as_bytes().try_into().ok()?;
    let mut sets = [0; 2];
    for (index, symbol) in symbols.into_iter().enumerate() {
        match symbol {
            b'x' => sets[0] |= 1 << index,
            b'o' => sets[1] |= 1 << index,
            b'.' => {}
            _ => return None,
        }
    }
    Some(sets)
}

fn write_nine([first, second]: [u16; 2]) -> String {
    (0..9)
        .map(|index| match (first >> index & 1, second >> index & 1) {
            (1, _) => 'x',
            (_, 1) => 'o',
            _ => '.',
        })
        .collect()
}
