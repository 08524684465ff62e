//! Which Ultimate move to try first: one that leaves few replies, shortens the game, and improves
//! the mover's chance of a big line or, when defending, spoils the opponent's.

use super::ultimate::{ANYWHERE, Node, Side, moves_sending_to};

/// `node` follows the move, and `replies` are its safe moves.
#[inline(always)]
pub fn promise(node: &Node, replies: u128, attacks: bool) -> i32 {
    let [opponent, mover] = &node.sides;
    let (ours, theirs) = (prospects(mover), prospects(opponent));
    let choice = eighths_of_bits(replies);
    let calm_choice = eighths_of_bits(replies & !moves_sending_to(node.closed));
    let remaining = i32::from(node.remaining);
    let threatens = |side: &Side| i32::from(side.winning_boards() != 0);
    let either_way =
        4 * (ours >> 14) + 600 * threatens(mover) + 500 * mover.won.count_ones() as i32
            - 40 * calm_choice
            - 500 * i32::from(node.target == ANYWHERE);
    either_way
        + if attacks {
            6 * root(ours)
                - (theirs >> 14)
                - 2 * root(theirs)
                - 600 * threatens(opponent)
                - 140 * choice
                - 110 * remaining
        } else {
            2 * root(ours) - 4 * (theirs >> 14) - 6 * root(theirs) - 180 * choice - 170 * remaining
        }
}

/// A rough chance of a big line, in which a certain line counts 2^24.
#[inline]
fn prospects(side: &Side) -> i32 {
    let [a, b, c, d, e, f, g, h, i] = side.strength.map(i32::from);
    a * (b * c + d * g) + i * (c * f + g * h) + e * (a * i + c * g + b * h + d * f)
}

/// Tells small prospects apart.
#[inline]
fn root(prospects: i32) -> i32 {
    (prospects as f32).sqrt() as i32 / 8
}

/// About eight times the logarithm of the number of moves plus one, read off a float's bits.
#[inline]
fn eighths_of_bits(moves: u128) -> i32 {
    (((moves.count_ones() + 1) as f32).to_bits() - 1_f32.to_bits()) as i32 >> 20
}
