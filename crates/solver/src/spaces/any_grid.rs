//! Any grid that the rules can hold, for the games that no faster space fits. It knows only wins
//! and forced replies that are one move away.

use ninefold_rules::{Game, Grid, Mark, Move, Outcome, Position};

use super::Space;
use crate::score::{Bounds, Score, WIN, at_best, win_in};
use crate::table::Key;

pub struct AnyGrid;

/// The mover's mark and the opponent's; in Wild, either way round.
fn marks(node: &Grid) -> [Mark; 2] {
    [node.to_move().mark(), node.to_move().opponent().mark()]
}

impl Space<1> for AnyGrid {
    type Node = Grid;

    const HISTORY_WEIGHT: i32 = 32;

    fn node(&self, position: &Position) -> Grid {
        let Position::Grid(grid) = position else { unreachable!("a prover keeps to its variant") };
        *grid
    }

    fn bounds(&self, node: &Grid, _: Score) -> Bounds {
        let rules = node.rules();
        let [own, other] = marks(node).map(|mark| node.completing(mark) & node.reachable());
        let remaining = (node.squares() & !node.occupied()).count_ones();
        match node.outcome() {
            Some(Outcome::Draw) => Bounds::exactly(0),
            Some(Outcome::Win(_)) => Bounds::exactly(if rules.misere { WIN } else { -WIN }),
            None if rules.misere => {
                Bounds { lower: -at_best(1, remaining), upper: at_best(2, remaining) }
            }
            None if own != 0 || rules.wild && other != 0 => Bounds::exactly(win_in(1)),
            None => Bounds { lower: -at_best(2, remaining), upper: at_best(3, remaining) },
        }
    }

    fn moves(&self, node: &Grid) -> impl Iterator<Item = Move> + use<> {
        node.legal_moves()
    }

    fn after(&self, node: &Grid, played: Move) -> Grid {
        node.after(played)
    }

    fn key(&self, node: &Grid) -> Key<1> {
        let [own, other] = marks(node).map(|mark| node.marks(mark));
        Key::new(own, [other])
    }

    fn promise(&self, node: &Grid, _: Move, _: Score) -> i32 {
        let [theirs, ours] = marks(node).map(|mark| node.completing(mark).count_ones() as i32);
        16 * if node.rules().misere { theirs - ours } else { ours - theirs }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_rules::Variant;

    use super::*;
    use crate::budget::{Budget, Meter};
    use crate::inquiry::Inquiry;
    use crate::search::{Prover, Search};
    use crate::spaces::prover_for;

    #[test]
    fn it_agrees_with_the_faster_spaces_along_a_game_of_every_grid() {
        let score = |prover: &mut dyn Prover, position| {
            Inquiry::new(position).find_value(prover, &mut Meter::new(Budget::UNLIMITED)).unwrap()
        };
        let mut compared = 0;
        for variant in Variant::all().filter(|variant| matches!(variant, Variant::Grid(_))) {
            let (mut plain, mut fast) =
                (Search::boxed(AnyGrid, 1 << 20), prover_for(variant, 1 << 20));
            let quiet_move = |position: &Position| {
                let next = position.legal_moves().map(|legal| position.after(legal));
                next.filter(|next| next.outcome().is_none()).last()
            };
            let game = std::iter::successors(Some(Position::start(variant)), quiet_move);
            for position in game.filter(|position| position.most_plies_left() <= 9) {
                assert_eq!(score(&mut *plain, position), score(&mut *fast, position), "{position}");
                compared += 1;
            }
        }
        assert!(compared > 100, "{compared}");
    }
}
