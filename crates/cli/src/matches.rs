//! Two UGI engines play each opening from both sides, one engine thinking at a time.

pub mod remote;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use ninefold_engine::contest::{PairedScore, random_opening};
use ninefold_rules::{Game, Outcome, Player, Position, Variant};
use remote::Remote;

/// Pairs of games between two progress lines.
const PROGRESS_PAIRS: u32 = 10;

#[derive(clap::Args)]
pub struct Arguments {
    /// The first engine's command, or "self" for this program. The score is this engine's
    first: String,
    /// The second engine's command
    second: String,
    /// A UGI option for the first engine, such as Level=expert. May be repeated
    #[arg(short = 'a', long, value_name = "NAME=VALUE")]
    first_option: Vec<String>,
    /// A UGI option for the second engine
    #[arg(short = 'b', long, value_name = "NAME=VALUE")]
    second_option: Vec<String>,
    #[arg(long, default_value_t)]
    variant: Variant,
    /// Rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds for each move. With no limit, each engine uses its own budget
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// Milliseconds for each of the second engine's moves, where it gets more or less than the first
    #[arg(long, value_name = "MS", requires = "movetime")]
    second_movetime: Option<u64>,
    /// Nodes for each move
    #[arg(long, conflicts_with = "movetime")]
    nodes: Option<u64>,
    /// Random moves that open each pair of games
    #[arg(long, default_value_t = 2, value_name = "PLIES")]
    opening: usize,
    /// Picks the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop once a sequential test tells a lead of this many Elo points from none
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..))]
    sprt: Option<u16>,
    /// Seconds to wait for an answer, beyond the move's time
    #[arg(long, default_value_t = 60, value_name = "SECONDS")]
    patience: u32,
}

/// An engine, and the effort that it has spent.
struct Contestant {
    remote: Remote,
    /// What follows each `go`.
    limit: String,
    moves: u32,
    nodes: u64,
    time: Duration,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let second_time = arguments.second_movetime.or(arguments.movetime);
    let mut contestants = [
        arguments.enter(&arguments.first, &arguments.first_option, arguments.movetime)?,
        arguments.enter(&arguments.second, &arguments.second_option, second_time)?,
    ];
    let mut score = PairedScore::default();
    let verdict =
        |score: &PairedScore| arguments.sprt.and_then(|gain| score.sequential_test(gain.into()));
    while score.pairs() < arguments.games.div_ceil(2) && verdict(&score).is_none() {
        let seed = arguments.seed.rotate_left(32) ^ u64::from(score.pairs());
        let mut play = |side| arguments.play(&mut contestants, side, seed);
        score.add([play(Player::First)?, play(Player::Second)?]);
        if score.pairs() % PROGRESS_PAIRS == 0 {
            let _ = writeln!(io::stderr(), "so far: {score}");
        }
    }
    let mut output = io::stdout().lock();
    for (place, Contestant { moves, nodes, time, .. }) in
        ["first", "second"].iter().zip(&contestants)
    {
        let (each, rate) = (*time / (*moves).max(1), *nodes as f64 / time.as_secs_f64().max(1e-9));
        writeln!(output, "{place} engine: {each:.1?} a move, {rate:.0} nodes a second")?;
    }
    if arguments.sprt.is_some() {
        let word = verdict(&score)
            .map_or("undecided", |passed| if passed { "stronger" } else { "not stronger" });
        writeln!(output, "sequential test: {word}")?;
    }
    Ok(writeln!(output, "{score}")?)
}

impl Arguments {
    fn enter(&self, command: &str, options: &[String], time: Option<u64>) -> Result<Contestant> {
        let options = [&[format!("Variant={}", self.variant)], options].concat();
        let move_time = Duration::from_millis(time.unwrap_or(0));
        let remote = Remote::start(
            command,
            &options,
            Duration::from_secs(self.patience.into()) + move_time,
        )?;
        let limit = match (time, self.nodes) {
            (Some(time), _) => format!("movetime {time}"),
            (None, Some(nodes)) => format!("nodes {nodes}"),
            (None, None) => String::new(),
        };
        Ok(Contestant { remote, limit, moves: 0, nodes: 0, time: Duration::ZERO })
    }

    /// The first engine's points from one game as `side`.
    fn play(&self, contestants: &mut [Contestant; 2], side: Player, seed: u64) -> Result<f32> {
        let (mut position, opening) = random_opening(self.variant, self.opening, seed);
        let mut moves: Vec<_> =
            opening.into_iter().map(|played| self.variant.move_text(played)).collect();
        contestants.iter_mut().try_for_each(|contestant| contestant.remote.new_game())?;
        loop {
            match position.outcome() {
                Some(Outcome::Win(winner)) => return Ok(f32::from(winner == side)),
                Some(Outcome::Draw) => return Ok(0.5),
                None => contestants[usize::from(position.to_move() != side)]
                    .play(&mut position, &mut moves)?,
            }
        }
    }
}

impl Contestant {
    fn play(&mut self, position: &mut Position, moves: &mut Vec<String>) -> Result<()> {
        let answer = self.remote.go(moves, &self.limit)?;
        let played = position.play_text(&answer.best).with_context(|| {
            format!(
                "\"{}\" played \"{}\" after \"{}\"",
                self.remote.name(),
                answer.best,
                moves.join(" ")
            )
        })?;
        moves.push(position.variant().move_text(played));
        self.moves += 1;
        self.nodes = self.nodes.saturating_add(answer.nodes);
        self.time += answer.time;
        Ok(())
    }
}
