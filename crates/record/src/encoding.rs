//! Bytes to text, in whichever encoding an editor chose.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;

/// Reads UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((width, big_endian)) = wide_layout(bytes) {
        let units = bytes.chunks(width).map(|unit| {
            let append = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
            if big_endian { unit.iter().fold(0, append) } else { unit.iter().rfold(0, append) }
        });
        let or_mark = |symbol: Option<char>| symbol.unwrap_or(char::REPLACEMENT_CHARACTER);
        return if width == 4 {
            units.map(char::from_u32).map(or_mark).collect()
        } else {
            char::decode_utf16(units.map(|unit| unit as u16)).map(Result::ok).map(or_mark).collect()
        };
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    // Line by line, since files get joined from parts in either encoding.
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        match str::from_utf8(line) {
            Ok(valid) => text.push_str(valid),
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
        }
    }
    text.into()
}

/// The bytes in a code unit, and whether the highest comes first.
fn wide_layout(bytes: &[u8]) -> Option<(usize, bool)> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => return Some((4, false)),
        [0, 0, 0xfe, 0xff, ..] => return Some((4, true)),
        [0xff, 0xfe, ..] => return Some((2, false)),
        [0xfe, 0xff, ..] => return Some((2, true)),
        _ => {}
    }
    // A record is mostly ASCII, so the right layout shows many units with only their low byte set.
    let ascii_bytes = |&(width, big_endian): &(usize, bool)| {
        let units = bytes.chunks_exact(width).take(8192 / width);
        let is_ascii = |unit: &&[u8]| {
            let low = if big_endian { width - 1 } else { 0 };
            unit.iter().enumerate().all(|(index, &byte)| (byte != 0) == (index == low))
        };
        units.filter(is_ascii).count() * width
    };
    let likeliest =
        [(2, true), (2, false), (4, true), (4, false)].into_iter().max_by_key(ascii_bytes);
    likeliest.filter(|layout| ascii_bytes(layout) * 3 > bytes.len().min(8192) + 2)
}

/// Undoes UTF-8 having been shown as Windows-1252 or Latin-1, which turns `½` into `Â½`.
pub(crate) fn repair_double_encoding(text: &str) -> Option<String> {
    // Where the two differ.
    let bytes: Vec<u8> = (0x80..0xa0).collect();
    let symbols: Vec<_> = WINDOWS_1252.decode_without_bom_handling(&bytes).0.chars().collect();
    let to_byte = |symbol: char| {
        let special = || symbols.iter().position(|&known| known == symbol);
        u8::try_from(symbol).ok().or_else(|| special().map(|index| bytes[index]))
    };
    let bytes = text.trim_start_matches('\u{feff}').chars().map(to_byte).collect::<Option<_>>()?;
    String::from_utf8(bytes).ok().filter(|repaired| !repaired.is_ascii())
}
