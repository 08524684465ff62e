use std::io::Write;
use std::time::Duration;

use anyhow::Result;

use crate::matches::remote::{OWN, Remote};

const PATIENCE: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// Another UGI engine's command, to time in turn with the playouts
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
    /// Iterations for each search
    #[arg(long, default_value_t = 200_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Searches by each engine; the median counts
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
}

impl Arguments {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let own = |level: &str| Remote::start(OWN, &[format!("Level={level}")], PATIENCE);
        let mut engines = vec![("playouts", own("hard")?), ("net", own("expert")?)];
        if let Some(command) = &self.against {
            engines.push((command, Remote::start(command, &[], PATIENCE)?));
        }
        let mut rates = vec![Vec::new(); engines.len()];
        for _ in 0..self.rounds {
            for ((_, engine), rates) in engines.iter_mut().zip(&mut rates) {
                engine.new_game()?;
                let answer = engine.go(&[], &format!("nodes {}", self.nodes))?;
                rates.push(answer.nodes as f64 / answer.time.as_secs_f64());
            }
        }
        for ((name, _), rates) in engines.iter().zip(&rates) {
            writeln!(output, "{name}: {:.0} iterations a second", median(rates.clone()))?;
        }
        if let [playouts, _, other] = &rates[..] {
            let ratios = playouts.iter().zip(other).map(|(own, other)| own / other);
            writeln!(output, "ratio: {:.2}", median(ratios.collect()))?;
        }
        Ok(())
    }
}

fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}
