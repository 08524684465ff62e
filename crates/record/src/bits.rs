//! Fields of any width in Base32. Letters and digits in either case survive every messenger, which
//! the `_` and `-` of Base64 do not.

const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
const BITS_PER_SYMBOL: usize = 5;
const CHECKSUM_BITS: u32 = 30;

/// The bits that it takes to tell `count` things apart.
pub fn width_for(count: usize) -> u32 {
    count.next_power_of_two().trailing_zeros()
}

#[derive(Default)]
pub struct Bits {
    bits: Vec<u8>,
    read: usize,
}

impl Bits {
    /// Takes symbols up to the first that is not Base32.
    pub fn from_symbols(symbols: impl Iterator<Item = char>) -> Self {
        let mut bits = Self::default();
        let value = |symbol: char| {
            ALPHABET.iter().position(|&known| char::from(known) == symbol.to_ascii_lowercase())
        };
        symbols.map_while(value).for_each(|value| bits.put(value as u64, BITS_PER_SYMBOL as u32));
        bits
    }

    pub fn put(&mut self, value: u64, width: u32) {
        self.bits.extend((0..width).rev().map(|bit| (value >> bit & 1) as u8));
    }

    pub fn take(&mut self, width: u32) -> Option<u64> {
        let field = self.bits.get(self.read..self.read + width as usize)?;
        self.read += field.len();
        Some(value_of(field))
    }

    /// Pads to a whole symbol and adds the checksum.
    pub fn seal(mut self) -> String {
        self.bits.resize(self.bits.len().next_multiple_of(BITS_PER_SYMBOL), 0);
        self.put(checksum(&self.bits), CHECKSUM_BITS);
        let symbols = self.bits.chunks(BITS_PER_SYMBOL);
        symbols.map(|symbol| char::from(ALPHABET[value_of(symbol) as usize])).collect()
    }

    /// Whether the checksum of what was read comes next.
    pub fn is_sealed(&mut self) -> bool {
        let length = self.read.next_multiple_of(BITS_PER_SYMBOL);
        self.read = length;
        self.take(CHECKSUM_BITS).is_some_and(|stated| stated == checksum(&self.bits[..length]))
    }
}

fn value_of(bits: &[u8]) -> u64 {
    bits.iter().fold(0, |value, &bit| value << 1 | u64::from(bit))
}

fn checksum(bits: &[u8]) -> u64 {
    u64::from(crc32fast::hash(bits)) % (1 << CHECKSUM_BITS)
}
