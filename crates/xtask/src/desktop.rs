//! Runs and packages the app on this computer.

use crate::Result;
use crate::shell::{Run, command, npm, tauri};
use crate::tools::{BUILD, prepare};

pub fn run(arguments: &[&str]) -> Result {
    prepare(&[BUILD])?;
    command("cargo", &["run", "--package", "ninefold"]).args(arguments).run()
}

/// Vite serves the interface, and Tauri restarts the app when its Rust changes.
pub fn dev() -> Result {
    prepare(&[BUILD])?;
    tauri(&["dev"]).run()
}

pub fn bundle(arguments: &[&str]) -> Result {
    prepare(&[BUILD])?;
    npm("ui", &["run", "credits"]).run()?;
    tauri(&["build"]).args(arguments).run()
}
