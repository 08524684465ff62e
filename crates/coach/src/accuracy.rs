//! Accuracy: what a player gave away, against what moving at random would have.

/// Sets the scale. Moving at random scores about 100 / e^STEEPNESS.
const STEEPNESS: f32 = 1.6;

/// One move, in expected points.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub ply: usize,
    pub cost: f32,
    /// The mean cost of the legal moves. A position where little can go wrong earns little.
    pub at_stake: f32,
}

/// A percentage. `None` for no choices.
pub fn accuracy(choices: &[Choice]) -> Option<u8> {
    let cost: f32 = choices.iter().map(|choice| choice.cost).sum();
    let at_stake: f32 = choices.iter().map(|choice| choice.at_stake).sum();
    let share = if cost > 0.0 { cost / at_stake.max(cost / 2.0) } else { 0.0 };
    (!choices.is_empty()).then(|| (100.0 * (-STEEPNESS * share).exp()).round() as u8)
}
