//! How a rung chooses its move.

use std::sync::atomic::{AtomicBool, Ordering};

use fastrand::Rng;
use ninefold_rules::{Game, Move, Position, Variant};

use super::style::Style;
use super::{Rung, lapse};
use crate::{Choice, Engine, Limits, Opponent};

impl Rung {
    /// This rung's own budget for a move. Only Expert uses the time and threads of `opponent`.
    pub fn limits(self, variant: Variant, opponent: &Opponent) -> Limits {
        let strength = Style::of(self).map_or(self.strength(), |it| it.manner(variant).sight());
        Opponent { strength, ..*opponent }.limits(variant)
    }
}

impl Engine {
    /// As [`choose`](Self::choose), with `rung` in place of the opponent's strength.
    pub fn choose_rung(
        &mut self,
        position: &Position,
        rung: Rung,
        opponent: &Opponent,
        seed: u64,
        cancel: &AtomicBool,
    ) -> Option<Move> {
        let limits = rung.limits(position.variant(), opponent);
        let choice = self.play_rung(position, rung, &limits, seed, cancel)?;
        (!cancel.load(Ordering::Relaxed)).then_some(choice.played)
    }

    /// As [`play`](Self::play), in the manner of `rung`.
    pub fn play_rung(
        &mut self,
        position: &Position,
        rung: Rung,
        limits: &Limits,
        seed: u64,
        cancel: &AtomicBool,
    ) -> Option<Choice> {
        let Some(style) = Style::of(rung) else {
            return self.play(position, rung.strength(), limits, seed, cancel);
        };
        let (manner, mut random) = (style.manner(position.variant()), Rng::with_seed(seed));
        if random.f32() < manner.lapses {
            let played = lapse::hasty_move(position, style.habit, &mut random)?;
            return Some(Choice { played, nodes: 0, is_proven: false });
        }
        let choice = self.play(position, manner.sight(), limits, random.u64(..), cancel)?;
        let favourites = style.habit.favourites(position);
        if choice.is_proven || favourites.contains(choice.played) {
            return Some(choice);
        }
        let merits = || self.weighed_moves().iter().map(|node| (node.merit(), node.candidate()));
        let best = merits().map(|(merit, _)| merit).fold(f32::MIN, f32::max);
        let tempting = merits()
            .filter(|&(merit, candidate)| {
                favourites.contains(candidate)
                    && merit + manner.taste >= best
                    && !loses_at_once(position, candidate)
            })
            .max_by(|left, right| left.0.total_cmp(&right.0));
        Some(Choice { played: tempting.map_or(choice.played, |(_, played)| played), ..choice })
    }
}

/// Outside a lapse, no habit is worth the game. A small search may not have got to this reply.
fn loses_at_once(position: &Position, candidate: Move) -> bool {
    let is_lost = |next: &Position| {
        next.outcome().and_then(|end| end.winner()) == Some(position.to_move().opponent())
    };
    let next = position.after(candidate);
    is_lost(&next) || next.legal_moves().any(|reply| is_lost(&next.after(reply)))
}
