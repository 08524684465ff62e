//! `uttt.org/analysis?moves=5-5+5-1`, perhaps with a `position`. Its notation is Ninefold's.

use ninefold_rules::{Game, Player, Position, Variant};

use super::links::{Query, Site};
use crate::Record;
use crate::replay::{Fault, Replay};

pub(super) const SITE: Site = Site {
    host: "uttt.org",
    parameters: &["moves", "position"],
    symbols: b"+-%",
    variant: Variant::ULTIMATE,
    read,
};

fn read(query: &Query, variant: Variant) -> Result<Replay, Fault> {
    let start = query.get("position").map(|written| query.position(variant, written));
    let mut replay = Replay::new(start.unwrap_or(Ok(Position::start(variant)))?);
    let moves = query.get("moves").unwrap_or_default();
    if moves.ends_with([' ', '-']) {
        return Err(query.broken());
    }
    for notation in moves.split([' ', ',', '+']).filter(|notation| !notation.is_empty()) {
        replay.play_text(query.span, notation).map_err(|fault| fault.quoting(notation))?;
    }
    Ok(replay)
}

impl Record {
    /// The game on uttt.org's analysis board, which knows no house rules and no composed positions.
    pub fn to_uttt_org_link(&self) -> Option<String> {
        if self.variant() != Variant::ULTIMATE {
            return None;
        }
        let mut query = form_urlencoded::Serializer::new(String::new());
        if let Some(written) = self.start_text() {
            could_arise(&self.start()).then(|| query.append_pair("position", &written))?;
        }
        query.append_pair("moves", &self.move_texts().join(" "));
        Some(format!("https://{}/analysis?{}", SITE.host, query.finish()))
    }
}

/// What that site asks of a position: turns were taken, and some last move leads to it.
fn could_arise(position: &Position) -> bool {
    let Position::Ultimate(game) = position else { return false };
    let cells = |player| (0..9).map(move |board| game.cells(player, board));
    let [first, second] =
        Player::BOTH.map(|player| cells(player).map(u16::count_ones).sum::<u32>());
    let sent_to = cells(game.to_move().opponent()).fold(0, |all, held| all | held);
    let leads_here =
        |board: u8| game.target().map_or(!game.is_open(board), |target| target == board);
    first == second + game.to_move().index() as u32
        && (0..9).any(|board| sent_to >> board & 1 == 1 && leads_here(board))
}
