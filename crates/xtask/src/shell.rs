//! Finding and running other programs.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::Result;

/// The top of the repository.
pub fn root() -> PathBuf {
    // Cargo sets this when it runs us too, and that stays right if the clone is moved.
    let ours = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(ours);
    root.pop();
    root.pop();
    root
}

pub fn command(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(root());
    command
}

pub fn npm(folder: &str, arguments: &[&str]) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, &["--prefix", folder]);
    npm.args(arguments);
    npm
}

/// Tauri's command line. The mobile projects record how it was started, to call it back from
/// `src-tauri`, where `npm run` would find no package.
pub fn tauri(arguments: &[&str]) -> Command {
    let mut tauri = command("node", &["ui/node_modules/@tauri-apps/cli/tauri.js"]);
    tauri.args(arguments).env("TAURI_FRONTEND_PATH", root().join("ui"));
    tauri.env_remove("npm_execpath").env_remove("npm_config_user_agent");
    tauri
}

pub trait Run {
    /// Shows the command, runs it, and fails if it does.
    fn run(&mut self) -> Result;

    /// What the command prints, if it starts and succeeds.
    fn answer(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result {
        let words = [self.get_program()].into_iter().chain(self.get_args());
        let line = words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ");
        eprintln!("$ {line}");
        match self.status() {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(format!("`{line}` failed ({status})").into()),
            Err(cause) => Err(format!("`{line}` could not start: {cause}").into()),
        }
    }

    fn answer(&mut self) -> Option<String> {
        let output = self.stdin(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

pub fn is_on_path(program: &str) -> bool {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join(&file).is_file())
}

/// A variable that is set and not empty. A workflow passes a missing secret as an empty one.
pub fn setting(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Adds the file's name to an error, which `std::fs` leaves out.
pub fn about<T>(path: &Path, result: std::io::Result<T>) -> Result<T> {
    result.map_err(|cause| format!("{}: {cause}", path.display()).into())
}
