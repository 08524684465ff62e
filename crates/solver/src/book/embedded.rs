//! The books that ship with the program.

use std::sync::OnceLock;

use ninefold_rules::Variant;

use super::Book;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_bytes!(concat!("../../books/", $name, ".book")))),*]
    };
}

const FILES: [(&str, &[u8]); 6] = files![
    "four-in-a-row",
    "5x5+misere",
    "5x5+wild",
    "5x5+misere+wild",
    "5x5+gravity+wild",
    "5x5+gravity+misere+wild"
];

impl Book {
    /// The book of a game that has one. It is unpacked on first use.
    pub fn of(variant: Variant) -> Option<&'static Self> {
        static UNPACKED: [OnceLock<Book>; FILES.len()] = [const { OnceLock::new() }; _];
        let name = variant.to_string();
        let place = FILES.iter().position(|(game, _)| *game == name)?;
        let unpack = || Self::from_bytes(FILES[place].1).expect("the tests read every book");
        Some(UNPACKED[place].get_or_init(unpack))
    }
}
