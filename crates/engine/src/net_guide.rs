//! Judging Ultimate positions by the value net. Expanding a leaf values all of its moves, and those
//! values also give PUCT (Rosin, 2011) its priors.

use ninefold_net::{Estimate, Evaluator, Kernel, Network, Reply, exp2};
use ninefold_rules::{Game, HouseRules, Move, Ultimate};

use crate::Proof;
use crate::mcts::{Child, Guide, Node, Verdict, last_move_result};
use crate::playout::Playout;

/// PUCT's constant.
const EXPLORATION: f32 = 0.9;
/// How often a prior doubles as a move's value rises by 1.
const SHARPNESS: f32 = 10.0;
/// The part of the priors that all moves share alike, since the net can be badly wrong.
const EVEN_SHARE: f32 = 0.15;
/// How far a position's value lies from the mean of its moves towards the best of them.
const MINIMAX: f32 = 0.45;
const WHOLE_PRIOR: f32 = u16::MAX as f32;

/// Moves are valued in runs of this many, which the compiler turns into vector code.
const RUN: usize = 8;
const ROOM: usize = 81_usize.next_multiple_of(RUN);

/// The guide of the net's search. Aligned so that no two threads' guides share a cache line.
#[derive(Clone, Debug)]
#[repr(align(128))]
pub struct NetGuide<'a>(Evaluator<'a>);

impl<'a> NetGuide<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self(Evaluator::new(network, Kernel::fastest()))
    }
}

/// The result of a move, where the rules give it within two plies.
#[inline(always)]
fn evident_result(position: &Ultimate, candidate: Move, reply: &Reply) -> Option<Proof> {
    const LOST: Proof = Proof::Loss { plies: 2 };
    if position.rules() != HouseRules::STANDARD {
        let next = position.after(candidate);
        return last_move_result(&next).or_else(|| next.wins_at_once().then_some(LOST));
    }
    let ended =
        if reply.closed_board { last_move_result(&position.after(candidate)) } else { None };
    ended.or(reply.can_win.then_some(LOST)).or(reply.is_dead.then_some(Proof::Draw))
}

impl Guide<Ultimate> for NetGuide<'_> {
    const VALUES_CHILDREN: bool = true;

    #[inline(always)]
    fn judge(&mut self, _: &Ultimate, _: u32) -> Verdict {
        Verdict::Expand
    }

    fn children(&mut self, position: &Ultimate, children: &mut Vec<Child>) {
        let mut logits = [[0.0; ROOM]; 2];
        self.0.set_parent(position);
        for (index, candidate) in position.legal_moves().enumerate() {
            let reply = self.0.after(candidate);
            [logits[0][index], logits[1][index]] = reply.logits;
            let proof = evident_result(position, candidate, &reply);
            children.push(Child { candidate, proof, ..Child::default() });
        }

        // Each pair of logits turns, in place, into a value and the weight of a prior.
        let [values, weights] = &mut logits;
        let runs = values.as_chunks_mut::<RUN>().0.iter_mut().zip(weights.as_chunks_mut::<RUN>().0);
        for (values, weights) in runs.take(children.len().div_ceil(RUN)) {
            for (value, weight) in values.iter_mut().zip(weights) {
                *value = -Estimate::from_logits([*value, *weight]).advantage();
                *weight = exp2(SHARPNESS * *value);
            }
        }
        let mut total = f32::MIN_POSITIVE;
        for (child, weight) in children.iter().zip(weights.iter_mut()) {
            *weight = if child.proof.is_some() { 0.0 } else { *weight };
            total += *weight;
        }
        let (floor, scale) = (EVEN_SHARE / children.len() as f32, (1.0 - EVEN_SHARE) / total);
        for ((child, value), weight) in children.iter_mut().zip(values).zip(weights) {
            child.value = *value;
            child.prior = ((*weight * scale + floor) * WHOLE_PRIOR) as u16;
        }
    }

    #[inline(always)]
    fn exploration(&self, parent_visits: u32) -> f32 {
        EXPLORATION / WHOLE_PRIOR * (parent_visits as f32).sqrt()
    }

    #[inline(always)]
    fn curiosity(&self, visits: u32, prior: u16) -> f32 {
        f32::from(prior) / (visits as f32 + 1.0)
    }

    #[inline(always)]
    fn value_of(&self, children: &[Node]) -> Option<f32> {
        let (mut best, mut sum, mut total) = (-1.0_f32, 0.0, f32::MIN_POSITIVE);
        for child in children {
            let value = child.value();
            best = if value > best { value } else { best };
            // A move that is proven to lose is valued far below -1, and no longer counts.
            let visits = child.visits() as f32 + f32::from(child.prior()) * (1.0 / WHOLE_PRIOR);
            let weight = if value < -2.0 { 0.0 } else { visits };
            sum += weight * value;
            total += weight;
        }
        Some(MINIMAX * best + (1.0 - MINIMAX) * (sum / total))
    }

    /// The chance after the move that looks best.
    fn draw_chance(&mut self, position: &Ultimate, _samples: u32) -> f32 {
        self.0.set_parent(position);
        let estimates = position.legal_moves().map(|candidate| {
            let reply = self.0.after(candidate);
            match evident_result(position, candidate, &reply).map(Proof::rank) {
                Some(rank) => Estimate { win: f32::from(rank < 0), loss: f32::from(rank > 0) },
                None => Estimate::from_logits(reply.logits),
            }
        });
        let best = estimates.min_by(|left, right| left.advantage().total_cmp(&right.advantage()));
        best.map_or(0.0, Estimate::draw)
    }
}
