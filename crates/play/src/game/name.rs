/// In characters.
pub const LONGEST_NAME: usize = 200;

/// A name as it is kept: on one line, within the limit, and `None` if that leaves nothing.
pub(crate) fn clean_name(name: &str, longest: usize) -> Option<String> {
    let on_one_line = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
    let name: String = name.trim().chars().take(longest).map(on_one_line).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}
