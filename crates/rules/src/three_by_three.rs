//! Nine cells as nine bits in reading order: a small Ultimate board, or the big one.

pub const FULL: u16 = 0o777;

pub const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

const HAS_LINE: [bool; 512] = {
    let mut table = [false; 512];
    let mut cells = 0;
    while cells < 512 {
        let mut line = 0;
        while line < LINES.len() {
            table[cells] |= cells as u16 & LINES[line] == LINES[line];
            line += 1;
        }
        cells += 1;
    }
    table
};

const COMPLETING: [u16; 512] = {
    let mut table = [0; 512];
    let mut cells = 0;
    while cells < 512 {
        let mut line = 0;
        while line < LINES.len() {
            let missing = LINES[line] & !(cells as u16);
            if missing.count_ones() == 1 {
                table[cells] |= missing;
            }
            line += 1;
        }
        cells += 1;
    }
    table
};

#[inline]
pub const fn has_line(cells: u16) -> bool {
    HAS_LINE[(cells & FULL) as usize]
}

/// The cells outside `cells` that would complete a line, whether or not they are empty.
#[inline]
pub const fn completing(cells: u16) -> u16 {
    COMPLETING[(cells & FULL) as usize]
}

/// The complete lines among `cells`.
pub fn lines_in(cells: u16) -> impl Iterator<Item = u16> {
    LINES.into_iter().filter(move |&line| cells & line == line)
}

/// The numbers, from 0, of the cells in the set.
pub fn members(cells: u16) -> impl Iterator<Item = u8> {
    (0..9).filter(move |cell| cells >> cell & 1 == 1)
}
