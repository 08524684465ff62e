//! `ninefold-train`: makes the value net from its own games.
//!
//! All state is in files that are written whole, so any command can be stopped and run again.

mod files;
mod fit;
mod gate;
mod model;
mod player;
mod sample;
mod self_play;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use fastrand::Rng;
use ninefold_rules::HouseRules;

use crate::files::{read_network, write_whole};
use crate::model::Model;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Train the net for `+open`, which has files of its own
    #[arg(long, global = true)]
    open: bool,
    /// The best net so far, which a candidate that wins its match replaces
    #[arg(long, global = true, default_value = "crates/net/ultimate.net")]
    #[arg(default_value_if("open", "true", "crates/net/ultimate-open.net"))]
    net: PathBuf,
    /// The net being fitted
    #[arg(long, global = true, default_value = "training/candidate.net")]
    #[arg(default_value_if("open", "true", "training/open/candidate.net"))]
    candidate: PathBuf,
    /// Where the games' positions go
    #[arg(long, global = true, default_value = "training/shards")]
    #[arg(default_value_if("open", "true", "training/open/shards"))]
    shards: PathBuf,
    /// Makes a run repeatable
    #[arg(long, global = true)]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    /// Write an untrained net and candidate, to start from nothing
    Reset,
    /// Play the best net against itself, and write shards
    SelfPlay(self_play::Settings),
    /// Fit and quantise the candidate, going on from the last candidate or else the best net
    Fit(fit::Settings),
    /// Play the candidate against the best net, and promote it if it wins
    Gate(gate::Settings),
    /// Self-play, fit and gate, over and over
    Run {
        #[arg(long, default_value_t = 1)]
        generations: u32,
        #[command(flatten)]
        self_play: self_play::Settings,
        #[command(flatten)]
        fit: fit::Settings,
        #[command(flatten)]
        gate: gate::Settings,
    },
}

impl Arguments {
    fn run(&self, command: &Command, random: &mut Rng) -> Result<()> {
        let rules = HouseRules { open: self.open, ..HouseRules::STANDARD };
        match *command {
            Command::Reset => {
                ensure!(!self.net.exists(), "{} exists: give --net a new file", self.net.display());
                let untrained = Model::untrained(random).to_bytes();
                write_whole(&self.candidate, &untrained)?;
                write_whole(&self.net, &untrained)
            }
            Command::SelfPlay(settings) => {
                self_play::run(&read_network(&self.net)?, rules, &self.shards, settings, random)
            }
            Command::Fit(settings) => {
                let start = if self.candidate.exists() { &self.candidate } else { &self.net };
                let fitted =
                    fit::run(&read_network(start)?, rules, &self.shards, settings, random)?;
                write_whole(&self.candidate, &fitted.to_bytes())
            }
            Command::Gate(settings) => {
                let candidate = read_network(&self.candidate)?;
                if gate::run(&candidate, &read_network(&self.net)?, rules, settings, random) {
                    write_whole(&self.net, &candidate.to_bytes())?;
                }
                Ok(())
            }
            Command::Run { generations, self_play, fit, gate } => {
                (1..=generations).try_for_each(|generation| {
                    println!("generation {generation} of {generations}");
                    [Command::SelfPlay(self_play), Command::Fit(fit), Command::Gate(gate)]
                        .iter()
                        .try_for_each(|stage| self.run(stage, random))
                })
            }
        }
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut random = arguments.seed.map_or_else(Rng::new, Rng::with_seed);
    if let Err(error) = arguments.run(&arguments.command, &mut random) {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
