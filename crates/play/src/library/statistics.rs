use std::collections::{BTreeMap, HashMap};

use ninefold_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::summary::Summary;
use super::{Rival, Score};
use crate::catalogue::VariantView;
use crate::game::PlayerId;

/// Which games to count.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(rename = "StatisticsScope")]
pub struct Scope {
    /// `None` for every game.
    pub variant: Option<Variant>,
    /// Those with take-backs, hints or a set-up start, in place of those without.
    pub apart: bool,
    /// When each period of the chart begins, the earliest first. The last has no end.
    pub periods: Vec<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ResultTally")]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The wins in a row up to the last game.
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
    pub total: Tally,
    /// The games of `total` that ended because a clock ran out.
    pub on_time: Tally,
    pub rivals: Vec<(Rival, Tally)>,
    /// The games of `rivals` that were against an opponent on the ladder, by its rung.
    pub rungs: Vec<(u8, Tally)>,
    pub periods: Vec<Tally>,
    /// Every game that has a result, with help or without, whichever the scope names.
    pub variants: Vec<(VariantView, Tally)>,
    /// Finished games in which the owner's side is not known.
    pub uncounted: usize,
}

impl Tally {
    pub(super) fn add(&mut self, score: Score) {
        match score {
            Score::Win => self.wins += 1,
            Score::Draw => self.draws += 1,
            Score::Loss => self.losses += 1,
        }
        self.streak = if score == Score::Win { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

impl Statistics {
    /// `games` has the last played first.
    pub(super) fn new(games: &[Summary], scope: &Scope, player: PlayerId) -> Self {
        let (mut total, mut on_time, mut uncounted) = (Tally::default(), Tally::default(), 0);
        let mut rivals = BTreeMap::<Rival, Tally>::new();
        let mut rungs = BTreeMap::<u8, Tally>::new();
        let mut variants = HashMap::<Variant, Tally>::new();
        let mut periods = vec![Tally::default(); scope.periods.len()];
        for game in games.iter().rev().filter(|game| game.is_finished) {
            let is_chosen = scope.variant.is_none_or(|variant| variant == game.variant);
            let Some((rival, score)) = game.result else {
                uncounted += usize::from(is_chosen);
                continue;
            };
            if game.player != Some(player) {
                continue;
            }
            let of_variant = variants.entry(game.variant).or_default();
            if game.is_apart != scope.apart {
                continue;
            }
            of_variant.add(score);
            if is_chosen {
                total.add(score);
                if game.is_on_time {
                    on_time.add(score);
                }
                rivals.entry(rival).or_default().add(score);
                if let Some(rung) = game.rung {
                    rungs.entry(rung.get()).or_default().add(score);
                }
                let begun = scope.periods.partition_point(|&start| start <= game.updated);
                if let Some(period) = periods[..begun].last_mut() {
                    period.add(score);
                }
            }
        }
        let variants = Variant::all()
            .filter_map(|variant| Some((variant.into(), *variants.get(&variant)?)))
            .collect();
        let (rivals, rungs) = (rivals.into_iter().collect(), rungs.into_iter().collect());
        Self { total, on_time, rivals, rungs, periods, variants, uncounted }
    }
}
