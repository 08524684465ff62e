use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use ninefold_engine::{Chances, Engine, Limits};
use ninefold_rules::{Game, Move, Position, Symmetry, Variant};

const REPLIES: usize = 3;
const MEMORY: usize = 1_000_000_000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// Iterations of search after each first move
    #[arg(long, default_value_t = 2_000_000, value_parser = clap::value_parser!(u64).range(100..))]
    nodes: u64,
}

/// A line for each distinct first move: the move, and then its best replies, each with the
/// percentages that X wins and draws after it.
pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let start = Position::start(Variant::ULTIMATE);
    let (mut engine, limits) = (Engine::with_memory(MEMORY), Limits::nodes(arguments.nodes));
    for first in start.legal_moves().filter(|&first| least_image(&start, first) == first) {
        let position = start.after(first);
        engine.clear();
        let analysis = engine.analyse(&position, &limits, 1, &AtomicBool::new(false));
        let (mut line, mut replies) = (Variant::ULTIMATE.move_text(first), Vec::new());
        for entry in &analysis.moves {
            let reply = least_image(&position, entry.candidate);
            if replies.len() < REPLIES && !replies.contains(&reply) {
                let Chances { loss, draw, .. } = entry.value.chances();
                let text = Variant::ULTIMATE.move_text(reply);
                line += &format!("\t{text} {:.0} {:.0}", 100.0 * loss, 100.0 * draw);
                replies.push(reply);
            }
        }
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}

/// The move that stands for all that only turn or mirror `legal` in this position.
fn least_image(position: &Position, legal: Move) -> Move {
    let fixing = Symmetry::ALL.into_iter().filter(|it| it.map_position(position) == *position);
    fixing.map(|symmetry| symmetry.map_move(Variant::ULTIMATE, legal)).fold(legal, Move::min)
}
