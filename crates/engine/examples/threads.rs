//! Times two threads on one tree against two processes with a tree each. It needs two idle cores.
//!
//! `cargo run --profile tune -p ninefold-engine --example threads`

use std::error::Error;
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ninefold_engine::{Engine, Limits, Method, Strength};
use ninefold_rules::{Position, Variant};

const ROUNDS: usize = 5;
const TIME: Duration = Duration::from_secs(1);

fn main() -> Result<(), Box<dyn Error>> {
    if let [method, threads] = &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        let method = if method == "net" { Method::Net } else { Method::Playouts };
        print!("{}", search(method, threads.parse()?));
        return Ok(());
    }
    for method in ["net", "playouts"] {
        let mut ratios = Vec::new();
        for _ in 0..ROUNDS {
            ratios.push(iterations(method, 1, 2)? / iterations(method, 2, 1)?);
        }
        ratios.sort_by(f64::total_cmp);
        println!("{method}: {:.2} of two processes' speed; all: {ratios:.2?}", ratios[ROUNDS / 2]);
    }
    Ok(())
}

fn search(method: Method, threads: usize) -> u64 {
    let (mut engine, start) = (Engine::new(), Position::start(Variant::ULTIMATE));
    engine.impose(Some(method));
    let limits = Limits::time(TIME).on_threads(threads);
    let choice = engine.play(&start, Strength::EXPERT, &limits, 1, &AtomicBool::new(false));
    choice.map_or(0, |choice| choice.nodes)
}

/// The total of some copies of this program, which search at the same time.
fn iterations(method: &str, processes: usize, threads: usize) -> Result<f64, Box<dyn Error>> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args([method, &threads.to_string()]).stdout(Stdio::piped());
    let children = (0..processes).map(|_| command.spawn()).collect::<Result<Vec<_>, _>>()?;
    let mut total = 0.0;
    for child in children {
        total += String::from_utf8(child.wait_with_output()?.stdout)?.parse::<f64>()?;
    }
    Ok(total)
}
