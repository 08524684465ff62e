//! Builds the interface before it is embedded, so that plain `cargo build` and `cargo install` work.

use std::env;
use std::path::Path;
use std::process::Command;

use tauri_build::{AppManifest, Attributes};

const COMMANDS: &[&str] = &["subscribe", "act", "query", "reveal", "exchange", "speak"];

const UI_INPUTS: [&str; 5] =
    ["src", "index.html", "package-lock.json", "vite.config.ts", "tsconfig.json"];

fn main() {
    if !tauri_build::is_dev() {
        build_ui(Path::new("../ui"));
    }
    pass_linker_flags();
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS));
    if let Err(error) = tauri_build::try_build(attributes) {
        panic!("{error:#}");
    }
}

fn pass_linker_flags() {
    let flag = match env::var("TARGET").unwrap_or_default() {
        // Newer phones have 16 KB pages, and load no library that is laid out for smaller ones.
        target if target.contains("android") => "-Wl,-z,max-page-size=16384",
        // MinGW would export every symbol, which is more than a DLL can number.
        target if target.ends_with("windows-gnu") => "-Wl,--exclude-all-symbols",
        _ => return,
    };
    println!("cargo::rustc-link-arg-cdylib={flag}");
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
