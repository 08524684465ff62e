//! `ninefold-cli`: the app's own rules, engine and coach, without a window.

mod bench;
mod import;
mod matches;
mod openings;
mod puzzles;
mod review;
mod ugi;

use std::io;
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Speak the Universal Game Interface on standard input and output
    Ugi,
    /// Print the games in a file as clean records
    Import(import::Import),
    /// Judge every move of a recorded game
    Review(review::Arguments),
    /// List, generate or prove the puzzles
    Puzzles(puzzles::Arguments),
    /// Search Ultimate's distinct first moves for their best replies
    Openings(openings::Arguments),
    /// Measure the engine's speed and accuracy
    Bench(bench::Arguments),
    /// Play two UGI engines against each other over paired openings
    Match(matches::Arguments),
}

fn main() -> ExitCode {
    let command = match Command::try_parse() {
        Ok(command) => command,
        // Clap's own status for bad arguments is 2; scripts are promised 1.
        Err(message) => {
            let _ = message.print();
            return ExitCode::from(u8::from(message.use_stderr()));
        }
    };
    let result = match command {
        Command::Ugi => ugi::run(),
        Command::Import(arguments) => import::run(arguments),
        Command::Review(arguments) => review::run(arguments),
        Command::Puzzles(arguments) => puzzles::run(arguments),
        Command::Openings(arguments) => openings::run(arguments),
        Command::Bench(arguments) => bench::run(arguments),
        Command::Match(arguments) => matches::run(arguments),
    };
    match result {
        Err(error) if !reader_left(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A closed pipe, as after `| head`, is no failure.
fn reader_left(error: &anyhow::Error) -> bool {
    error.chain().count() == 1
        && error
            .downcast_ref::<io::Error>()
            .is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe)
}
