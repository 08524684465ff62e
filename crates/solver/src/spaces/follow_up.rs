//! A bound from a strategy that needs no search: the waiting player answers every disc with one
//! directly on top of it. This is Victor Allis's claimeven, with his baseinverse and aftereven.

use ninefold_rules::Square;

use super::four_in_a_row::{BOARD, BOTTOM, EVEN_ROWS, Node, ODD_ROWS, above};
use crate::score::{Score, loss_in};

const ACROSS: u8 = Square::STRIDE;

#[inline(always)]
fn line_starts(squares: u64, step: u8) -> u64 {
    let pairs = squares & squares >> step;
    pairs & pairs >> (2 * step)
}

#[inline(always)]
fn upright_and_diagonal_starts(squares: u64) -> u64 {
    line_starts(squares, 1) | line_starts(squares, ACROSS - 1) | line_starts(squares, ACROSS + 1)
}

/// The best that the mover can get against the strategy, if that is no win.
///
/// A column counts up to the follower's lowest threat in it, or else to its top. Its empty squares
/// pair off from there downwards, and the upper square of each pair is the follower's. Squares left
/// over are all playable now and answer one another, so there must be an even number of them.
#[inline(always)]
pub fn upper_bound(node: &Node) -> Option<Score> {
    let reachable = node.reachable();
    let threats = node.other_threats & !reachable;
    let mut ends = threats & !above(threats);
    // Ending a column on an odd row takes an odd number of squares out of play.
    let odd_ends = ends & ODD_ROWS;
    let odd_end_columns = (odd_ends | odd_ends >> 2 | odd_ends >> 4) & BOTTOM;
    if (odd_end_columns.wrapping_mul(BOTTOM) >> 42 ^ u64::from(node.remaining)) & 1 == 1 {
        if odd_ends == 0 {
            return None;
        }
        let usable = threats & (EVEN_ROWS | odd_ends & (odd_ends - 1));
        ends = usable & !above(usable);
    }
    let odd_ends = ends & ODD_ROWS;
    let odd_columns = ((odd_ends | odd_ends >> 2 | odd_ends >> 4) & BOTTOM) * 0b11_1111;
    let in_play = BOARD & !(node.own | node.other | above(ends));
    let upper_squares = in_play & (EVEN_ROWS ^ odd_columns);
    let left_over = upper_squares & reachable;
    let followers = node.other | upper_squares & !left_over;
    let movers = node.own | in_play & !followers;

    // A row of the follower's is complete before the mover can finish one above it.
    let followers_rows = line_starts(followers, ACROSS);
    let wins = |squares| {
        upright_and_diagonal_starts(squares) | line_starts(squares, ACROSS) & !above(followers_rows)
            != 0
    };
    if wins(movers) {
        // Of just two squares left over, the mover gets only one.
        let second = left_over & left_over.wrapping_sub(1);
        if !second.is_power_of_two() || wins(movers ^ second) || wins(movers ^ left_over ^ second) {
            return None;
        }
    }
    let follower_wins = followers_rows | upright_and_diagonal_starts(followers) != 0;
    Some(if follower_wins { loss_in(in_play.count_ones()) } else { 0 })
}
