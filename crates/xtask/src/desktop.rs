//! Runs, tests and packages the app on this computer.

use crate::Result;
use crate::shell::{Run, command, npm, tauri};
use crate::tools::{BUILD, PHONE_TESTS, WINDOW_TESTS, prepare};

const SUITES: [&str; 3] = ["rust", "window", "phone"];

pub fn run(arguments: &[&str]) -> Result {
    prepare(&[BUILD])?;
    command("cargo", &["run", "--package", "ninefold"]).args(arguments).run()
}

pub fn test(chosen: &[&str]) -> Result {
    if let Some(unknown) = chosen.iter().find(|suite| !SUITES.contains(suite)) {
        return Err(format!("`{unknown}` is not one of {}", SUITES.join(", ")).into());
    }
    let mut suites = if chosen.is_empty() { &SUITES } else { chosen }.to_vec();
    if !cfg!(target_os = "linux") {
        eprintln!("The window and phone tests are left out: they run only on Linux.");
        suites.retain(|&suite| suite == "rust");
    }
    let mut kits = vec![BUILD];
    kits.extend(suites.contains(&"window").then_some(WINDOW_TESTS));
    kits.extend(suites.contains(&"phone").then_some(PHONE_TESTS));
    prepare(&kits)?;
    // With the tests' features from the start, so that Tauri is compiled only once.
    command("cargo", &["build", "--workspace", "--all-targets"]).run()?;

    suites.retain(|&suite| run_suite(suite).inspect_err(|error| eprintln!("{error}")).is_err());
    if suites.is_empty() {
        return Ok(());
    }
    Err(format!("tests failed in: {}", suites.join(", ")).into())
}

fn run_suite(suite: &str) -> Result {
    match suite {
        "rust" => command("cargo", &["test", "--workspace", "--no-fail-fast"]).run(),
        "window" => npm("tests", &["test"]).run(),
        _ => npm("tests", &["run", "test:phone"]).run(),
    }
}

pub fn bundle(arguments: &[&str]) -> Result {
    prepare(&[BUILD])?;
    npm("ui", &["run", "credits"]).run()?;
    tauri(&["build"]).args(arguments).run()
}
