//! Each family of games in the form that suits its search, with what can be known of a position
//! without searching it.

mod any_grid;
mod board_summary;
mod follow_up;
mod four_in_a_row;
mod lines;
mod misere_bounds;
mod pairing;
mod small_grid;
mod small_grid_bounds;
mod small_grid_order;
mod ultimate;
mod ultimate_order;
mod wild_bounds;

use ninefold_rules::{Move, Position, Variant};

use crate::intuition::Inputs;
use crate::score::{Bounds, Score};
use crate::search::{Prover, Search};
use crate::table::Key;

/// The positions of one variant. A node is seen by its player to move.
pub trait Space<const WORDS: usize>: Send + 'static {
    type Node: Copy + Send;

    /// What a move that always succeeds elsewhere adds to its [`promise`](Self::promise).
    const HISTORY_WEIGHT: i32;
    /// With so few empty squares, a search takes a few dozen nodes.
    const ENDING_SQUARES: u32 = 8;

    /// A game in progress, of this space's variant.
    fn node(&self, position: &Position) -> Self::Node;

    /// What holds without search; exact if the game is over. Only whether the score reaches
    /// `threshold` is asked, so work that cannot tell may be skipped.
    fn bounds(&self, node: &Self::Node, threshold: Score) -> Bounds;

    /// The moves of a node whose bounds are not exact. A best one is among them.
    fn moves(&self, node: &Self::Node) -> impl Iterator<Item = Move> + use<Self, WORDS>;

    /// The moves of a node that are like one that did well elsewhere. Games whose bounds are slow
    /// to find try these before the others.
    fn moves_like(
        &self,
        _node: &Self::Node,
        _model: Move,
    ) -> impl Iterator<Item = Move> + use<Self, WORDS> {
        std::iter::empty()
    }

    fn after(&self, node: &Self::Node, played: Move) -> Self::Node;

    /// Equal only for nodes of equal score.
    fn key(&self, node: &Self::Node) -> Key<WORDS>;

    /// How good the move that led to `node` looks to a player who is trying to reach `threshold`.
    /// The weights are tuned for fewest nodes; no answer depends on them.
    fn promise(&self, node: &Self::Node, played: Move, threshold: Score) -> i32;

    /// The empty squares, in the games that can have an intuition; in others, 0.
    fn remaining(&self, _node: &Self::Node) -> u32 {
        0
    }

    /// What an intuition is told of a node.
    fn inputs(&self, _node: &Self::Node) -> Inputs {
        Inputs::default()
    }
}

pub fn prover_for(variant: Variant, table_bytes: usize) -> Box<dyn Prover> {
    match variant {
        Variant::Ultimate(rules) => Search::boxed(ultimate::Endgame::new(rules), table_bytes),
        Variant::FOUR_IN_A_ROW => Search::boxed(four_in_a_row::FourInARow, table_bytes),
        Variant::Grid(rules) if lines::fits(rules) => {
            Search::boxed(small_grid::SmallGrid::new(rules), table_bytes)
        }
        Variant::Grid(_) => Search::boxed(any_grid::AnyGrid, table_bytes),
    }
}

/// The numbers of the set bits, lowest first.
#[derive(Clone, Copy)]
pub struct Bits(pub u64);

impl Iterator for Bits {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}
