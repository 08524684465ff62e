use ninefold_rules::{Outcome, Variant};

/// How a game ends when both sides play perfectly, where that is known.
pub fn known_value(variant: Variant) -> Option<Outcome> {
    variant.known_value()
}
