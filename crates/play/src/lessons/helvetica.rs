//! Text in Helvetica, which every PDF reader has, under WinAnsi, which is Windows-1252.

use encoding_rs::WINDOWS_1252;

/// The widths of the codes from 32 on, in thousandths of the type size; 0 where a code is unused.
const WIDTHS: [u16; 224] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
    0, 556, 0, 222, 556, 333, 1000, 556, 556, 333, 1000, 667, 333, 1000, 0, 611, 0, 0, 222, 222,
    333, 333, 350, 556, 1000, 333, 1000, 500, 333, 944, 0, 500, 667, 278, 333, 556, 556, 556, 556,
    260, 556, 333, 737, 370, 556, 584, 333, 737, 333, 400, 584, 333, 333, 333, 556, 537, 278, 333,
    333, 365, 556, 834, 834, 834, 611, 667, 667, 667, 667, 667, 667, 1000, 722, 667, 667, 667, 667,
    278, 278, 278, 278, 722, 722, 778, 778, 778, 778, 778, 584, 778, 722, 722, 722, 722, 667, 667,
    611, 556, 556, 556, 556, 556, 556, 889, 500, 556, 556, 556, 556, 278, 278, 278, 278, 556, 556,
    556, 556, 556, 556, 556, 584, 611, 556, 556, 556, 556, 500, 556, 500,
];

/// Fails with the first character that the font lacks.
pub fn encode(text: &str) -> Result<Vec<u8>, char> {
    let code = |character: char| {
        // French sets a narrow no-break space before some punctuation.
        let plain = if character == '\u{202f}' { '\u{a0}' } else { character };
        let mut buffer = [0; 4];
        let (codes, _, is_missing) = WINDOWS_1252.encode(plain.encode_utf8(&mut buffer));
        (!is_missing && !plain.is_control()).then(|| codes[0])
    };
    text.chars().map(|character| code(character).ok_or(character)).collect()
}

/// The width of encoded text at a type size.
pub fn width(text: &[u8], size: f32) -> f32 {
    text.iter().map(|&code| f32::from(WIDTHS[usize::from(code - 32)])).sum::<f32>() * size / 1000.0
}

/// Breaks encoded text at spaces into lines no wider than `room`, or fails if a word is wider.
pub fn wrap(text: &[u8], size: f32, room: f32) -> Option<Vec<Vec<u8>>> {
    let mut lines: Vec<Vec<u8>> = Vec::new();
    for word in text.split(|&code| code == b' ') {
        match lines.last_mut() {
            Some(line) if width(&[line, &b" "[..], word].concat(), size) <= room => {
                line.push(b' ');
                line.extend(word);
            }
            _ if width(word, size) <= room => lines.push(word.to_vec()),
            _ => return None,
        }
    }
    Some(lines)
}
