#![no_main]

use ninefold_record::{read_bytes, read_text, write_all};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(records) = read_bytes(bytes, None) {
        assert_eq!(read_text(&write_all(&records), None), Ok(records));
    }
});
