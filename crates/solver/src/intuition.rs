//! A small net that orders moves. For each it guesses whether the move will settle the question, and
//! how long the proof will be. No answer depends on it, only the time that the answer takes.

mod learner;

use std::sync::Arc;

use crate::score::{Score, win_in};
use crate::spaces::Bits;

pub use learner::{Example, Learner};

/// Sets of bits that describe a position.
pub type Inputs = [u64; WORDS];

const WORDS: usize = 12;
const INPUTS: usize = 64 * WORDS;
const WIDTH: usize = 128;
/// The outputs differ by who is to move, and by whether they need a win or only a draw.
const ROLES: usize = 4;
/// A row for each input, and for each role a row for the odds and one for the length of the proof.
pub const ROWS: usize = INPUTS + 2 * ROLES;
/// What 1.0 is in a weight, and where a hidden unit is clipped.
const SCALE: i16 = 127;
/// How many doublings of a proof's length an output of 1.0 stands for.
const DOUBLINGS: f32 = 4.0;
/// How many doublings of the proof are as bad as half the chance of one.
const CAUTION: f32 = 3.0;
const FEWEST_REMAINING: u32 = 17;

pub type Row = [i16; WIDTH];

/// [`ROWS`] rows.
pub type Weights = Arc<[Row]>;

/// The role of the player to move, who is trying to reach `threshold`.
#[inline]
pub fn role(remaining: u32, threshold: Score) -> usize {
    2 * (remaining as usize % 2) + usize::from(threshold > 0)
}

/// Whether an intuition has a say. It knows only of questions that reach to the last move, and near
/// that move it costs more than it saves.
#[inline(always)]
pub fn applies(remaining: u32, threshold: Score) -> bool {
    remaining >= FEWEST_REMAINING && threshold.abs() <= win_in(remaining) + 1
}

pub struct Intuition {
    weights: Weights,
    /// The hidden sums for `inputs`, kept since the next position differs little.
    sums: Row,
    inputs: Inputs,
}

impl Intuition {
    pub const fn new(weights: Weights) -> Self {
        Self { weights, sums: [0; WIDTH], inputs: [0; WORDS] }
    }

    /// How good the move into a position looks, where the opponent then has `role`. It is on the
    /// scale of the rules of thumb, to which it is added.
    #[inline]
    pub fn promise(&mut self, inputs: &Inputs, role: usize) -> i32 {
        let rows: &[Row; ROWS] = self.weights[..].try_into().expect("weights have ROWS rows");
        let mut sums = self.sums;
        for (word, (&new, &old)) in inputs.iter().zip(&self.inputs).enumerate() {
            for bit in Bits(new ^ old) {
                let sign = if new >> bit & 1 == 1 { 1 } else { -1 };
                let row = &rows[64 * word + usize::from(bit % 64)];
                for (sum, weight) in sums.iter_mut().zip(row) {
                    *sum = sum.wrapping_add(weight.wrapping_mul(sign));
                }
            }
        }
        (self.sums, self.inputs) = (sums, *inputs);
        let units = sums.map(|sum| (sum.clamp(0, SCALE) * sum.clamp(0, SCALE)) >> 2);
        let [odds, length] = [0, 1].map(|output| {
            let weighted = units.iter().zip(&rows[INPUTS + 2 * role + output]);
            let total = weighted.fold(0_i32, |total, (&unit, &weight)| {
                total.wrapping_add(i32::from(unit) * i32::from(weight))
            });
            total as f32 * (4.0 / f32::from(SCALE).powi(3))
        });
        // Close to the logarithm of the chance, by operations that every CPU rounds alike.
        let doubt = ((odds * odds + 4.0).sqrt() - odds) / 2.0;
        (-32.0 * (CAUTION * doubt + DOUBLINGS * length)) as i32
    }
}
