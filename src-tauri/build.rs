//! Builds the interface before it is embedded, so that plain `cargo build` and `cargo install` work.

use std::path::Path;
use std::process::Command;

use tauri_build::{AppManifest, Attributes};

const COMMANDS: &[&str] = &["subscribe", "act", "query", "reveal", "exchange"];

const UI_INPUTS: [&str; 5] =
    ["src", "index.html", "package-lock.json", "vite.config.ts", "tsconfig.json"];

fn main() {
    if !tauri_build::is_dev() {
        build_ui(Path::new("../ui"));
    }
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS));
    if let Err(error) = tauri_build::try_build(attributes) {
        panic!("{error:#}");
    }
}

fn build_ui(ui: &Path) {
    for input in UI_INPUTS {
        println!("cargo::rerun-if-changed={}", ui.join(input).display());
    }
    if !ui.join("node_modules").exists() {
        npm(ui, &["ci", "--include=dev", "--no-audit", "--no-fund"]);
    }
    npm(ui, &["run", "build"]);
}

fn npm(folder: &Path, arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(arguments).current_dir(folder).status();
    let status = status.unwrap_or_else(|why| panic!("the interface needs Node.js and npm: {why}"));
    assert!(status.success(), "npm {} failed", arguments.join(" "));
}
