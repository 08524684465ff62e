mod generate;
mod plan;

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ninefold_puzzles::{Puzzle, Theme, catalogue, read_puzzles};
use ninefold_solver::{Budget, Solver};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

const TABLE_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print a line a puzzle: variant, moves played, N of "win in N", the solution's moves
    List {
        /// A file that `generate` wrote, in place of the app's own puzzles
        file: Option<PathBuf>,
        /// Only the puzzles whose solution has this theme
        #[arg(long, value_parser = Theme::EVERY.map(Theme::name))]
        theme: Option<String>,
    },
    /// Prove every puzzle again, and that none mirrors another
    Prove {
        /// A file that `generate` wrote, in place of the app's own puzzles
        file: Option<PathBuf>,
        /// Prove only this many, chosen at random
        #[arg(long)]
        sample: Option<usize>,
        /// Chooses the sample
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Find puzzles in games that the engine plays against itself, and print them as a puzzle file
    Generate(generate::Arguments),
}

pub fn run(arguments: Arguments) -> Result<()> {
    match arguments.command {
        Command::List { file, theme } => list(&load(file)?, theme.as_deref()),
        Command::Prove { file, sample, seed } => prove(&load(file)?, sample, seed),
        Command::Generate(arguments) => generate::run(&arguments),
    }
}

fn load(file: Option<PathBuf>) -> Result<Vec<Puzzle>> {
    let Some(file) = file else { return Ok(catalogue().to_vec()) };
    let read = || Ok::<_, anyhow::Error>(read_puzzles(&std::fs::read_to_string(&file)?)?);
    let puzzles = read().with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(!puzzles.is_empty(), "{} holds no puzzle", file.display());
    Ok(puzzles)
}

fn list(puzzles: &[Puzzle], theme: Option<&str>) -> Result<()> {
    let mut output = io::BufWriter::new(io::stdout().lock());
    let fits =
        |puzzle: &&Puzzle| theme.is_none_or(|name| puzzle.themes().any(|it| it.name() == name));
    for puzzle in puzzles.iter().filter(fits) {
        let [moves, solution] =
            [puzzle.moves(), puzzle.solution()].map(|line| puzzle.notation(line));
        writeln!(output, "{}\t{moves}\t{}\t{solution}", puzzle.variant(), puzzle.win_in())?;
    }
    Ok(output.flush()?)
}

fn prove(puzzles: &[Puzzle], sample: Option<usize>, seed: u64) -> Result<()> {
    let mut numbered: Vec<(usize, &Puzzle)> = (1..).zip(puzzles).collect();
    let mut seen = HashSet::new();
    for (number, puzzle) in &numbered {
        ensure!(seen.insert(puzzle.id()), "puzzle {number} repeats or mirrors an earlier one");
    }
    if let Some(sample) = sample {
        numbered = numbered.sample(&mut StdRng::seed_from_u64(seed), sample).copied().collect();
    }
    let mut solver = Solver::new(TABLE_BYTES);
    for (number, puzzle) in &numbered {
        puzzle.prove(&mut solver, Budget::UNLIMITED).with_context(|| format!("puzzle {number}"))?;
    }
    Ok(writeln!(io::stdout(), "proved {} of {} puzzles", numbered.len(), puzzles.len())?)
}
