use std::io::Write;

use anyhow::Result;
use ninefold_engine::Strength;
use ninefold_engine::simulation::{Simulated, Table};
use ninefold_rules::Variant;

/// The games that Adaptive may take to find a player's level.
const SETTLING_GAMES: usize = 10;

#[derive(Clone)]
struct Entrant {
    name: String,
    player: Simulated,
}

fn entrant(text: &str) -> Result<Entrant, &'static str> {
    let player = match text.strip_prefix("rung") {
        Some(number) => Simulated::Rung(super::ladder::rung(number)?),
        None if text == "beginner" => Simulated::Beginner,
        None => super::strength(text)?.into(),
    };
    Ok(Entrant { name: text.into(), player })
}

#[derive(clap::Args)]
pub struct Ladder {
    /// Levels, places on the dial, rungs such as "rung4", or "beginner", who only takes and blocks lines
    #[arg(value_parser = entrant, num_args = 2.., default_values = ["easy", "medium", "hard"])]
    players: Vec<Entrant>,
    #[arg(long, default_value_t)]
    variant: Variant,
    /// For each pairing, rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Random moves that open each pair of games
    #[arg(long, default_value_t = 0, value_name = "PLIES")]
    opening: usize,
}

impl Ladder {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let mut table = Table::new(self.variant, 1);
        for (lower, upper) in self.players.iter().zip(&self.players[1..]) {
            let score =
                table.contest([upper.player, lower.player], self.games.div_ceil(2), self.opening);
            writeln!(output, "{} against {}: {score}", upper.name, lower.name)?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Adaptive {
    /// Levels, places on the dial, or "beginner"
    #[arg(value_parser = entrant, default_values = ["10", "35", "55"])]
    players: Vec<Entrant>,
    #[arg(long, default_value_t)]
    variant: Variant,
    /// New players of each strength
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    careers: u16,
    /// The games that count, after each player's first ten
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
}

impl Adaptive {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let mut table = Table::new(self.variant, 1);
        for Entrant { name, player } in self.players {
            let length = SETTLING_GAMES + usize::from(self.games);
            let careers = (0..self.careers).map(|_| table.against_adaptive(player, length));
            let games: Vec<_> =
                careers.flat_map(|career| career.into_iter().skip(SETTLING_GAMES)).collect();
            let mean = |of: fn(&(Strength, f32)) -> f32| {
                games.iter().map(of).sum::<f32>() / games.len() as f32
            };
            let (score, strength) = (100.0 * mean(|game| game.1), mean(|game| game.0.get().into()));
            writeln!(
                output,
                "{name}: games {} score {score:.1}% against a mean strength of {strength:.0}",
                games.len()
            )?;
        }
        Ok(())
    }
}
