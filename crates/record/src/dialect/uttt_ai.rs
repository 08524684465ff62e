//! `uttt.ai/init?actions=x40o38`: each move's side, then 9 × board + cell, from 0. Or `?state=`.

use ninefold_rules::{Game, Player, Position, Variant};

use super::links::{Query, Site};
use crate::replay::{Fault, Replay};

pub(super) const SITE: Site = Site {
    host: "uttt.ai",
    parameters: &["actions", "state"],
    symbols: b"xo",
    variant: Variant::ULTIMATE,
    read,
};

fn read(query: &Query, variant: Variant) -> Result<Replay, Fault> {
    let start = match query.get("state") {
        Some(state) => query.position(variant, &position_text(state).ok_or(query.broken())?)?,
        None => Position::start(variant),
    };
    let mut replay = Replay::new(start);
    let mut rest = query.get("actions").unwrap_or_default();
    while !rest.is_empty() {
        let side = if replay.position().to_move() == Player::First { 'x' } else { 'o' };
        let digits = rest.strip_prefix(side).ok_or(query.broken())?;
        let after = digits.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let index = digits[..digits.len() - after.len()].parse::<u8>().ok();
        let index = index.filter(|&index| index < 81).ok_or(query.broken())?;
        let played = replay.play_text(query.span, &format!("{}-{}", index / 9 + 1, index % 9 + 1));
        played.map_err(|fault| fault.quoting(&format!("{side}{index}")))?;
        rest = after;
    }
    Ok(replay)
}

/// A state is 81 cells, nine owners, the side to move, the board to play in or 9, and the result.
fn position_text(state: &str) -> Option<String> {
    let state: &[u8; 93] = state.as_bytes().try_into().ok()?;
    let mark = |digit: &u8| ".xo".chars().nth(usize::from(digit.checked_sub(b'0')?));
    let boards = state[..81].chunks(9).map(|cells| cells.iter().map(mark).collect());
    let boards: Vec<String> = boards.collect::<Option<_>>()?;
    let target = "123456789-".chars().nth(usize::from(state[91].checked_sub(b'0')?))?;
    Some(format!("{} {} {target}", boards.join("/"), mark(&state[90])?))
}
