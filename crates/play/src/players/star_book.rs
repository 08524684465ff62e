use std::collections::BTreeMap;

use ninefold_engine::ladder::Rung;
use ninefold_rules::Variant;
use serde::{Deserialize, Serialize};

use crate::game::{Session, Stars};

/// One player's stars, by the variant's name and the rung. They are never taken away.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct StarBook(BTreeMap<String, BTreeMap<Rung, Stars>>);

impl StarBook {
    pub fn get(&self, variant: Variant, rung: Rung) -> Stars {
        let rungs = self.0.get(&variant.to_string());
        rungs.and_then(|rungs| rungs.get(&rung)).copied().unwrap_or_default()
    }

    /// Takes the stars that a game is worth, and returns those that are new.
    pub fn enter(&mut self, game: &Session) -> Stars {
        let Some((rung, stars)) = game.stars() else { return Stars::default() };
        let variant = game.saved().variant;
        let new = stars.without(self.get(variant, rung));
        if !new.is_empty() {
            self.add(variant.to_string(), rung, new);
        }
        new
    }

    pub fn merge(&mut self, other: Self) {
        for (variant, rungs) in other.0 {
            rungs.into_iter().for_each(|(rung, stars)| self.add(variant.clone(), rung, stars));
        }
    }

    fn add(&mut self, variant: String, rung: Rung, stars: Stars) {
        let own = self.0.entry(variant).or_default().entry(rung).or_default();
        *own = *own | stars;
    }
}
