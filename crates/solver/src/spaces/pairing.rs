//! Pairing strategies for Misère. A player who takes one square of each pair, and never both, cannot
//! complete a line that holds a pair.

use super::Bits;
use super::lines::Lines;

/// A 5×5 board has 28 lines, but no pairing of its 25 squares serves more needs than this.
const MOST_NEEDS: usize = 16;

/// How a player means to divide the empty squares.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The player's own lines that still need a pair.
    pub lines: u32,
    /// The squares that both may take. The player gets half of them.
    pub shared: u32,
    /// The squares that only the player may take.
    pub reserved: u32,
    /// How many the opponent gets besides.
    pub ceded: u32,
    /// How many further moves each is sure of.
    pub even: u32,
}

impl Plan {
    /// What `reward` makes of this plan, or of a humbler one, if every line can be given a pair.
    /// It may miss a pairing that exists.
    pub fn secure<T>(self, lines: &Lines, reward: &impl Fn(&Self) -> Option<T>) -> Option<T> {
        let hoped = reward(&self)?;
        let Err(crowded) = self.pair_up(lines) else { return Some(hoped) };
        let through = |square: &u8| (lines.through[usize::from(*square)] & self.lines).count_ones();
        [self.reserved, self.shared].into_iter().find_map(|squares| {
            let busiest = Bits((squares & crowded).into()).max_by_key(through)?;
            self.without(lines, busiest).secure(lines, reward)
        })
    }

    /// The plans that use a fork: two of the opponent's `short` lines, which lack two squares each
    /// and share one. Leaving that one alone and pairing the others gives each player one move.
    pub fn with_forks(self, lines: &Lines, short: u32, empty: u32) -> impl Iterator<Item = Self> {
        let gaps = move |line: u8| lines.all[usize::from(line)] & empty;
        let forks = Bits(short.into()).flat_map(move |line| {
            let later = lines.crossing.of(gaps(line)) & short & !1 << line;
            Bits(later.into()).map(move |other| (gaps(line), gaps(other)))
        });
        forks.filter(move |(one, other)| ((one ^ other) & self.shared).count_ones() == 2).map(
            move |(one, other)| {
                let (ends, middle) = (one ^ other, (one & other).trailing_zeros() as u8);
                let plan = self.without(lines, middle);
                Self {
                    lines: plan.lines & !lines.crossing_twice(ends),
                    shared: plan.shared & !ends,
                    ceded: plan.ceded - 1,
                    even: 1,
                    ..plan
                }
            },
        )
    }

    /// The player will never take `square`.
    pub fn without(self, lines: &Lines, square: u8) -> Self {
        Self {
            lines: self.lines & !lines.through[usize::from(square)],
            shared: self.shared & !(1 << square),
            reserved: self.reserved & !(1 << square),
            ceded: self.ceded + (self.shared >> square & 1),
            even: self.even,
        }
    }

    /// On failure, the squares of the lines that are too many for their shared squares.
    fn pair_up(&self, lines: &Lines) -> Result<(), u32> {
        let gaps = |line: u8| lines.all[usize::from(line)] & (self.shared | self.reserved);
        let mut matching = Matching::new(self.shared);
        let mut left = self.lines;
        while let Some(line) = Bits(left.into()).next() {
            // Two lines in one row can often do with one pair.
            let twin = Bits((lines.twin[usize::from(line)] & left).into()).next().unwrap_or(line);
            let common = gaps(line) & gaps(twin) & self.shared;
            let served = if common.count_ones() >= 2 { twin } else { line };
            left &= !(1 << line | 1 << served);
            matching.add(gaps(line) & gaps(served))?;
        }
        Ok(())
    }
}

/// Gives each need two squares of its own, by augmenting paths.
struct Matching {
    needs: [u32; MOST_NEEDS],
    count: usize,
    shared: u32,
    free: u32,
    owners: [u8; 32],
    /// The squares of the needs that the latest path has met.
    met: u32,
}

impl Matching {
    const fn new(shared: u32) -> Self {
        Self { needs: [0; MOST_NEEDS], count: 0, shared, free: shared, owners: [0; 32], met: 0 }
    }

    fn add(&mut self, squares: u32) -> Result<(), u32> {
        let need = self.count;
        self.needs[need] = squares;
        self.count += 1;
        for _ in 0..2 {
            self.met = 0;
            if !self.serve(need) {
                return Err(self.met);
            }
        }
        Ok(())
    }

    /// Finds one more square for `need`, which may mean finding another for that square's owner.
    fn serve(&mut self, need: usize) -> bool {
        let squares = self.needs[need];
        if let Some(square) = Bits((squares & self.free).into()).next() {
            self.free &= !(1 << square);
            self.owners[usize::from(square)] = need as u8;
            return true;
        }
        let untried = squares & self.shared & !self.met;
        self.met |= squares;
        Bits(untried.into()).map(usize::from).any(|square| {
            let owner = usize::from(self.owners[square]);
            let is_given_up = owner != need && self.serve(owner);
            if is_given_up {
                self.owners[square] = need as u8;
            }
            is_given_up
        })
    }
}
