//! The transposition table. It starts small, so that an easy question stays in the processor's
//! cache and touches few pages, and grows up to its cap as it fills.

use crate::budget::Budget;
use crate::score::{Bounds, Score, WIN};

const HASH_BITS: u32 = 49;
/// An entry's first word is the low end of the hash, then age, work, lower and upper bound.
const DATA_BITS: u32 = 24;
const STORED_HASH_BITS: u32 = u64::BITS - DATA_BITS;
/// The bucket's number supplies the hash bits that an entry has no room for.
const FEWEST_INDEX_BITS: u32 = HASH_BITS - STORED_HASH_BITS;
const FIRST_INDEX_BITS: u32 = 13;
const MOST_INDEX_BITS: u32 = 30;
const WORK_SHIFT: u32 = 16;
const WORK_MASK: u64 = 0x1f;
const AGE_SHIFT: u32 = 21;
const AGE_MASK: u64 = 0x7;
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A whole position in 49 bits and `WORDS` further words. The hash is a bijection of those 49 bits,
/// so equal keys are equal positions.
#[derive(Clone, Copy, Debug)]
pub struct Key<const WORDS: usize> {
    hash: u64,
    rest: [u64; WORDS],
}

impl<const WORDS: usize> Key<WORDS> {
    pub const NONE: Self = Self { hash: 0, rest: [0; WORDS] };

    #[inline]
    pub fn new(head: u64, rest: [u64; WORDS]) -> Self {
        debug_assert_eq!(head >> HASH_BITS, 0);
        let spare = u64::BITS - HASH_BITS;
        let salt = rest.iter().fold(0, |salt: u64, word| {
            (salt.rotate_left(32) ^ word ^ word >> 29).wrapping_mul(MIXER)
        });
        let head = head ^ salt >> spare;
        Self { hash: (head ^ head >> 25).wrapping_mul(MIXER) << spare >> spare, rest }
    }
}

/// Buckets of two entries: one kept for the work it took, and one that always gives way.
pub struct Table<const WORDS: usize> {
    words: Vec<u64>,
    index_bits: u32,
    most_index_bits: u32,
    /// New entries during this question. Those of earlier ones are no reason to grow.
    added: usize,
    added_in_this_age: usize,
    age: u64,
}

impl<const WORDS: usize> Table<WORDS> {
    const ENTRY: usize = 1 + WORDS;
    const BUCKET: usize = 2 * Self::ENTRY;

    pub fn new(most_bytes: usize) -> Self {
        let buckets = most_bytes / (Self::BUCKET * size_of::<u64>());
        let most_index_bits = buckets.max(1).ilog2().clamp(FEWEST_INDEX_BITS, MOST_INDEX_BITS);
        Self::empty(FIRST_INDEX_BITS.min(most_index_bits), most_index_bits)
    }

    fn empty(index_bits: u32, most_index_bits: u32) -> Self {
        let words = vec![0; Self::BUCKET << index_bits];
        Self { words, index_bits, most_index_bits, added: 0, added_in_this_age: 0, age: 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.words.as_slice())
    }

    /// Free of branches, so that the lookups for several children wait for memory together.
    #[inline]
    pub fn get(&self, key: &Key<WORDS>) -> Bounds {
        let (kept, recent) = self.words[self.bucket(key)].split_at(Self::ENTRY);
        let data = |entry: &[u64]| entry[0] * u64::from(Self::holds(entry, key));
        unpack(data(kept) | data(recent))
    }

    /// The nodes that a position's longest search took, rounded down to a power of two.
    pub fn nodes_spent_on(&self, key: &Key<WORDS>) -> u64 {
        let mut entries = self.words[self.bucket(key)].chunks_exact(Self::ENTRY);
        entries.find(|entry| Self::holds(entry, key)).map_or(0, |entry| 1 << work_of(entry[0]) >> 1)
    }

    /// Adds to what is known of a position, which took `nodes` to search.
    #[inline]
    pub fn put(&mut self, key: &Key<WORDS>, bounds: Bounds, nodes: u64) {
        let work = u64::from((nodes | 1).ilog2() + 1).min(WORK_MASK);
        self.insert(key, bounds, work, self.age);
    }

    #[inline]
    fn insert(&mut self, key: &Key<WORDS>, mut bounds: Bounds, mut work: u64, age: u64) {
        let bucket = self.bucket(key);
        let (kept, recent) = self.words[bucket].split_at_mut(Self::ENTRY);
        let is_kept = Self::holds(kept, key);
        if is_kept || Self::holds(recent, key) {
            let known = if is_kept { kept[0] } else { recent[0] };
            bounds = bounds.intersect(unpack(known));
            work = work.max(work_of(known));
        } else {
            self.added += 1;
        }
        let is_stale = kept[0] >> AGE_SHIFT & AGE_MASK != age;
        let entry = if is_kept {
            kept
        } else if work >= work_of(kept[0]) || is_stale {
            recent.copy_from_slice(kept);
            kept
        } else {
            recent
        };
        entry[0] = key.hash << DATA_BITS | age << AGE_SHIFT | work << WORK_SHIFT | pack(bounds);
        entry[1..].copy_from_slice(&key.rest);
    }

