//! A node has no room for the net's own value of it, so that lives in the low bits of its prior.

use crate::mcts::{Node, PRIOR_SPARE_BITS};

pub(super) const WHOLE_PRIOR: f32 = u16::MAX as f32;
/// Values from -1 to 1 become 1 to 31. The root of a new tree has none, which is 0.
const STEPS: f32 = 15.0;

#[inline(always)]
pub(super) fn pack(share: f32, value: f32) -> u16 {
    (share * WHOLE_PRIOR) as u16 & !PRIOR_SPARE_BITS | (value * STEPS + STEPS + 1.5) as u16
}

/// What the net made of the move into `node`, before any search or correction.
#[inline(always)]
pub(super) fn first_impression(node: &Node) -> Option<f32> {
    let code = node.prior() & PRIOR_SPARE_BITS;
    (code != 0).then(|| (f32::from(code) - (STEPS + 1.0)) * (1.0 / STEPS))
}
