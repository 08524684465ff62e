//! Judging Ultimate positions by the value net. Expanding a leaf values all of its moves, and those
//! values also give PUCT its priors.

use ninefold_net::{Estimate, Evaluator, Kernel, Network, exp2};
use ninefold_rules::{Game, HouseRules, Move, Ultimate};

use crate::Proof;
use crate::mcts::{Child, Guide, Node, Verdict, last_move_result};
use crate::playout::Playout;

/// The guide of the net's search.
#[derive(Clone, Debug)]
pub struct NetGuide<'a> {
    evaluator: Evaluator<'a>,
    pub tune: [f32; 8],
}

impl<'a> NetGuide<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            evaluator: Evaluator::new(network, Kernel::fastest()),
            tune: [0.6, 10.0, 0.0, 0.45, 0.0, 1.0, 0.0, 0.0],
        }
    }

    /// The net's own view of a legal move, for the player who must answer it.
    pub fn estimate(&mut self, position: &Ultimate, legal: Move) -> Estimate {
        self.evaluator.set_parent(position);
        Estimate::from_logits(self.evaluator.after(legal).logits)
    }
}

impl Guide<Ultimate> for NetGuide<'_> {
    const VALUES_CHILDREN: bool = true;

    #[inline(always)]
    fn judge(&mut self, _: &Ultimate, _: u32) -> Verdict {
        Verdict::Expand
    }

    fn children(&mut self, position: &Ultimate, children: &mut Vec<Child>) {
        const AT_ONCE: usize = 8;
        const ROOM: usize = 81_usize.next_multiple_of(AT_ONCE);
        let is_standard = position.rules() == HouseRules::STANDARD;
        let mut logits = [[0.0; ROOM]; 2];
        self.evaluator.set_parent(position);
        for (index, candidate) in position.legal_moves().enumerate() {
            let reply = self.evaluator.after(candidate);
            [logits[0][index], logits[1][index]] = reply.logits;
            let mut proof = None;
            if reply.closed_board || !is_standard {
                let next = position.after(candidate);
                proof = last_move_result(&next);
                if proof.is_none() && !is_standard && next.wins_at_once() {
                    proof = Some(Proof::Loss { plies: 2 });
                }
            }
            if is_standard && proof.is_none() {
                let lost = reply.can_win.then_some(Proof::Loss { plies: 2 });
                proof = lost.or(reply.is_dead.then_some(Proof::Draw));
            }
            children.push(Child { candidate, proof, ..Child::default() });
        }

        // Fixed runs of plain arithmetic, which the compiler turns into vector code.
        let [mut values, mut weights] = logits;
        let runs = values
            .as_chunks_mut::<AT_ONCE>()
            .0
            .iter_mut()
            .zip(weights.as_chunks_mut::<AT_ONCE>().0);
        for (values, weights) in runs.take(children.len().div_ceil(AT_ONCE)) {
            for (value, weight) in values.iter_mut().zip(weights) {
                *value = -Estimate::from_logits([*value, *weight]).advantage();
                *weight = exp2(self.tune[1] * *value);
            }
        }
        let mut total = f32::MIN_POSITIVE;
        for (child, weight) in children.iter().zip(&mut weights) {
            *weight = if child.proof.is_some() { 0.0 } else { *weight };
            total += *weight;
        }
        let floor = self.tune[2] / children.len() as f32;
        let scale = (1.0 - self.tune[2]) / total;
        for ((child, value), weight) in children.iter_mut().zip(values).zip(weights) {
            child.value = value;
            child.prior = (((weight * scale + floor) * f32::from(u16::MAX)) as u16).max(64);
        }
    }

    #[inline(always)]
    fn exploration(&self, parent_visits: u32) -> f32 {
        self.tune[0] / f32::from(u16::MAX)
            * if self.tune[6] == 0.0 {
                (parent_visits as f32).sqrt()
            } else {
                exp2(self.tune[6] * crate::mcts::rough_log2(parent_visits as f32 + 1.0))
            }
    }

    #[inline(always)]
    fn curiosity(&self, visits: u32, prior: u16) -> f32 {
        if self.tune[7] == 0.0 {
            f32::from(prior) / (visits as f32 + 1.0)
        } else {
            f32::from(prior) * crate::mcts::rough_inverse_sqrt(visits as f32 + 1.0)
        }
    }

    #[inline(always)]
    fn value_of(&self, children: &[Node]) -> Option<f32> {
        if self.tune[3] == 0.0 {
            return None;
        }
        let (mut best, mut sum, mut total) = (-1.0_f32, 0.0, 0.0);
        for child in children {
            let value = child.value();
            best = if value > best { value } else { best };
            let n = child.visits() as f32 + self.tune[5] * f32::from(child.prior()) / 65535.0;
            let weight = if value < -2.0 { 0.0 } else { n + self.tune[4] * n * n };
            sum += weight * value;
            total += weight;
        }
        let mean = (sum + 0.001 * best) / (total + 0.001);
        Some(mean + self.tune[3] * (best - mean))
    }

    fn draw_chance(&mut self, position: &Ultimate, _samples: u32) -> f32 {
        self.evaluator.set_parent(position);
        let estimates = position.legal_moves().map(|candidate| {
            let reply = self.evaluator.after(candidate);
            match last_move_result(&position.after(candidate)) {
                Some(proof) => {
                    Estimate { win: f32::from(proof.rank() < 0), loss: f32::from(proof.rank() > 0) }
                }
                None if reply.can_win => Estimate { win: 1.0, loss: 0.0 },
                None => Estimate::from_logits(reply.logits),
            }
        });
        let best = estimates.min_by(|left, right| left.advantage().total_cmp(&right.advantage()));
        best.map_or(0.0, Estimate::draw)
    }
}