    /// Lets the entries of long-past questions give way to new ones.
    pub fn begin_question(&mut self) {
        self.added_in_this_age += std::mem::take(&mut self.added);
        if self.added_in_this_age >> self.index_bits > 0 {
            self.age = (self.age + 1) & AGE_MASK;
            self.added_in_this_age = 0;
        }
    }

    #[inline]
    pub fn wants_to_grow(&self) -> bool {
        self.index_bits < self.most_index_bits && self.added >> self.index_bits > 1
    }

    /// Moves to a larger table, unless the budget interrupts the move.
    #[cold]
    pub fn grow(&mut self, budget: &Budget) {
        self.grow_to((self.index_bits + 2).min(self.most_index_bits), budget);
    }

    pub fn grow_fully(&mut self) {
        self.grow_to(self.most_index_bits, &Budget::UNLIMITED);
    }

    fn grow_to(&mut self, index_bits: u32, budget: &Budget) {
        let mut larger = Self::empty(index_bits, self.most_index_bits);
        for (number, entry) in self.words.chunks_exact(Self::ENTRY).enumerate() {
            if number.is_multiple_of(1024) && budget.is_interrupted() {
                return;
            }
            if entry[0] != 0 {
                let high = (number / 2) as u64 >> (self.index_bits - FEWEST_INDEX_BITS);
                let hash = high << STORED_HASH_BITS | entry[0] >> DATA_BITS;
                let key = Key { hash, rest: std::array::from_fn(|word| entry[1 + word]) };
                let age = entry[0] >> AGE_SHIFT & AGE_MASK;
                larger.insert(&key, unpack(entry[0]), work_of(entry[0]), age);
            }
        }
        *self = Self { age: self.age, added: self.added, ..larger };
    }

    #[inline]
    fn bucket(&self, key: &Key<WORDS>) -> std::ops::Range<usize> {
        let start = (key.hash >> (HASH_BITS - self.index_bits)) as usize * Self::BUCKET;
        start..start + Self::BUCKET
    }

    #[inline]
    fn holds(entry: &[u64], key: &Key<WORDS>) -> bool {
        let head = (entry[0] ^ key.hash << DATA_BITS) >> DATA_BITS;
        (0..WORDS).fold(head, |differing, word| differing | entry[1 + word] ^ key.rest[word]) == 0
    }
}

/// An empty entry, all zeros, unpacks as [`Bounds::UNKNOWN`].
#[inline]
fn pack(bounds: Bounds) -> u64 {
    ((bounds.lower + WIN) << 8 | (WIN - bounds.upper)) as u64
}

#[inline]
fn unpack(word: u64) -> Bounds {
    Bounds { lower: Score::from((word >> 8) as u8) - WIN, upper: WIN - Score::from(word as u8) }
}

#[inline]
fn work_of(word: u64) -> u64 {
    word >> WORK_SHIFT & WORK_MASK
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_differs_in_any_one_bit_finds_nothing() {
        let mut table = Table::<1>::new(0);
        let (head, rest) = (0x1_2345_6789_abcd, 0xfedc_ba98_7654_3210);
        table.put(&Key::new(head, [rest]), Bounds::exactly(7), 1);
        assert_eq!(table.get(&Key::new(head, [rest])), Bounds::exactly(7));
        let in_head = (0..HASH_BITS).map(|bit| Key::new(head ^ 1 << bit, [rest]));
        let in_rest = (0..u64::BITS).map(|bit| Key::new(head, [rest ^ 1 << bit]));
        assert!(in_head.chain(in_rest).all(|key| table.get(&key) == Bounds::UNKNOWN));
    }

    #[test]
    fn growing_keeps_every_entry_and_stops_at_the_cap() {
        let mut table = Table::<0>::new(1 << 20);
        let keys = || (1..40_000).map(|head| Key::new(head * 7919, []));
        for (number, key) in keys().enumerate() {
            table.put(&key, Bounds::exactly(number as Score % WIN), 1);
        }
        let before: Vec<_> = keys().map(|key| table.get(&key)).collect();
        assert!(table.wants_to_grow());
        for _ in 0..4 {
            table.grow(&Budget::UNLIMITED);
        }
        assert_eq!(keys().map(|key| table.get(&key)).collect::<Vec<_>>(), before);
        assert_eq!(table.bytes(), 1 << 20);
    }
}
