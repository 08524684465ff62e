use ninefold_rules::{Move, Position, Symmetry, Variant};
use ninefold_solver::MoveValue;

/// The ways to turn or mirror a position that leave it as it is.
#[derive(Clone, Debug)]
pub(crate) struct Mirrors {
    variant: Variant,
    /// The identity first.
    fixing: Vec<Symmetry>,
}

impl Mirrors {
    pub fn of(position: &Position) -> Self {
        let variant = position.variant();
        let mut fixing = Symmetry::of(variant).to_vec();
        fixing.retain(|symmetry| symmetry.map_position(position) == *position);
        Self { variant, fixing }
    }

    pub fn exist(&self) -> bool {
        self.fixing.len() > 1
    }

    /// The image of a move in each, and so some moves more than once.
    pub fn images(&self, played: Move) -> impl Iterator<Item = Move> {
        self.fixing.iter().map(move |symmetry| symmetry.map_move(self.variant, played))
    }

    pub fn are_alike(&self, one: Move, other: Move) -> bool {
        self.images(one).any(|image| image == other)
    }

    /// A line for each move that is like the first of `line`, starting with `line` itself.
    pub fn lines_like(&self, line: &[Move]) -> Vec<Vec<Move>> {
        let mut lines: Vec<Vec<Move>> = Vec::new();
        for symmetry in &self.fixing {
            let image: Vec<_> =
                line.iter().map(|&it| symmetry.map_move(self.variant, it)).collect();
            if lines.iter().all(|known| known.first() != image.first()) {
                lines.push(image);
            }
        }
        lines
    }

    /// Gives each move what is proven of any that is like it.
    pub fn share(&self, values: &[MoveValue]) -> Vec<MoveValue> {
        let pooled = |own: &MoveValue| {
            let alike = values.iter().filter(|other| self.are_alike(own.played, other.played));
            alike.fold(*own, |own, other| MoveValue {
                at_least: own.at_least.max(other.at_least),
                at_most: own.at_most.min(other.at_most),
                value: own.value.or(other.value),
                ..own
            })
        };
        values.iter().map(pooled).collect()
    }
}
