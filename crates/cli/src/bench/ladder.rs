use std::io::Write;

use anyhow::Result;
use ninefold_engine::Strength;
use ninefold_engine::ladder::Rung;
use ninefold_engine::simulation::{Simulated, Table};
use ninefold_rules::{Player, Position, Variant};

/// Plays the games whose positions every rung is asked about: quick, and without random moves.
const POSITION_MAKER: Strength = Strength::MEDIUM;

pub fn rung(text: &str) -> Result<Rung, &'static str> {
    Rung::try_from(text.parse::<u8>().unwrap_or(0))
}

#[derive(clap::Args)]
struct Selection {
    /// The rungs to measure; without any, all that the game shows
    #[arg(value_parser = rung)]
    rungs: Vec<Rung>,
    #[arg(long, default_value_t)]
    variant: Variant,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Selection {
    fn rungs(&self) -> Vec<Rung> {
        if self.rungs.is_empty() {
            Rung::ladder(self.variant).collect()
        } else {
            self.rungs.clone()
        }
    }

    /// A new one for each row, so that a row is the same whichever others are measured.
    fn table(&self) -> Table {
        Table::new(self.variant, self.seed)
    }
}

#[derive(clap::Args)]
pub struct Steps {
    #[command(flatten)]
    selection: Selection,
    /// For each pairing, rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Random moves that open each pair of games
    #[arg(long, default_value_t = 0, value_name = "PLIES")]
    opening: usize,
    /// Expert's iterations for a move, in place of its time
    #[arg(long, default_value_t = Table::EXPERT_WORK)]
    expert_nodes: u64,
}

impl Steps {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        for upper in self.selection.rungs() {
            let mut ladder = Rung::ladder(self.selection.variant);
            let Some(lower) = ladder.rfind(|&lower| lower < upper) else { continue };
            let mut table = self.selection.table().with_expert_work(self.expert_nodes);
            let players = [upper, lower].map(Simulated::Rung);
            let score = table.contest(players, self.games.div_ceil(2), self.opening);
            writeln!(output, "rung {upper} against {lower}: {score}")?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Habits {
    #[command(flatten)]
    selection: Selection,
    /// For each rung: positions in which some moves suit its habit better than others
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..))]
    positions: u16,
}

impl Habits {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let start = Position::start(self.selection.variant);
        for rung in self.selection.rungs() {
            let Some(habit) = rung.habit() else { continue };
            let mut table = self.selection.table();
            // The count of games is bounded, since a small game may never offer the choice.
            let positions: Vec<Position> = (0..self.positions)
                .flat_map(|_| table.game([POSITION_MAKER.into(); 2], Player::First, start))
                .filter(|position| !habit.favourites(position).is_empty())
                // A stride that is odd takes from both sides, and from more games.
                .step_by(3)
                .take(self.positions.into())
                .collect();
            let [own, plain] = [Simulated::Rung(rung), rung.strength().into()].map(|player| {
                let mut table = self.selection.table();
                let follows = |position: &&Position| {
                    (table.move_of(player, position))
                        .is_some_and(|played| habit.favourites(position).contains(played))
                };
                share(positions.iter().filter(follows).count(), positions.len())
            });
            let (count, place) = (positions.len(), rung.strength().get());
            writeln!(
                output,
                "rung {rung} {habit:?}: positions {count} follows {own}, the dial at {place} {plain}"
            )?;
        }
        Ok(())
    }
}

/// A percentage with the margin of its 95% interval.
fn share(hits: usize, trials: usize) -> String {
    let trials = trials.max(1) as f64;
    let share = hits as f64 / trials;
    let margin = 1.96 * (share * (1.0 - share) / trials).sqrt();
    format!("{:.0}% ±{:.0}", 100.0 * share, 100.0 * margin)
}
