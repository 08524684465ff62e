//! Accuracy: what a player gave away, against what moving at random would have.

/// Below this cost, nothing could go wrong, as in a game that is already decided.
const NOTHING_AT_STAKE: f32 = 0.002;
/// About the search's own error in a move's cost. It keeps quiet positions from counting as harshly.
const NOISE: f32 = 0.03;
/// No single move counts for more than this many random ones.
const WORST_MOVE: f32 = 1.5;

/// One move, in expected points.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub ply: usize,
    pub cost: f32,
    /// The mean cost of the legal moves.
    pub at_stake: f32,
}

/// A percentage. `None` for no choices.
pub fn accuracy(choices: &[Choice]) -> Option<u8> {
    let shares: Vec<f32> = (choices.iter())
        .filter(|choice| choice.at_stake.max(choice.cost) > NOTHING_AT_STAKE)
        .map(|choice| (choice.cost / (choice.at_stake + NOISE)).min(WORST_MOVE))
        .collect();
    let given_away = shares.iter().sum::<f32>() / shares.len().max(1) as f32;
    (!choices.is_empty()).then(|| (100.0 * (1.0 - given_away).max(0.0)).round() as u8)
}
