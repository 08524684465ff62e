use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32};

use ninefold_rules::Move;

use super::Child;
use crate::Proof;

const COUNT_BITS: u32 = 7;
const BUSY: u8 = 0x80;
const LOSS: u8 = 0x80;
const DRAW: u8 = 0xff;

/// A position in the tree, in 16 bytes.
///
/// Threads share nodes without locks. A race can lose an update to the statistics, which costs
/// less than preventing it; a proof and a link are each written whole, so they are always true.
#[derive(Debug, Default)]
#[repr(align(16))]
pub struct Node {
    value: AtomicU32,
    visits: AtomicU32,
    /// The first child's index above the number of children; 0 for a leaf.
    link: AtomicU32,
    prior: AtomicU16,
    /// The move into this node, and whether a thread is at work below it.
    candidate: AtomicU8,
    proof: AtomicU8,
}

impl Node {
    /// The most nodes that a link can address.
    pub(super) const LIMIT: usize = 1 << (u32::BITS - COUNT_BITS);
    /// The value of a lost move: no bonus for exploring makes up for it.
    const SHUNNED: f32 = -1e30;

    #[inline(always)]
    pub fn value(&self) -> f32 {
        f32::from_bits(self.value.load(Relaxed))
    }

    #[inline(always)]
    pub fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    #[inline(always)]
    pub fn candidate(&self) -> Move {
        Move::from_index(self.candidate.load(Relaxed))
    }

    /// The result of the move into this node, that move counted.
    #[inline(always)]
    pub fn proof(&self) -> Option<Proof> {
        match self.proof.load(Relaxed) {
            0 => None,
            DRAW => Some(Proof::Draw),
            plies @ ..LOSS => Some(Proof::Win { plies }),
            code => Some(Proof::Loss { plies: code - LOSS }),
        }
    }

    #[inline(always)]
    pub(crate) fn prior(&self) -> u16 {
        self.prior.load(Relaxed)
    }

    #[inline(always)]
    pub(super) fn children(&self) -> Range<usize> {
        let link = self.link.load(Acquire) as usize;
        let first = link >> COUNT_BITS;
        first..first + link % (1 << COUNT_BITS)
    }

    /// Gives a leaf its children, unless another thread was quicker.
    #[inline(always)]
    pub(super) fn adopt(&self, children: Range<usize>) {
        let _ = self.link.compare_exchange(0, Self::link_to(children), Release, Relaxed);
    }

    #[inline(always)]
    pub(super) fn start_as(&self, child: &Child) {
        self.set_value(child.value);
        self.visits.store(0, Relaxed);
        self.link.store(0, Relaxed);
        self.prior.store(child.prior, Relaxed);
        self.candidate.store(child.candidate.index() as u8, Relaxed);
        self.proof.store(0, Relaxed);
        if let Some(proof) = child.proof {
            self.prove(proof);
        }
    }

    /// A copy whose children lie elsewhere, or are dropped.
    pub(super) fn relinked(&self, children: Option<Range<usize>>) -> Self {
        Self {
            value: self.value.load(Relaxed).into(),
            visits: self.visits().into(),
            link: children.map_or(0, Self::link_to).into(),
            prior: self.prior().into(),
            candidate: (self.candidate().index() as u8).into(),
            proof: self.proof.load(Relaxed).into(),
        }
    }

    #[inline(always)]
    pub(super) fn prove(&self, proof: Proof) {
        let (code, value) = match proof {
            Proof::Win { plies } => (plies, 1.0),
            Proof::Draw => (DRAW, 0.0),
            Proof::Loss { plies } => (LOSS + plies, Self::SHUNNED),
        };
        self.proof.store(code, Relaxed);
        self.set_value(value);
    }

    pub(super) fn set_prior(&self, prior: u16) {
        self.prior.store(prior, Relaxed);
    }

    pub(super) fn forget_proof(&self) {
        self.proof.store(0, Relaxed);
    }

    /// Averages in `count` values that add up to `sum`.
    #[inline(always)]
    pub(super) fn record(&self, sum: f32, count: u32) {
        let before = self.visits();
        let total = self.value().clamp(-1.0, 1.0) * before as f32 + sum;
        self.set_value(total / (before as f32 + count as f32));
        self.add_visits(count);
    }

    #[inline(always)]
    pub(super) fn add_visits(&self, count: u32) {
        self.visits.store(self.visits().saturating_add(count), Relaxed);
    }

    #[inline(always)]
    pub(super) fn is_busy(&self) -> bool {
        self.candidate.load(Relaxed) & BUSY != 0
    }

    #[inline(always)]
    pub(super) fn set_busy(&self, busy: bool) {
        self.candidate.store(self.candidate().index() as u8 | if busy { BUSY } else { 0 }, Relaxed);
    }

    #[inline(always)]
    pub(super) fn set_value(&self, value: f32) {
        self.value.store(value.to_bits(), Relaxed);
    }

    #[inline(always)]
    fn link_to(children: Range<usize>) -> u32 {
        (children.start << COUNT_BITS | children.len()) as u32
    }
}
