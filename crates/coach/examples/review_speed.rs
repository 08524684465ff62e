//! Times the review of plausible games, and a hint in each.
//!
//! `cargo run --release -p ninefold-coach --example review_speed [VARIANT...]`

use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use ninefold_coach::{Coach, Reviewer, Worth};
use ninefold_engine::{Engine, Limits};
use ninefold_rules::{Game, Move, Position, Variant};

static NEVER: AtomicBool = AtomicBool::new(false);

fn main() -> Result<(), Box<dyn Error>> {
    let mut names: Vec<_> = std::env::args().skip(1).collect();
    if names.is_empty() {
        names = ["ultimate", "ultimate+open", "four-in-a-row", "5x5", "4x4+wild"]
            .map(String::from)
            .into();
    }
    println!("variant\tmoves\tdraft s\treview s\tproven positions\thint s");
    for name in names {
        let variant = name.parse()?;
        let (start, moves) = (Position::start(variant), long_game(variant));
        let clock = Instant::now();
        Reviewer::draft().review(&start, &moves, &NEVER, |_| {})?;
        let draft = clock.elapsed().as_secs_f32();
        let clock = Instant::now();
        let review = Reviewer::default().review(&start, &moves, &NEVER, |_| {})?;
        let seconds = clock.elapsed().as_secs_f32();
        let proven =
            review.chances.iter().filter(|worth| !matches!(worth, Worth::Estimate { .. })).count();

        let early =
            moves[..moves.len() / 4].iter().fold(start, |position, &played| position.after(played));
        let clock = Instant::now();
        Coach::new().hint(&early, &NEVER)?;
        println!(
            "{name}\t{}\t{draft:.2}\t{seconds:.2}\t{proven}\t{:.2}",
            moves.len(),
            clock.elapsed().as_secs_f32()
        );
    }
    Ok(())
}

/// Of twenty quick games between engines, the nearest to 60 moves.
fn long_game(variant: Variant) -> Vec<Move> {
    let play = |seed| {
        let (mut engine, mut position, mut moves) =
            (Engine::new(), Position::start(variant), Vec::new());
        while let Some(best) = engine.analyse(&position, &Limits::nodes(200), seed, &NEVER).best() {
            position.play_unchecked(best.candidate);
            moves.push(best.candidate);
        }
        moves
    };
    (0..20).map(play).min_by_key(|moves| moves.len().abs_diff(60)).unwrap_or_default()
}
