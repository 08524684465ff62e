//! Files that are no records, told by how they begin.

use crate::ReadError;

/// Refuses a picture or a word processor's file by its name, before its bytes are taken for text.
pub(crate) fn check_is_text(bytes: &[u8]) -> Result<(), ReadError> {
    let head = &bytes[..bytes.len().min(1024)];
    // A title can begin as a bitmap does, with "BM", but holds no control character.
    let is_binary = head.iter().any(|&byte| byte < b'\t' || byte == 0x1a);
    let is_drawing = head.starts_with(b"<") && head.windows(4).any(|tag| tag == b"<svg");
    if is_binary && infer::is_image(head) || is_drawing {
        Err(ReadError::Picture)
    } else if infer::archive::is_pdf(head)
        || infer::archive::is_zip(head)
        || infer::archive::is_rtf(head)
    {
        Err(ReadError::NotText)
    } else {
        Ok(())
    }
}

/// Whether a text is a JSON object, or the start of one, as Ninefold's own files are.
pub fn is_json(text: &str) -> bool {
    let opened = text.trim_start_matches('\u{feff}').trim_start().strip_prefix('{');
    let key = opened.and_then(|rest| rest.trim_start().strip_prefix('"'));
    // A comment may begin with a quotation, but no colon follows that.
    key.is_some_and(|key| {
        key.split_once('"')
            .is_none_or(|(_, rest)| matches!(rest.trim_start().bytes().next(), None | Some(b':')))
    })
}
