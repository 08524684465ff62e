#![no_main]

use ninefold_record::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for text in [text, &format!("ninefold://g1/{text}")] {
        if let Ok(link) = Link::find(text) {
            assert_eq!(Link::find(&link.to_string()), Ok(link));
        }
    }
});
