//! A UGI engine in another process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail};

/// The command that stands for this program's own engine.
pub const OWN: &str = "self";

/// One search, as the engine reported it and as it was timed from outside.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub best: String,
    pub nodes: u64,
    pub time: Duration,
}

pub struct Remote {
    name: String,
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// How long to wait for any answer.
    patience: Duration,
}

impl Remote {
    /// Starts `command`, which is a program's path, or a program and its arguments, and sets each
    /// `NAME=VALUE` of `options`.
    pub fn start(command: &str, options: &[String], patience: Duration) -> Result<Self> {
        let mut program = if command == OWN {
            let mut own = Command::new(env::current_exe()?);
            own.arg("ugi");
            own
        } else if std::path::Path::new(command).is_file() {
            Command::new(command)
        } else {
            let mut words = command.split_whitespace();
            let mut other = Command::new(words.next().context("an engine's command is empty")?);
            other.args(words);
            other
        };
        let spawned = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.with_context(|| format!("cannot start \"{command}\""))?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let (sender, lines) = mpsc::channel();
        let mut remote = Self { name: command.into(), process, input, lines, patience };
        thread::Builder::new().spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        })?;
        remote.ask("ugi", "ugiok")?;
        for option in options {
            let (name, value) = (option.split_once('='))
                .with_context(|| format!("the option \"{option}\" is not NAME=VALUE"))?;
            remote.send(&format!("setoption name {name} value {value}"))?;
        }
        remote.ask("isready", "readyok")?;
        Ok(remote)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.ask("uginewgame\nisready", "readyok").map(drop)
    }

    /// Searches the position after `moves`. `limit` is what follows `go`.
    pub fn go(&mut self, moves: &[String], limit: &str) -> Result<Answer> {
        let keyword = if moves.is_empty() { "" } else { " moves " };
        let start = Instant::now();
        let request = format!("position startpos{keyword}{}\ngo {limit}", moves.join(" "));
        let lines = self.ask(request.trim_end(), "bestmove")?;
        let after = |key: &str| {
            lines
                .iter()
                .rev()
                .find_map(|line| line.split_whitespace().skip_while(|&word| word != key).nth(1))
        };
        Ok(Answer {
            best: after("bestmove").unwrap_or_default().into(),
            nodes: after("nodes").and_then(|nodes| nodes.parse().ok()).unwrap_or(0),
            time: start.elapsed(),
        })
    }

    fn send(&mut self, text: &str) -> Result<()> {
        // A broken pipe here is the engine's fault, and must not pass for our reader leaving.
        if self.input.write_all(format!("{text}\n").as_bytes()).is_err() {
            bail!("\"{}\" has exited", self.name);
        }
        Ok(())
    }

    /// The lines up to and including the one that starts with `last`.
    fn ask(&mut self, request: &str, last: &str) -> Result<Vec<String>> {
        self.send(request)?;
        let (start, name, mut lines) = (Instant::now(), &self.name, Vec::new());
        loop {
            let line = match self.lines.recv_timeout(self.patience.saturating_sub(start.elapsed()))
            {
                Ok(line) if start.elapsed() <= self.patience => line,
                Err(RecvTimeoutError::Disconnected) => bail!("\"{name}\" has exited"),
                _ => bail!("\"{name}\" sent no {last} within {:?}", self.patience),
            };
            if let Some(cause) = line.strip_prefix("info string error: ") {
                bail!("\"{name}\" refused a command: {cause}");
            }
            let is_last = line.split_whitespace().next() == Some(last);
            lines.push(line);
            if is_last {
                return Ok(lines);
            }
        }
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        const GRACE: Duration = Duration::from_millis(500);
        let _ = self.send("quit");
        // Its output closes when it exits.
        let start = Instant::now();
        while start.elapsed() < GRACE && self.lines.recv_timeout(GRACE).is_ok() {}
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
